import { hasReservedName, intrinsicOf } from "../../ir/intrinsics";
import type { Module } from "../../ir/module";
import type { Context } from "../context";
import type { Rule } from "../rule";
import { checkAddress } from "./addresses";
import { checkCall } from "./calls";
import { checkDeoptimizeConventions } from "./control";
import { checkDeclaration } from "./declarations";
import { checkRecoveredIndices, noteUnknownEscapes } from "./escapes";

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
  on: { intrinsic: checkCall, symbol: checkAddress, body: noteUnknownEscapes, module: checkModule },
  // What `llvm.localescape` lists is asked for elsewhere, and a wrong declaration may pass until something calls it.
  spansFunctions: (module) =>
    module.mentions("llvm.localrecover") ||
    module.functions().some((fn) => intrinsicOf(fn)?.acceptanceOf(fn.valueType, module.types).rejecting),
};

function checkModule(module: Module, context: Context): void {
  const reserved = module.functions().filter(hasReservedName);
  for (const fn of reserved) checkDeclaration(fn, context);
  checkDeoptimizeConventions(
    reserved.filter((fn) => intrinsicOf(fn)?.name === "experimental.deoptimize"),
    context,
  );
  checkRecoveredIndices(context);
}
