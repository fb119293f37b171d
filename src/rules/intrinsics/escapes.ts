// `llvm.localescape` lists the allocas that other functions may find with `llvm.localrecover`.

import { intrinsicName } from "../../analysis/calls";
import type { FunctionFacts } from "../../analysis/function-facts";
import { withoutCasts } from "../../analysis/pointers";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import type { IrFunction } from "../../ir/global";
import type { Use } from "../../ir/use";
import { plural } from "../../source/wording";
import { type Context, perRun } from "../context";
import { type CallChecks, type IntrinsicCall, isOpcode, RESULT } from "./intrinsic-call";

interface Recovery {
  readonly parent: IrFunction;
  readonly index: number;
  readonly use: Use;
}

// An escape and its recoveries are in different functions, so both are kept until every body has been seen.
const escapeCounts = perRun(() => new Map<IrFunction, number>());
const recoveries = perRun((): Recovery[] => []);

export const ESCAPE_CHECKS: CallChecks = { localescape: checkEscape, localrecover: checkRecovery };

export function checkRecoveredIndices(context: Context): void {
  for (const { parent, index, use } of recoveries(context)) {
    const count = parent.isDeclaration ? Number.NaN : (escapeCounts(context).get(parent) ?? 0);
    if (Number.isNaN(count) || (index >= 0 && index < count)) continue;
    const message = `llvm.localrecover asks for alloca ${index}, but ${describe(parent)} escapes ${plural(count, "alloca")}`;
    context.report("recovered-index", use, message, {
      help: "they are numbered from 0",
      function: String(use.user.function),
    });
  }
}

const hasRecoveries = perRun(({ module }) => module.mentions("llvm.localrecover"));

/** How many allocas a function escapes is not known if its call of `llvm.localescape` has a fault, or may be lost. */
export function noteUnknownEscapes(facts: FunctionFacts, context: Context): void {
  if (!hasRecoveries(context) || escapeCounts(context).has(facts.fn)) return;
  if (!facts.isAllSound || facts.calls.some((call) => intrinsicName(call) === "localescape"))
    escapeCounts(context).set(facts.fn, Number.NaN);
}

function checkRecovery(call: IntrinsicCall): void {
  const parent = withoutCasts(call.value(0));
  const index = call.integer(2);
  if (parent === null) return;
  if (parent.kind !== "function" || (parent.isDeclaration && !parent.module.isIncomplete))
    call.refuse("recovered-function", 0, "a function that this module defines");
  else if (!Number.isNaN(index)) recoveries(call.context).push({ parent, index, use: call.instruction.operands[2] });
}

function checkEscape(call: IntrinsicCall): void {
  const { instruction } = call;
  const entry = instruction.function.first;
  if (instruction.parent !== entry) {
    call.fail("escape-place", RESULT, "must be called in the entry block");
    return;
  }
  const counts = escapeCounts(call.context);
  const isSecond = counts.has(call.fn);
  counts.set(call.fn, call.count);
  if (isSecond)
    call.fail("second-escape", RESULT, "is called twice in one function", { help: "pass all the allocas to one call" });
  for (let index = 0; index < call.count; index++) {
    const given = call.value(index);
    const slot = withoutCasts(given);
    if (slot === null || (given instanceof Constant && given.form === "zero" && given.type.kind === "pointer"))
      continue;
    const size = isOpcode(slot, "alloca") && slot.parent === entry ? slot.operand(0) : slot;
    if (size !== null && !(size instanceof Constant && size.form === "integer" && size !== slot))
      call.refuse("escaped-value", index, "an alloca of constant size in the entry block");
  }
}
