// The stack slots that a calling convention owns: swifterror and inalloca.

import { argumentHas, argumentsWith, fixedCount } from "../../analysis/calls";
import { numberOf, objectOf } from "../../analysis/pointers";
import { Argument } from "../../ir/argument";
import { describe } from "../../ir/describe";
import { FLAG_BITS } from "../../ir/flags";
import { type Call, Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { until } from "../../source/releases";
import type { Context } from "../context";

export function checkErrorSlot(slot: Instruction, context: Context): void {
  if ((slot.flagBits & FLAG_BITS.swifterror) === 0) return;
  const { elementType } = slot;
  if (
    numberOf(slot.operand(0)) !== 1 ||
    (elementType !== null && elementType.kind !== "pointer" && !slot.module.isInDoubt(elementType))
  ) {
    const help = "write 'alloca swifterror ptr'";
    context.report("error-slot-type", slot, "a swifterror alloca must hold one pointer", {
      help,
      acceptedBy: until(14),
    });
  }
  checkErrorUses(slot, context);
}

export function checkErrorUses(slot: Value, context: Context): void {
  for (const [use, user] of context.facts.usesOf(slot)) {
    const { form } = user.operation;
    if (form === Form.Load || (form === Form.Store && user.operand(1) === slot)) continue;
    if (form !== Form.Call && form !== Form.Invoke) {
      const help = "it may only be loaded from, stored to, or passed as a swifterror argument";
      const what = form === Form.Store ? "be stored" : `be an operand of ${user.opcode}`;
      context.report("error-slot-user", use, `${describe(slot)} is swifterror, so it cannot ${what}`, { help });
    } else if (isUnmarked(user, use)) {
      const help = `write '${slot.type} swifterror ${describe(slot)}'`;
      context.report("error-slot-unmarked", use, `${describe(slot)} is swifterror, but is not passed as such`, {
        help,
      });
    }
  }
}

function isUnmarked(call: Instruction, use: Use): boolean {
  const isArgument = use.index < call.argumentCount;
  return isArgument && call.callee?.state === "attached" && !argumentHas(use, "swifterror");
}

export function checkErrorArguments(call: Call, context: Context): void {
  for (const use of argumentsWith(call, "swifterror")) {
    const base = baseOf(use);
    if (base === null || base.type.kind !== "pointer" || use.index >= fixedCount(call)) continue;
    if (base instanceof Argument && base.attributes.has("swifterror")) continue;
    if (base instanceof Instruction && base.hasFlag("swifterror")) continue;
    const message = `a swifterror argument must be a swifterror alloca or parameter, and ${describe(base)} is neither`;
    context.report("error-argument", use, message);
  }
}

export function checkInallocaArgument(call: Call, context: Context): void {
  const use = argumentsWith(call, "inalloca").at(-1);
  if (use === undefined || use.index !== call.argumentCount - 1) return;
  const base = baseOf(use);
  if (!(base instanceof Instruction) || base.operation.form !== Form.Alloca || base.hasFlag("inalloca")) return;
  context.report("inalloca-argument", use, `${describe(base)} is passed as inalloca, but is not allocated as such`, {
    related: [{ span: base.span, label: "the alloca" }],
    help: "write 'alloca inalloca'",
  });
}

/** What a pointer is a cast of, or an offset within. Null if that is not known. */
function baseOf(use: Use): Value | null {
  const base = objectOf(use.value, (offset) => offset instanceof Instruction && offset.hasFlag("inbounds"));
  return base?.state === "attached" && !(base instanceof Instruction && base.opcode === "invalid") ? base : null;
}
