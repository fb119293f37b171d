import { describe } from "../../ir/describe";
import type { GlobalValue, GlobalVariable, IrFunction } from "../../ir/global";
import type { Linkage } from "../../ir/keywords";
import { VOID } from "../../ir/type";
import type { CheckId } from "../../source/fault";
import { otherThan, type Releases, until } from "../../source/releases";
import { wordsOf } from "../../source/wording";
import { releasesSeeingCoff } from "../../text/strings/triple";
import type { Context } from "../context";
import { checkAlignment } from "../instructions/invalid-instruction";
import type { Rule } from "../rule";
import { checkAlias } from "./aliases";
import { checkSpecialVariable } from "./special-variables";

export const invalidGlobal: Rule = {
  name: "invalid-global",
  summary: "A global has a linkage, visibility, comdat, target or calling convention that it cannot have.",
  why: "No object file could express it, so LLVM rejects the module.",
  broken: { ir: "declare internal void @helper()" },
  mended: { ir: "declare void @helper()" },
  on: { global: checkGlobal },
};

const KERNELS = wordsOf("amdgpu_kernel spir_kernel amdgpu_cs_chain amdgpu_cs_chain_preserve");
const SHADERS = wordsOf("amdgpu_vs amdgpu_hs amdgpu_gs amdgpu_ps amdgpu_cs");
const FIXED_CONVENTIONS = [...KERNELS, ...SHADERS, ...wordsOf("fastcc coldcc intel_ocl_bicc ptx_kernel ptx_device")];

function checkGlobal(global: GlobalValue, context: Context): void {
  // A global with a syntax error has no end.
  if (global.end === global.start) return;
  if (global.visibility !== "default" || global.dllStorage !== null) checkQualifiers(global, context);
  if (global.comdat !== null) checkComdat(global, context);
  if (global.kind === "function") checkFunction(global, context);
  else if (global.kind === "variable") checkVariable(global, context);
  else checkAlias(global, context);
  checkAlignment(global, "global-alignment", context);
}

function isDefinedElsewhere(global: GlobalValue): boolean {
  return (
    (global.isDeclaration && global.kind !== "alias" && global.kind !== "ifunc") ||
    global.linkage === "available_externally"
  );
}

function checkQualifiers(global: GlobalValue, context: Context): void {
  const { linkage, visibility, dllStorage, hasLocalLinkage, isDsoLocal } = global;
  const clash = (check: CheckId, word: string, other: string, acceptedBy?: Releases): void =>
    context.report(check, global, `${describe(global)} cannot be both ${other} and ${word}`, { word, acceptedBy });
  if (hasLocalLinkage && visibility !== "default") clash("local-visibility", visibility, linkage);
  if (dllStorage === "dllexport" && (hasLocalLinkage || visibility === "hidden"))
    clash("hidden-export", dllStorage, hasLocalLinkage ? linkage : visibility, until(15));
  if (dllStorage !== "dllimport") return;
  if (isDsoLocal) clash("local-import", dllStorage, "dso_local");
  else if (visibility !== "default")
    clash("local-import", dllStorage, visibility, linkage === "extern_weak" ? until(15) : 0);
  if (!isDefinedElsewhere(global))
    context.report("defined-import", global, `${describe(global)} is defined here, so it cannot be dllimport`, {
      word: dllStorage,
    });
}

function checkComdat(global: GlobalValue, context: Context): void {
  const { triple } = context.module;
  if (isDefinedElsewhere(global))
    context.report("declared-comdat", global, `${describe(global)} is defined elsewhere, so it cannot be in a comdat`, {
      word: "comdat",
    });
  const judges = global.linkage === "private" && global.comdat === global.name ? releasesSeeingCoff(triple) : 0;
  if (judges !== 0)
    context.report("private-comdat", global, "on Windows, a comdat cannot be named after a private global", {
      word: "private",
      help: "make it internal",
      acceptedBy: otherThan(judges),
    });
}

