// What instructions of each form hold beside their operands and flags.
import { Signature } from "./attributes";
import type { AtomicOperation, Ordering } from "./keywords";
import type { Type } from "./type";

/** What a PHI or a switch lists beside its operands, and where in the text that list is. */
export class EntryList<Item> {
  /** How many entries LLVM has room for: when it must grow, the order of uses changes. */
  capacity: number;

  constructor(
    /** A PHI's incoming blocks, or a switch's case values. Neither are uses. */
    readonly items: Item[],
    readonly start: number,
    readonly end: number,
  ) {
    this.capacity = items.length;
  }
}

/** An operand bundle, whose inputs are the operands from `start` up to `end`. */
export interface Bundle {
  readonly tag: string;
  readonly start: number;
  readonly end: number;
}

const NO_BUNDLES: readonly Bundle[] = [];

export class CallDetail {
  readonly signature = new Signature();
  /** The type of the function, if the text gives more than its result. */
  writtenType: Type | null = null;
  argumentCount = 0;
  /** The arguments end in `...`. */
  forwardsArguments = false;
  /** The callee is written inside a cast, which the graph folds away. */
  isCalleeCast = false;
  bundles = NO_BUNDLES;
  /** The operands from `argumentCount` up to this are the inputs of operand bundles. */
  bundlesEnd = 0;
  /** The text between the opcode and the edges or attachments, which a `call` and an `invoke` have in common. */
  textStart = 0;
  textEnd = 0;
}

/** How an atomic access, or a fence, is ordered. */
export interface Atomicity {
  readonly ordering: Ordering;
  /** Of a `cmpxchg` that fails. */
  readonly failureOrdering: Ordering | null;
  /** The name in `syncscope`; empty for the whole system. */
  readonly scope: string;
  /** What an `atomicrmw` does. A newer LLVM may have more. */
  readonly operation: AtomicOperation | (string & {}) | null;
}
