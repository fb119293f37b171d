import type { IrFunction } from "../../ir/global";
import type { Module } from "../../ir/module";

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
  /** The functions to edit. With none, it is the turn of the globals. */
  readonly functions: readonly IrFunction[];
  /** Whether the command reads `ptr` in this module. An old one does not, among typed pointers. */
  readonly readsOpaquePointers: boolean;
}

export interface Variation {
  readonly name: string;
  /** It changes nothing but use order, so the command's output must not change. */
  readonly onlyReorders?: boolean;
  edits(subject: Subject, random: () => number): Iterable<Edit>;
  /** Adds to the printed text what its edits need and the graph cannot hold. */
  complete?(text: string): string;
}
