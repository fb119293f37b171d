import type { Module } from "../../ir/module";
import type { Type } from "../../ir/type";
import type { Value } from "../../ir/value";

/** One small change that keeps the module valid and its meaning the same. */
export interface Edit {
  /** What it does, such as "reverse the uses of @f:%x". */
  readonly description: string;
  /** The place is of the kind where this shape has broken a pass, so it is tried early. */
  readonly fits: boolean;
  /** Other edits of the same variation may have been applied before. */
  apply(): void;
}

export interface Subject {
  readonly module: Module;
  /** Whether the command reads `ptr` in this module. An old one does not, among typed pointers. */
  readonly readsOpaquePointers: boolean;
}

export interface Variation {
  readonly name: string;
  /** It changes nothing but use order, so the command's output must not change. */
  readonly onlyReorders?: boolean;
  edits(subject: Subject, random: () => number): Iterable<Edit>;
}

/** Whether new text may name the type. The graph knows every pointer only as `ptr`. */
export function canWriteType({ readsOpaquePointers }: Subject, type: Type): boolean {
  return readsOpaquePointers || !spellsPointer(type);
}

function spellsPointer(type: Type): boolean {
  return type.kind === "pointer" || (!type.isNamed && (type.members ?? []).some(spellsPointer));
}

/** Whether new text may use the value. The graph has lost the casts around a typed pointer to a global. */
export function canWriteValue({ readsOpaquePointers }: Subject, value: Value | null): boolean {
  return value !== null && (readsOpaquePointers || value.function !== null || !value.hasUseList);
}
