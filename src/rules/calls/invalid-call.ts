import type { FunctionFacts } from "../../analysis/function-facts";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { CallDetail } from "../../ir/details";
import { FLAG_BITS } from "../../ir/flags";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName, intrinsicOf } from "../../ir/intrinsics";
import type { Module } from "../../ir/module";
import { Form } from "../../ir/opcode";
import type { Type } from "../../ir/type";
import type { Use } from "../../ir/use";
import { since } from "../../source/releases";
import { spanOfWord } from "../../text/lexer/pieces";
import { faultAt } from "../fault-at";
import type { ReportFault, Rule } from "../rule";
import { checkBundles } from "./bundles";
import { releasesThatCall } from "./conventions";
import { checkAssembly } from "./inline-assembly";
import { checkMustTail } from "./must-tail";
import { calleeUse, fixedCount, soundValue } from "./operands";
import { banOn, banSentence, isAmx, isPlain } from "./special-types";

const adding = (constraints: string): string => `define i32 @f(i32 %x, i32 %y) {
  %sum = call i32 asm "add $2, $0", "${constraints}"(i32 %x, i32 %y)
  ret i32 %sum
}`;

export const invalidCall: Rule = {
  name: "invalid-call",
  summary: "A call breaks the rules of musttail, inline assembly, callbr, an operand bundle or its calling convention.",
  why: "No back end could lower such a call, so LLVM's parser or verifier rejects it.",
  broken: { ir: adding("=r,r") },
  mended: { ir: adding("=r,0,r") },
  checkFunction,
  checkModule,
};

function checkFunction({ fn }: FunctionFacts, report: ReportFault): void {
  const { hasAssembly } = fn.module.constants;
  for (let block = fn.first; block !== null; block = block.next) {
    for (let at = block.first; at !== null; at = at.next) {
      const { form } = at.operation;
      const isCall = form === Form.Call || form === Form.Invoke || form === Form.CallBranch;
      if (isCall && at.detail instanceof CallDetail) checkCall(at, at.detail, report);
      if (hasAssembly) checkAddresses(at.operands, at.operands.length - (isCall ? 1 : 0), report);
    }
  }
}

function checkModule(module: Module, report: ReportFault): void {
  if (!module.constants.hasAssembly) return;
  for (const { operands } of module.globals()) checkAddresses(operands, operands.length, report);
}

function checkAddresses(operands: readonly Use[], count: number, report: ReportFault): void {
  for (let index = 0; index < count; index++) {
    const { value } = operands[index];
    if (value instanceof Constant && value.assembly !== null) {
      const help = "put the call in a function, and take the address of that";
      report(faultAt(operands[index], "inline assembly has no address: it can only be called", { help }));
    }
  }
}

function checkCall(call: Instruction, detail: CallDetail, report: ReportFault): void {
  const { operands, type } = call;
  const callee = operands[operands.length - 1].value;
  if (callee instanceof Constant && callee.assembly !== null) checkAssembly(call, callee.assembly, report);
  if (!isPlain(type.kind)) checkType(call, call, type, report);
  for (let index = 0; index < detail.argumentCount; index++) {
    const { value } = operands[index];
    if (value !== null && !isPlain(value.type.kind)) checkType(call, operands[index], value.type, report);
  }
  if (call.operation.form === Form.CallBranch) {
    checkCallBranch(call, report);
    return;
  }
  const isMustTail = (call.flagBits & FLAG_BITS.musttail) !== 0;
  if (isMustTail) checkMustTail(call, report);
  if (detail.forwardsArguments) checkEllipsis(call, isMustTail, report);
  if (detail.bundles.length > 0) checkBundles(call, report);
  if (detail.signature.callingConvention !== "ccc") checkConvention(call, detail.signature.callingConvention, report);
}

function checkType(call: Instruction, subject: Instruction | Use, type: Type, report: ReportFault): void {
  const place = subject === call ? "result" : "parameter";
  const ban = banOn(type);
  if (ban === null || (!ban.isTotal && hasReservedName(call.callee))) return;
  const callee = soundValue(calleeUse(call));
  // A declaration with that type is reported itself.
  if (callee === null || (callee.kind === "function" && callee.valueType.members?.includes(type))) return;
  if (!ban.isTotal) {
    if (call.operation.form === Form.CallBranch) return;
    if ("user" in subject && (subject.index >= fixedCount(call) || isAmx(type))) return;
  }
  report(faultAt(subject, banSentence(ban, place, type), { acceptedBy: ban.acceptedBy }));
}

function checkEllipsis(call: Instruction, isMustTail: boolean, report: ReportFault): void {
  const { valueType } = call.function;
  // A variadic musttail call in a function that is not has been reported for its type.
  if (isMustTail && (valueType.isVariadic || valueType !== call.callType)) return;
  const help = "remove it, and list the arguments";
  report(faultAt(call, "only a musttail call in a variadic function may pass on '...'", { help }));
}

function checkConvention(call: Instruction, convention: string, report: ReportFault): void {
  const acceptedBy = releasesThatCall(convention);
  if (acceptedBy === undefined) return;
  const span = spanOfWord(call.span, convention);
  report(
    faultAt(call, `${convention} is a convention for entry points, and no call may have it`, { span, acceptedBy }),
  );
}

function checkCallBranch(call: Instruction, report: ReportFault): void {
  const use = calleeUse(call);
  const callee = soundValue(use);
  if (callee === null) return;
  if (callee instanceof Constant && callee.assembly !== null) {
    if (callee.assembly.options.includes("unwind"))
      report(faultAt(use, "the assembly of a callbr cannot unwind", { help: "remove 'unwind'" }));
    return;
  }
  // A few intrinsics of targets may branch.
  const mayBranch = hasReservedName(callee) && (intrinsicOf(callee) === null || call.module.dialect.allowsUnknown);
  const acceptedBy = mayBranch ? since(22) : undefined;
  report(faultAt(use, `a callbr must call inline assembly, not ${describe(callee)}`, { acceptedBy }));
}
