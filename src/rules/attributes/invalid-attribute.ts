import type { FunctionFacts } from "../../analysis/function-facts";
import { type AttributeSet, NO_ATTRIBUTES, type Signature } from "../../ir/attributes";
import { CallDetail } from "../../ir/details";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import type { Module } from "../../ir/module";
import { type Type, UNKNOWN, VOID } from "../../ir/type";
import { spell, typeOf } from "../../ir/typing/operand-types";
import type { Span } from "../../source/source";
import { spanOfWord } from "../../text/lexer/pieces";
import type { ReportFault, Rule } from "../rule";
import { type Misuse, misuseOnFunction, misuseOnValue } from "./arguments";

export const invalidAttribute: Rule = {
  name: "invalid-attribute",
  summary: "An attribute is in the wrong place, on the wrong type, or beside one that excludes it.",
  why: "LLVM's parser or verifier rejects it; this often follows a change of a parameter's type.",
  broken: { ir: "declare void @f(i64 nonnull)" },
  mended: { ir: "declare void @f(ptr nonnull)" },
  checkFunction,
  checkModule,
};

/** A function, or a call to one. */
type Holder = IrFunction | Instruction;

/** At most one parameter has each of these. */
const UNIQUE = ["sret", "returned", "nest", "swiftself", "swiftasync", "swifterror"];
/** Whether these are right depends on more than their own set and type. */
const CONTEXTUAL = [...UNIQUE, "inalloca", "immarg", "elementtype", "writable"];
const CONTEXTUAL_ON_FUNCTION = ["allocsize", "jumptable", "builtin", "speculatable", "align", "denormal_fpenv"];

function checkModule(module: Module, report: ReportFault): void {
  // LLVM gives an intrinsic its own attributes, whatever the declaration says.
  for (const fn of module.functions())
    if (!hasReservedName(fn)) check(fn, fn.signature, fn.valueType.memberAt(0), report);
}

function checkFunction({ fn }: FunctionFacts, report: ReportFault): void {
  for (let block = fn.first; block !== null; block = block.next) {
    for (let at = block.first; at !== null; at = at.next)
      if (at.detail instanceof CallDetail) check(at, at.detail.signature, at.type, report);
  }
}

function check(holder: Holder, signature: Signature, result: Type, report: ReportFault): void {
  const { returnAttributes, functionAttributes, parameterSets } = signature;
  let misuse = isSettled(returnAttributes, result) ? null : judge(returnAttributes, result, holder, -1);
  let index = -1;
  while (misuse === null && parameterSets !== null && ++index < parameterSets.length) {
    const type = parameterType(holder, index);
    if (!isSettled(parameterSets[index], type)) misuse = judge(parameterSets[index], type, holder, index);
  }
  if (misuse === null) {
    index = -1;
    if (!isSettled(functionAttributes, null)) misuse = judgeWhole(functionAttributes, holder);
  }
  if (misuse === null) return;
  const { word, ...wording } = misuse;
  report({ ...wording, span: placeOf(word, holder, index), subject: holder });
}

/** A module repeats a few sets very often. One that is right for a type, wherever it stands, is judged once. */
function isSettled(set: AttributeSet, type: Type | null): boolean {
  return set === NO_ATTRIBUTES || set.rightFor === type;
}

/** `index` is -1 for the result. */
function judge(set: AttributeSet, type: Type, holder: Holder, index: number): Misuse | null {
  if (holder.module.isInDoubt(type)) return null;
  const misuse = set.rightInItselfFor === type ? null : misuseOnValue(set, type);
  if (misuse !== null) return misuse;
  set.rightInItselfFor = type;
  if (CONTEXTUAL.some((name) => set.has(name))) return misuseOnParameter(set, type, holder, index);
  set.rightFor = type;
  return null;
}