function checkVariable(variable: GlobalVariable, context: Context): void {
  const { linkage, valueType } = variable;
  const initializer = variable.operand(0);
  const report = (check: CheckId, message: string): void => context.report(check, variable, message, { word: linkage });
  if (variable.operands.length === 0 && !isExternal(linkage))
    report("missing-initializer", `a global that is ${linkage} needs an initializer`);
  if (linkage === "appending" && valueType.kind !== "array" && valueType.kind !== "unknown")
    report("appending-type", "only an array can be appending");
  if (linkage === "common") {
    if (initializer !== null && !(initializer.kind === "constant" && initializer.isZero))
      report("common-initializer", "a common global must start as zero");
    if (variable.isConstant) report("common-constant", "a common global cannot be constant");
    if (variable.comdat !== null) report("common-comdat", "a common global cannot be in a comdat");
  }
  if (variable.name.isReserved) checkSpecialVariable(variable, context);
}

function checkFunction(fn: IrFunction, context: Context): void {
  const { linkage } = fn;
  // If an edit has deleted the body, the printer drops the linkage and the personality, so neither is a fault.
  const isDeclared = fn.isDeclaration && fn.end === fn.headerEnd;
  if (isDeclared && !isExternal(linkage))
    context.report("declaration-linkage", fn, `a declaration cannot be ${linkage}`, {
      word: linkage,
      help: "drop the linkage, or give the function a body",
    });
  if (!fn.isDeclaration && (linkage === "extern_weak" || linkage === "common" || linkage === "appending"))
    context.report("definition-linkage", fn, `a function with a body cannot be ${linkage}`, { word: linkage });
  if (isDeclared && fn.operands.length > 0 && fn.operands[0].start < fn.operands[0].end)
    context.report("declared-personality", fn, "a declaration cannot have a personality", { word: "personality" });
  if (fn.signature.callingConvention !== "ccc") checkConvention(fn, context);
}

function checkConvention(fn: IrFunction, context: Context): void {
  const { valueType, signature } = fn;
  const convention = signature.callingConvention;
  const report = (check: CheckId, demand: string, word = convention): void =>
    context.report(check, fn, `a function with the convention ${convention} ${demand}`, { word });
  if (valueType.isVariadic && FIXED_CONVENTIONS.includes(convention))
    report("variadic-convention", "cannot take variable arguments");
  if (KERNELS.includes(convention) && valueType.memberAt(0) !== VOID) report("kernel-result", "must return void");
  if (KERNELS.includes(convention) || SHADERS.includes(convention))
    for (const name of convention === "spir_kernel" ? ["sret"] : ["sret", "byval", "inalloca", "preallocated"])
      if (signature.parameterSets?.some((set) => set.has(name)))
        report("kernel-parameter", `cannot have a ${name} parameter`, name);
  if (convention.startsWith("amdgpu") && [...KERNELS, ...SHADERS].includes(convention) && takesStackByReference(fn))
    report("kernel-reference", "cannot have a byref parameter in the address space of allocas", "byref");
  if (
    convention === "x86_intrcc" &&
    (valueType.members?.length ?? 0) > 1 &&
    !signature.parameterAttributes(0).has("byval")
  )
    context.report("interrupt-parameter", fn, "the first parameter of an interrupt handler must be byval", {
      word: convention,
    });
}

function takesStackByReference({ module, signature, valueType }: IrFunction): boolean {
  // Without a data layout, opt and llc take the triple's address spaces and llvm-as does not.
  if (module.dataLayout === null && (module.triple !== "" || module.isIncomplete)) return false;
  const stack = module.addressSpaces.get("A");
  return (signature.parameterSets ?? []).some(
    (set, at) => set.has("byref") && valueType.memberAt(at + 1).addressSpace === stack,
  );
}

function isExternal(linkage: Linkage): boolean {
  return linkage === "external" || linkage === "extern_weak";
}
