import { GlobalValue, IrFunction } from "../ir/global";
import type { CallDetail, Instruction } from "../ir/instruction";
import type { Module } from "../ir/module";
import type { Name } from "../ir/name";
import { byteString, type Span } from "../source/source";

/** What decides a call's attributes. It refers to no instruction, so it can outlive a dropped body. */
export interface CallSite {
  readonly module: Module;
  /** Null for an indirect call. */
  readonly callee: Name | null;
  readonly attributes: Span;
  readonly hasBundles: boolean;
}

/** Intrinsics that LLVM knows to be free of effects, however they are declared. */
const PURE_INTRINSIC = new RegExp(
  `^llvm\\.(${[
    "abs|[su]m(in|ax)|[su]cmp|bswap|bitreverse|ct(pop|lz|tz)|fsh[lr]|[su](add|sub|mul|shl)\\.(sat|with|fix)|ptrmask",
    "sqrt|powi?|a?(sin|cos|tan)h?|exp(2|10)?|log(2|10)?|ldexp|frexp|fma|fmuladd|fabs|copysign|canonicalize",
    "(min|max)(num|imum|imumnum)|floor|ceil|trunc|l{0,2}rint|nearbyint|l{0,2}round|roundeven|fpto[su]i\\.sat",
    "is\\.(fpclass|constant)|expect|objectsize|vscale|vector\\.\\w+|masked\\.(load|gather)|threadlocal\\.address|dbg",
  ].join("|")})(\\.|$)`,
);
/** Intrinsics with effects that nonetheless always return. */
const RETURNING_INTRINSIC =
  /^llvm\.(assume|lifetime|invariant|stacksave|stackrestore|sideeffect|donothing|prefetch|mem(cpy|move|set)|experimental\.noalias)/;

export function callSiteOf(call: Instruction): CallSite {
  const { attributesStart, attributesEnd, argumentCount, bundlesEnd } = call.detail as CallDetail;
  const { callee, module, source } = call;
  return {
    module,
    callee: callee instanceof GlobalValue ? callee.name : null,
    attributes: source.span(attributesStart, attributesEnd),
    hasBundles: bundlesEnd > argumentCount,
  };
}

/** The text of a function's attributes, with its groups written out and string attributes left out. */
export function functionAttributes(fn: IrFunction): string {
  return expand(fn.module, fn.source.span(fn.attributesStart, fn.headerEnd));
}

/** The same for a call: its own attributes and its callee's. */
export function callAttributes({ module, callee, attributes }: CallSite): string {
  const fn = callee?.global;
  const name = callee?.raw ?? "";
  const known = PURE_INTRINSIC.test(name) ? "readnone" : RETURNING_INTRINSIC.test(name) ? "" : null;
  const implied = known === null ? "" : `${known} nounwind willreturn`;
  return `${expand(module, attributes)} ${fn instanceof IrFunction ? functionAttributes(fn) : ""} ${implied}`;
}

export function hasAttribute(attributes: string, name: string): boolean {
  return attributes.split(/[\s{}]+/).includes(name);
}

function expand(module: Module, span: Span): string {
  const text = ({ source, start, end }: Span): string =>
    byteString(source.bytes, start, end).replace(/(allockind\("[^"]*"\))|"[^"]*"|;.*|\xc2?\xa0/g, "$1 ");
  return text(span).replace(/#(\d+)/g, (_, id: string) => {
    const group = module.attributeGroups.get(Number(id));
    return group === undefined ? "" : text(group);
  });
}