function misuseOnParameter(set: AttributeSet, type: Type, holder: Holder, index: number): Misuse | null {
  const signature = holder.signature as Signature;
  const result = holder.kind === "function" ? holder.valueType.memberAt(0) : holder.type;
  const callee = holder.kind === "function" ? holder : holder.callee;
  const wrong = (word: string, message: string): Misuse => ({ word, message });
  const repeated = UNIQUE.find(
    (name) => set.has(name) && signature.parameterSets?.findIndex((other) => other.has(name)) !== index,
  );
  if (repeated !== undefined) return wrong(repeated, `only one parameter can be '${repeated}'`);
  if (set.has("sret")) {
    if (index > 1) return wrong("sret", "only the first or second parameter can be 'sret'");
    if (holder.kind === "function" && result !== VOID && result !== UNKNOWN)
      return wrong("sret", "a function with an 'sret' parameter must return void");
    if (index >= fixedCount(holder)) return wrong("sret", "a variable argument cannot be 'sret'");
  }
  if (set.has("returned") && result !== UNKNOWN && !isLossless(type, result))
    return wrong("returned", `this 'returned' parameter is ${spell(type)}, but the result is ${spell(result)}`);
  if (set.has("inalloca") && parameterType(holder, index + 1) !== UNKNOWN)
    return wrong("inalloca", "only the last parameter can be 'inalloca'");
  if (callee === null || callee.state !== "attached") return null;
  const isAssembly = callee.kind === "constant" && callee.form === "asm";
  if (set.has("elementtype") && (holder === callee || !(isAssembly || hasReservedName(callee))))
    return wrong("elementtype", "'elementtype' is only for calls to intrinsics and to inline assembly");
  if (set.has("immarg") && !hasReservedName(callee)) return wrong("immarg", "'immarg' is only for intrinsics");
  const accesses = set.has("writable") ? signature.functionAttributes.get("memory")?.terms : undefined;
  const access = accesses?.[accesses.lastIndexOf("argmem:") + 1];
  return access === undefined || access.includes("write")
    ? null
    : wrong("writable", "a 'writable' parameter needs a memory attribute that lets arguments be written");
}

function judgeWhole(set: AttributeSet, holder: Holder): Misuse | null {
  const misuse = set.rightInItselfFor === null ? null : misuseOnFunction(set);
  if (misuse !== null) return misuse;
  set.rightInItselfFor = null;
  if (!CONTEXTUAL_ON_FUNCTION.some((name) => set.has(name))) {
    set.rightFor = null;
    return null;
  }
  const wrong = (word: string, message: string): Misuse | null => (set.has(word) ? { word, message } : null);
  const size = set
    .get("allocsize")
    ?.terms.map(Number)
    .find((at) => at >= fixedCount(holder) || !["integer", "unknown"].includes(parameterType(holder, at).kind));
  if (size !== undefined)
    return wrong("allocsize", `'allocsize' names parameter ${size}, counted from 0, which must be an integer`);
  if (holder.kind === "function") {
    return (
      wrong("builtin", "'builtin' is only for calls") ??
      (holder.unnamedAddress === "unnamed_addr" ? null : wrong("jumptable", "'jumptable' needs 'unnamed_addr'"))
    );
  }
  const { callee } = holder;
  const isPromised =
    callee?.state !== "attached" ||
    hasReservedName(callee) ||
    (callee.kind === "function" && callee.attributes.has("speculatable"));
  return (
    (isPromised ? null : wrong("speculatable", "a call can be 'speculatable' only if its callee is")) ??
    wrong("align", "a call has no alignment") ??
    wrong("denormal_fpenv", "'denormal_fpenv' is not for calls")
  );
}

/** Unknown past the last. */
function parameterType(holder: Holder, index: number): Type {
  if (holder.kind === "function") return holder.valueType.memberAt(index + 1);
  return index < (holder.detail as CallDetail).argumentCount ? typeOf(holder.operands[index]) : UNKNOWN;
}

function fixedCount(holder: Holder): number {
  return ((holder.kind === "function" ? holder.valueType : holder.callType)?.members?.length ?? 1) - 1;
}

function isLossless(first: Type, second: Type): boolean {
  const bits = ({ length, scalar }: Type): number => length * scalar.bits;
  return first === second || (first.kind === "vector" && second.kind === "vector" && bits(first) === bits(second));
}

/** The attribute's word, if it is written there and not in a group; `index` is that of its parameter, or -1. */
function placeOf(word: string, holder: Holder, index: number): Span {
  const { source, start, end } = holder;
  if (holder.kind !== "function")
    return spanOfWord(source.span(Math.max(start, holder.operands[index - 1]?.end ?? 0), end), word);
  const header = source.span(holder.arguments[index]?.start ?? start, holder.headerEnd);
  const found = spanOfWord(header, word);
  return found === header ? holder.span : found;
}
