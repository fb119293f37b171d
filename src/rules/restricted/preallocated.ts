import { callHas, intrinsicName } from "../../analysis/calls";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { plural } from "../../source/wording";
import { argumentsWith, bundleInput, fixedCount, hasBundle, liveUses, soundValue } from "../calls/operands";
import { faultAt } from "../fault-at";
import type { ReportFault } from "../rule";

const SETUP = "call.preallocated.setup";
const ARGUMENT = "call.preallocated.arg";
const TEARDOWN = "call.preallocated.teardown";

export function checkPreallocatedCall(call: Instruction, report: ReportFault): void {
  if (call.signature?.functionAttributes.has("preallocated") && intrinsicName(call) !== ARGUMENT)
    report(faultAt(call, `only a call to @llvm.${ARGUMENT} may itself be preallocated`));
  const [use] = argumentsWith(call, "preallocated");
  const isMustTail = call.hasFlag("musttail");
  if (use === undefined || use.index >= fixedCount(call) || hasBundle(call, "preallocated") !== isMustTail) return;
  if (isMustTail) {
    report(faultAt(use, `a musttail call passes on its caller's memory, so it cannot have a "preallocated" bundle`));
  } else {
    const help = `add [ "preallocated"(token %setup) ], with the token of @llvm.${SETUP}`;
    report(faultAt(use, "this argument is preallocated, but the call does not say where", { help }));
  }
}

export function checkPreallocatedIntrinsic(call: Instruction, name: string, report: ReportFault): void {
  if (name === SETUP) checkSetup(call, report);
  if (name !== ARGUMENT && name !== TEARDOWN) return;
  const [tokenUse, indexUse] = call.arguments;
  const token = tokenUse === undefined ? null : soundValue(tokenUse);
  if (token === null) return;
  if (!(token instanceof Instruction) || intrinsicName(token) !== SETUP) {
    report(faultAt(tokenUse, `@llvm.${name} takes the token of @llvm.${SETUP}, not ${describe(token)}`));
  } else if (name === ARGUMENT && !callHas(call, "preallocated")) {
    const help = "add the type after the arguments, as in 'preallocated(i32)'";
    report(faultAt(call, `a call to @llvm.${name} must say what type it allocates`, { help }));
  } else if (indexUse !== undefined) {
    checkIndex(indexUse, integerOf(token.operand(0)), report);
  }
}

function integerOf(value: Value | null): number | null {
  return value instanceof Constant && value.form === "integer" ? Number(value.integer) : null;
}

function checkIndex(use: Use, count: number | null, report: ReportFault): void {
  const index = integerOf(use.value);
  if (count === null || soundValue(use) === null || (index !== null && index >= 0 && index < count)) return;
  report(faultAt(use, `this index must be a constant below ${count}, the number of arguments that were set up`));
}

function checkSetup(setup: Instruction, report: ReportFault): void {
  const name = describe(setup);
  const count = integerOf(setup.operand(0));
  const [countUse] = setup.arguments;
  if (count === null && countUse !== undefined && soundValue(countUse)?.type.kind === "integer")
    report(faultAt(countUse, "the number of preallocated arguments must be a constant"));
  let consumer: Instruction | null = null;
  for (const use of liveUses(setup)) {
    const user = use.user as Instruction;
    if (user.operation.form === Form.Invalid || [ARGUMENT, TEARDOWN].includes(intrinsicName(user))) continue;
    const passed = user.signature === null ? 0 : argumentsWith(user, "preallocated").length;
    if (bundleInput(user, "preallocated") !== use) {
      report(faultAt(use, `${name} may only be used by the preallocated intrinsics, or in a "preallocated" bundle`));
    } else if (consumer !== null) {
      const related = [{ span: consumer.span, label: "the first call" }];
      report(faultAt(use, `${name} sets up the arguments of one call, but a second uses it`, { related }));
    } else {
      consumer = user;
      if (count === null || (passed === count && passed > 0) || user.callee?.state !== "attached") continue;
      const actual = passed === 0 ? "no preallocated argument" : plural(passed, "preallocated argument");
      report(faultAt(use, `${name} sets up ${plural(count, "argument")}, but this call has ${actual}`));
    }
  }
}
