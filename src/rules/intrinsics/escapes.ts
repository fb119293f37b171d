// `llvm.localescape` lists the allocas that other functions may find with `llvm.localrecover`.
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { intrinsicOf } from "../../ir/intrinsics";
import type { Use } from "../../ir/use";
import { spanOfUse } from "../../ir/value";
import { plural } from "../../source/wording";
import type { ReportFault } from "../rule";
import { type CallChecks, type IntrinsicCall, isOpcode, RESULT, withoutCasts } from "./intrinsic-call";

interface Recovery {
  readonly parent: IrFunction;
  readonly index: number;
  readonly use: Use;
}

// The two calls are in different bodies, so what each body had is kept until the module is checked.
const escapeCounts = new WeakMap<IrFunction, number>();
const recoveries = new WeakMap<IrFunction, Recovery[]>();

export const ESCAPE_CHECKS: CallChecks = { localescape: checkEscape, localrecover: checkRecovery };

/** Call it before a function is checked, since edits may have changed it. */
export function forgetEscapes(fn: IrFunction): void {
  escapeCounts.delete(fn);
  recoveries.delete(fn);
}

export function checkRecoveredIndices(fn: IrFunction, report: ReportFault): void {
  for (const { parent, index, use } of (fn.isDefinition && recoveries.get(fn)) || []) {
    const count = escapeCounts.get(parent);
    if (count === undefined || (index >= 0 && index < count)) continue;
    const message = `llvm.localrecover asks for alloca ${index}, but ${describe(parent)} escapes ${plural(count, "alloca")}`;
    report({ message, span: spanOfUse(use), help: "they are numbered from 0", subject: use, function: String(fn) });
  }
}

function checkRecovery(call: IntrinsicCall): void {
  const parent = withoutCasts(call.value(0));
  const index = call.integer(2);
  if (parent === null) return;
  if (parent.kind !== "function" || (parent.isDeclaration && !parent.module.isIncomplete))
    call.refuse(0, "a function that this module defines");
  else if (!Number.isNaN(index)) {
    const list = recoveries.get(call.facts.fn) ?? [];
    list.push({ parent, index, use: call.instruction.operands[2] });
    recoveries.set(call.facts.fn, list);
  }
}

function isEscape({ callee }: Instruction): boolean {
  return intrinsicOf(callee)?.name === "localescape";
}

function checkEscape(call: IntrinsicCall): void {
  const { instruction } = call;
  const entry = instruction.function.first;
  if (instruction.parent !== entry) {
    call.fail(RESULT, "must be called in the entry block");
    return;
  }
  escapeCounts.set(instruction.function, call.count);
  let earlier = instruction.previous;
  while (earlier !== null && !isEscape(earlier)) earlier = earlier.previous;
  if (earlier !== null)
    call.fail(RESULT, "is called twice in one function", { help: "pass all the allocas to one call" });
  for (let index = 0; index < call.count; index++) {
    const given = call.value(index);
    const slot = withoutCasts(given);
    if (slot === null || (given instanceof Constant && given.form === "zero" && given.type.kind === "pointer"))
      continue;
    const size = isOpcode(slot, "alloca") && slot.parent === entry ? slot.operand(0) : slot;
    if (size !== null && !(size instanceof Constant && size.form === "integer" && size !== slot))
      call.refuse(index, "an alloca of constant size in the entry block");
  }
}
