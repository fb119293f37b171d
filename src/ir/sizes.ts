import type { Type } from "./type";

/** What decides whether a type can be in memory. */
export interface Extent {
  /** False if it is, or holds, something with no size: an opaque struct, a function, a token or itself. */
  readonly isSized: boolean;
  readonly isScalable: boolean;
  /** The named struct in it whose definition comes last in the text. */
  readonly lastDefined: Type | null;
  /** The first type of a target that it is or holds. */
  readonly target: Type | null;
}

const FIXED: Extent = { isSized: true, isScalable: false, lastDefined: null, target: null };
const SCALABLE: Extent = { ...FIXED, isScalable: true };
const UNSIZED: Extent = { ...FIXED, isSized: false };
const extents = new WeakMap<Type, Extent>();

/** Call it only once every type is defined. A struct that the text never defines counts as sized, and so does a target's type. */
export function extentOf(type: Type): Extent {
  if (type.kind === "array" || type.kind === "struct") return extents.get(type) ?? measure(type);
  if (type.kind === "vector") return type.isScalable ? SCALABLE : FIXED;
  if (type.kind === "target") return { ...FIXED, target: type };
  return type.kind === "integer" || type.kind === "pointer" || type.kind === "float" || type.kind === "unknown"
    ? FIXED
    : UNSIZED;
}

/** Named structs can nest to any depth, so this does not recurse. A type that is being measured is unsized to its members. */
function measure(root: Type): Extent {
  const path = [{ type: root, next: 0 }];
  extents.set(root, UNSIZED);
  for (let top = path.at(-1); top !== undefined; top = path.at(-1)) {
    const member = top.type.members?.[top.next++];
    if (member === undefined) {
      extents.set(top.type, combine(top.type));
      path.pop();
    } else if ((member.kind === "array" || member.kind === "struct") && !extents.has(member)) {
      extents.set(member, UNSIZED);
      path.push({ type: member, next: 0 });
    }
  }
  return extentOf(root);
}

function combine(type: Type): Extent {
  const { members } = type;
  if (members === null) return type.isDefined ? UNSIZED : FIXED;
  let { isSized, isScalable, target } = FIXED;
  let lastDefined = type.isNamed ? type : null;
  for (const extent of members.map(extentOf)) {
    isSized &&= extent.isSized;
    isScalable ||= extent.isScalable;
    target ??= extent.target;
    if ((extent.lastDefined?.definitionStart ?? -1) > (lastDefined?.definitionStart ?? -1))
      lastDefined = extent.lastDefined;
  }
  // A struct with a scalable field has a size only if all its fields are alike.
  return {
    isSized: isSized && (!isScalable || members.every((member) => member === members[0])),
    isScalable,
    lastDefined,
    target,
  };
}

/** Whether fast-math flags and `nofpclass` apply: floats, alone or in vectors and arrays, or a struct of one such type. */
export function holdsOnlyFloats(type: Type): boolean {
  const isUniform =
    type.kind === "struct" && !type.isNamed && type.members?.every((member) => member === type.memberAt(0));
  let element = isUniform ? type.memberAt(0) : type;
  while (element.kind === "array" && !isUniform) element = element.memberAt(0);
  return element.scalar.kind === "float";
}

export const MAX_ALIGNMENT = 2 ** 32;

export function isPowerOfTwo(number: number): boolean {
  return number < 2 ** 31 ? number > 0 && (number & (number - 1)) === 0 : 2 ** Math.round(Math.log2(number)) === number;
}

export function isAlignment(bytes: number): boolean {
  return isPowerOfTwo(bytes) && bytes <= MAX_ALIGNMENT;
}
