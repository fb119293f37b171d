import { describe } from "../../ir/describe";
import type { GlobalValue, GlobalVariable, IrFunction } from "../../ir/global";
import type { Linkage } from "../../ir/keywords";
import type { Module } from "../../ir/module";
import { VOID } from "../../ir/type";
import { type Releases, until } from "../../source/releases";
import { wordsOf } from "../../source/wording";
import { spanOfWord } from "../../text/lexer/pieces";
import { isAlignment, reportAlignment } from "../instructions/alignment";
import type { Problem } from "../problem";
import type { ReportFault, Rule } from "../rule";
import { problemOfAlias } from "./aliases";
import { problemOfSpecialVariable } from "./special-variables";

export const invalidGlobal: Rule = {
  name: "invalid-global",
  summary: "A global has a linkage, visibility, comdat, target or calling convention that it cannot have.",
  why: "No object file could express it, so LLVM rejects the module.",
  broken: { ir: "declare internal void @helper()" },
  mended: { ir: "declare void @helper()" },
  checkModule,
};

const KERNELS = wordsOf("amdgpu_kernel spir_kernel amdgpu_cs_chain amdgpu_cs_chain_preserve");
const SHADERS = wordsOf("amdgpu_vs amdgpu_hs amdgpu_gs amdgpu_ps amdgpu_cs");
const FIXED_CONVENTIONS = [...KERNELS, ...SHADERS, ...wordsOf("fastcc coldcc intel_ocl_bicc ptx_kernel ptx_device")];

function checkModule(module: Module, report: ReportFault): void {
  for (const global of module.globals()) {
    // A global with a syntax error has no end.
    if (global.end === global.start) continue;
    const { alignment } = global;
    const problem = problemOfQualifiers(global) ?? problemOfKind(global);
    if (problem === null && (alignment === null || isAlignment(alignment))) continue;
    const header = global.source.span(global.start, global.kind === "function" ? global.headerEnd : global.end);
    if (problem === null) reportAlignment(alignment ?? 0, header, global, report);
    else {
      const { word, ...wording } = problem;
      report({
        ...wording,
        span: word === undefined ? global.span : spanOfWord(header, word),
        subject: global,
        value: String(global),
      });
    }
  }
}

function problemOfKind(global: GlobalValue): Problem | null {
  if (global.kind === "function") return problemOfFunction(global);
  return global.kind === "variable"
    ? (problemOfVariable(global) ?? problemOfSpecialVariable(global))
    : problemOfAlias(global);
}

function problemOfQualifiers(global: GlobalValue): Problem | null {
  const { linkage, visibility, dllStorage, hasLocalLinkage, comdat } = global;
  const isElsewhere =
    (global.isDeclaration && global.kind !== "alias" && global.kind !== "ifunc") || linkage === "available_externally";
  const clash = (word: string, other: string, acceptedBy?: Releases): Problem => ({
    word,
    message: `${describe(global)} cannot be both ${other} and ${word}`,
    acceptedBy,
  });
  if (hasLocalLinkage && visibility !== "default") return clash(visibility, linkage);
  if (dllStorage === "dllexport" && (hasLocalLinkage || visibility === "hidden"))
    return clash(dllStorage, hasLocalLinkage ? linkage : visibility, until(15));
  if (dllStorage === "dllimport") {
    if (global.isDsoLocal || visibility !== "default")
      return clash(dllStorage, global.isDsoLocal ? "dso_local" : visibility);
    if (!isElsewhere)
      return { word: dllStorage, message: `${describe(global)} is defined here, so it cannot be dllimport` };
  }
  if (comdat === null) return null;
  if (isElsewhere)
    return { word: "comdat", message: `${describe(global)} is defined elsewhere, so it cannot be in a comdat` };
  const isCoff =
    ["windows", "win32", "mingw", "cygwin"].some((system) => global.module.triple.includes(system)) &&
    !global.module.triple.endsWith("elf") &&
    !global.module.triple.endsWith("macho");
  return isCoff && linkage === "private" && comdat === global.name
    ? {
        word: linkage,
        message: "on Windows, a comdat cannot be named after a private global",
        help: "make it internal",
      }
    : null;
}

function problemOfVariable(variable: GlobalVariable): Problem | null {
  const { linkage, valueType } = variable;
  const initializer = variable.operand(0);
  const wrong = (message: string): Problem => ({ word: linkage, message });
  if (variable.operands.length === 0 && !isExternal(linkage))
    return wrong(`a global that is ${linkage} needs an initializer`);
  if (linkage === "appending" && valueType.kind !== "array" && valueType.kind !== "unknown")
    return wrong("only an array can be appending");
  if (linkage !== "common") return null;
  if (initializer !== null && !(initializer.kind === "constant" && initializer.isZero))
    return wrong("a common global must start as zero");
  if (variable.isConstant) return wrong("a common global cannot be constant");
  return variable.comdat === null ? null : wrong("a common global cannot be in a comdat");
}

function problemOfFunction(fn: IrFunction): Problem | null {
  const { linkage, valueType, signature } = fn;
  const word = signature.callingConvention;
  // The printer leaves these out of a function whose body an edit has deleted.
  const isDeclared = fn.isDeclaration && fn.end === fn.headerEnd;
  if (isDeclared && !isExternal(linkage))
    return {
      word: linkage,
      message: `a declaration cannot be ${linkage}`,
      help: "drop the linkage, or give the function a body",
    };
  if (!fn.isDeclaration && (linkage === "extern_weak" || linkage === "common" || linkage === "appending"))
    return { word: linkage, message: `a function with a body cannot be ${linkage}` };
  if (isDeclared && fn.operands.length > 0 && fn.operands[0].start < fn.operands[0].end)
    return { word: "personality", message: "a declaration cannot have a personality" };
  if (word === "ccc") return null;
  const has = (name: string): boolean => signature.parameterSets?.some((set) => set.has(name)) ?? false;
  if (valueType.isVariadic && FIXED_CONVENTIONS.includes(word))
    return { word, message: `a function with the convention ${word} cannot take variable arguments` };
  if (KERNELS.includes(word) && valueType.memberAt(0) !== VOID)
    return { word, message: `a function with the convention ${word} must return void` };
  const banned =
    KERNELS.includes(word) || SHADERS.includes(word)
      ? (word === "spir_kernel" ? ["sret"] : ["sret", "byval", "inalloca", "preallocated"]).find(has)
      : undefined;
  if (banned !== undefined)
    return { word: banned, message: `a function with the convention ${word} cannot have a ${banned} parameter` };
  const isHandler = word === "x86_intrcc" && (valueType.members?.length ?? 0) > 1;
  return isHandler && !signature.parameterAttributes(0).has("byval")
    ? { word, message: "the first parameter of an interrupt handler must be byval" }
    : null;
}

function isExternal(linkage: Linkage): boolean {
  return linkage === "external" || linkage === "extern_weak";
}
