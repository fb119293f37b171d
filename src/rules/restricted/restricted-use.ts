import { intrinsicName } from "../../analysis/calls";
import type { FunctionFacts } from "../../analysis/function-facts";
import { describe } from "../../ir/describe";
import type { CallDetail } from "../../ir/details";
import { FLAG_BITS } from "../../ir/flags";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import type { Module } from "../../ir/module";
import { Form } from "../../ir/opcode";
import { TOKEN } from "../../ir/type";
import { until } from "../../source/releases";
import { liveUses } from "../calls/operands";
import { banOn, banSentence, isPlain, tokenLikeBan } from "../calls/special-types";
import { faultAt } from "../fault-at";
import type { ReportFault, Rule } from "../rule";
import { checkConvergence, controlOf } from "./convergence";
import { checkPreallocatedCall, checkPreallocatedIntrinsic } from "./preallocated";
import { checkErrorArguments, checkErrorSlot, checkErrorUses, checkInallocaArgument } from "./slots";

const passing = (parameter: string): string => `declare void @mayFail(${parameter})

define void @f() {
  %error = alloca swifterror ptr
  call void @mayFail(${parameter} %error)
  ret void
}`;

export const restrictedUse: Rule = {
  name: "restricted-use",
  summary:
    "A token, a swifterror or inalloca slot, or an argument of a naked function is used in a way that it cannot be.",
  why: "Such a value has no ordinary place in memory or a register, so LLVM's verifier must see all that is done with it.",
  broken: { ir: passing("ptr") },
  mended: { ir: passing("ptr swifterror") },
  checkFunction,
  checkModule,
};

/** Checks of every call, which a module that never writes the attribute is spared. */
const CALL_CHECKS = [
  ["swifterror", checkErrorArguments],
  ["inalloca", checkInallocaArgument],
  ["preallocated", checkPreallocatedCall],
] as const;

function checkFunction(facts: FunctionFacts, report: ReportFault): void {
  const { fn } = facts;
  const { names } = fn.module.attributes;
  const callChecks = CALL_CHECKS.filter(([name]) => names.has(name));
  let controlsConvergence = false;
  for (let block = fn.first; block !== null; block = block.next) {
    for (let at = block.first; at !== null; at = at.next) {
      switch (at.operation.form) {
        case Form.Call:
        case Form.Invoke:
          for (let index = 0; index < callChecks.length; index++) callChecks[index][1](at, report);
          if (!hasToken(at)) break;
          checkPreallocatedIntrinsic(at, intrinsicName(at), report);
          controlsConvergence ||= controlOf(at) !== null;
          break;
        case Form.Alloca:
          if ((at.flagBits & FLAG_BITS.swifterror) !== 0) checkErrorSlot(at, report);
          break;
        case Form.Phi:
          if (at.type.kind === "target") checkPhi(at, report);
          break;
      }
    }
  }
  if (controlsConvergence) checkConvergence(facts, report);
  if (names.has("naked") && fn.attributes.has("naked")) checkNaked(fn, report);
  if (!names.has("swifterror")) return;
  for (const argument of fn.arguments) if (argument.attributes.has("swifterror")) checkErrorUses(argument, report);
}

/** Whether it gives a token, or takes one first. */
function hasToken({ type, operands, detail }: Instruction): boolean {
  return type === TOKEN || ((detail as CallDetail).argumentCount > 0 && operands[0].value?.type === TOKEN);
}

function checkPhi(phi: Instruction, report: ReportFault): void {
  const ban = tokenLikeBan(phi.type);
  if (ban === null) return;
  report(faultAt(phi, `a PHI cannot merge ${phi.type}, which is like a token`, { acceptedBy: ban.acceptedBy }));
}

function checkNaked(fn: IrFunction, report: ReportFault): void {
  for (const argument of fn.arguments) {
    const [use] = liveUses(argument);
    if (use === undefined) continue;
    report(
      faultAt(use, `${describe(fn)} is naked, so it cannot use its argument ${describe(argument)}`, {
        help: "a naked function has no prologue: read the argument's register in inline assembly",
        acceptedBy: until(19),
      }),
    );
  }
}

function checkModule(module: Module, report: ReportFault): void {
  for (const fn of module.functions()) {
    const types = fn.valueType.members ?? [];
    for (let index = 0; index < types.length; index++) {
      if (isPlain(types[index].kind)) continue;
      const place = index === 0 ? "result" : "parameter";
      const ban = banOn(types[index]);
      if (ban === null || (!ban.isTotal && hasReservedName(fn))) continue;
      const { span } = fn.arguments[index - 1] ?? fn;
      const message = `${describe(fn)} cannot have this ${place}: ${banSentence(ban, place, types[index])}`;
      report(faultAt(fn, message, { span, acceptedBy: ban.acceptedBy }));
    }
  }
}
