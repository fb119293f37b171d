// The size and the alignment of what a pointer can point into.

import { GlobalVariable } from "../../ir/global";
import { Instruction } from "../../ir/instruction";
import type { Type } from "../../ir/type";
import type { Value } from "../../ir/value";
import { libraryFunctionOf } from "../calls";
import type { Layout } from "../layout";
import { isAlloca } from "../pointers";
import type { Known } from "./known";
import { isFinal } from "./tables";

/** Every C library gives at least this. */
const HEAP_ALIGNMENT = 8;

/** An alloca, a global variable, or a call that allocates. */
export type MemoryObject = Instruction | GlobalVariable;

export function isMemoryObject(value: Value | null): value is MemoryObject {
  return value instanceof GlobalVariable || isAlloca(value) || isHeapBlock(value);
}

export function isHeapBlock(value: Value | null): boolean {
  return value instanceof Instruction && libraryFunctionOf(value)?.traits.has("allocates") === true;
}

/** Null for a block of the heap. */
export function typeHeldBy(object: MemoryObject): Type | null {
  return object instanceof GlobalVariable ? object.valueType : object.elementType;
}

/** In bytes. NaN if another module, or the running program, decides. */
export function sizeOf(object: MemoryObject, layout: Layout, known: Known): number {
  if (object instanceof GlobalVariable) {
    // An empty global, or one in a section, may only mark where other data lies.
    return (isFinal(object) && object.section === null && layout.allocationSize(object.valueType)) || Number.NaN;
  }
  const count = (index: number): number => {
    const number = known.numberOf(object.operand(index));
    return number < 0 ? Number.NaN : number;
  };
  if (object.elementType !== null) return layout.allocationSize(object.elementType) * count(0);
  return (libraryFunctionOf(object)?.traits.get("allocates") ?? []).reduce((size, index) => size * count(index), 1);
}

/** What it has at least, in bytes. */
export function alignmentOf(object: MemoryObject, layout: Layout): number {
  const type = typeHeldBy(object);
  return type === null ? HEAP_ALIGNMENT : (object.alignment ?? layout.alignment(type));
}
