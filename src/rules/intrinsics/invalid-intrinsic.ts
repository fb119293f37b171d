import type { FunctionFacts } from "../../analysis/function-facts";
import { IrFunction } from "../../ir/global";
import { hasReservedName, intrinsicOf } from "../../ir/intrinsics";
import type { Module } from "../../ir/module";
import { Form } from "../../ir/opcode";
import type { ReportFault, Rule } from "../rule";
import { checkAddress, mayBeIntrinsic } from "./addresses";
import { checkCall } from "./calls";
import { checkDeoptimizeConventions } from "./control";
import { checkDeclaration } from "./declarations";
import { checkRecoveredIndices, forgetEscapes } from "./escapes";

export const invalidIntrinsic: Rule = {
  name: "invalid-intrinsic",
  summary: "An intrinsic has the wrong name or signature, or is used in a way that its own rules forbid.",
  why: "LLVM defines each intrinsic itself, whatever the declaration says, and its verifier rejects any other use.",
  broken: {
    ir: `declare i32 @llvm.ctlz.i32(i32, i1)

define i32 @f(i32 %x, i1 %zero_is_poison) {
  %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 %zero_is_poison)
  ret i32 %zeros
}`,
  },
  mended: {
    ir: `declare i32 @llvm.ctlz.i32(i32, i1)

define i32 @f(i32 %x) {
  %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  ret i32 %zeros
}`,
  },
  checkFunction,
  checkModule,
};

function checkFunction(facts: FunctionFacts, report: ReportFault): void {
  forgetEscapes(facts.fn);
  for (let block = facts.fn.first; block !== null; block = block.next) {
    for (let at = block.first; at !== null; at = at.next) {
      const { operands } = at;
      const { form } = at.operation;
      if (form === Form.Invalid) continue;
      let count = operands.length;
      if (form === Form.Call || form === Form.Invoke || form === Form.CallBranch) {
        const callee = operands[count - 1].value;
        if (mayBeIntrinsic(callee)) {
          checkCall(at, callee, facts, report);
          count--;
        }
      }
      for (let index = 0; index < count; index++) checkAddress(operands[index], report);
    }
  }
}

function checkModule(module: Module, report: ReportFault): void {
  const deoptimizers: IrFunction[] = [];
  for (const global of module.globals()) {
    for (const use of global.operands) checkAddress(use, report);
    if (!(global instanceof IrFunction)) continue;
    checkRecoveredIndices(global, report);
    if (hasReservedName(global)) checkDeclaration(global, report);
    if (intrinsicOf(global)?.name === "experimental.deoptimize") deoptimizers.push(global);
  }
  checkDeoptimizeConventions(deoptimizers, report);
}
