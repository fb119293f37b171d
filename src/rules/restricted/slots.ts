// The stack slots that a calling convention owns: swifterror and inalloca.
import { argumentHas } from "../../analysis/calls";
import { Argument } from "../../ir/argument";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import type { CallDetail } from "../../ir/details";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { until } from "../../source/releases";
import { argumentsWith, fixedCount, liveUses, soundValue } from "../calls/operands";
import { faultAt } from "../fault-at";
import type { ReportFault } from "../rule";

/** Bounds the search, since unreachable code may hold a cycle of casts. */
const MAX_OFFSETS = 32;

export function checkErrorSlot(slot: Instruction, report: ReportFault): void {
  const { elementType } = slot;
  const count = soundValue(slot.operands[0]);
  const isMany = count !== null && !(count instanceof Constant && count.integer === 1n);
  if (isMany || (elementType !== null && elementType.kind !== "pointer" && !slot.module.isInDoubt(elementType))) {
    const help = "write 'alloca swifterror ptr'";
    report(faultAt(slot, "a swifterror alloca must hold one pointer", { help, acceptedBy: until(14) }));
  }
  checkErrorUses(slot, report);
}

export function checkErrorUses(slot: Value, report: ReportFault): void {
  for (const use of liveUses(slot)) {
    const user = use.user as Instruction;
    const { form } = user.operation;
    if (form === Form.Load || form === Form.Invalid || (form === Form.Store && user.operand(1) === slot)) continue;
    if (form !== Form.Call && form !== Form.Invoke) {
      const help = "it may only be loaded from, stored to, or passed as a swifterror argument";
      const what = form === Form.Store ? "be stored" : `be an operand of ${user.opcode}`;
      report(faultAt(use, `${describe(slot)} is swifterror, so it cannot ${what}`, { help }));
    } else if (isUnmarked(user, use)) {
      const help = `write '${slot.type} swifterror ${describe(slot)}'`;
      report(faultAt(use, `${describe(slot)} is swifterror, but is not passed as such`, { help }));
    }
  }
}

function isUnmarked(call: Instruction, use: Use): boolean {
  const isArgument = use.index < (call.detail as CallDetail).argumentCount;
  return isArgument && call.callee?.state === "attached" && !argumentHas(use, "swifterror");
}

export function checkErrorArguments(call: Instruction, report: ReportFault): void {
  for (const use of argumentsWith(call, "swifterror")) {
    const base = baseOf(use);
    if (base === null || base.type.kind !== "pointer" || use.index >= fixedCount(call)) continue;
    if (base instanceof Argument && base.attributes.has("swifterror")) continue;
    if (base instanceof Instruction && base.hasFlag("swifterror")) continue;
    const message = `a swifterror argument must be a swifterror alloca or parameter, and ${describe(base)} is neither`;
    report(faultAt(use, message));
  }
}

export function checkInallocaArgument(call: Instruction, report: ReportFault): void {
  const use = argumentsWith(call, "inalloca").at(-1);
  if (use === undefined || use.index !== (call.detail as CallDetail).argumentCount - 1) return;
  const base = baseOf(use);
  if (!(base instanceof Instruction) || base.operation.form !== Form.Alloca || base.hasFlag("inalloca")) return;
  report(
    faultAt(use, `${describe(base)} is passed as inalloca, but is not allocated as such`, {
      related: [{ span: base.span, label: "the alloca" }],
      help: "write 'alloca inalloca'",
    }),
  );
}

/** What a pointer is a cast of, or an offset within. Null if that is not known. */
function baseOf(use: Use): Value | null {
  let value = soundValue(use);
  for (let steps = 0; steps < MAX_OFFSETS; steps++) {
    if (!(value instanceof Instruction)) return value;
    if (value.opcode !== "bitcast" && value.opcode !== "addrspacecast" && !value.hasFlag("inbounds")) return value;
    value = soundValue(value.operands[0]);
  }
  return null;
}
