// The allocas whose address goes nowhere else, so that every read and write of them is known.

import type { Block } from "../../ir/block";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Value } from "../../ir/value";
import { partitionPoint } from "../../source/partition-point";
import { libraryFunctionOf } from "../calls";
import type { Dominators } from "../dominators";
import { layoutsOf } from "../layout";
import { accessedType, accessThrough, finalUses, isAlloca, markerKind, objectOf, offsetOf, widthOf } from "../pointers";

/** How many blocks one search for a store may visit. */
const MAX_BLOCKS = 48;
/** And how many writes of other parts of the slot it may pass. */
const MAX_PASSED = 64;

/** The bytes that an access covers. Either end is NaN if it is not constant. */
export interface Part {
  readonly start: number;
  readonly end: number;
}

/** `access` is a load, or writes. */
export function partOf(access: Instruction): Part {
  const [layout] = layoutsOf(access.module);
  const start = offsetOf(access.operand(access.operation.form === Form.Store ? 1 : 0), layout);
  return { start, end: start + widthOf(access, layout) };
}

export class Slot {
  readonly loads: Instruction[] = [];
  readonly writes: Instruction[] = [];
  /** Each access is a plain load or store of the whole, so that any optimizer would remove the slot. */
  isPlain = true;
  /** Whether a store in the entry block comes before every load. */
  isSetFirst = false;
  /** Null until the writes are sorted. */
  private isWorthSearch: boolean | null = null;

  private constructor(readonly alloca: Instruction) {}

  /** Null if the address goes where it cannot be followed. */
  static of(alloca: Instruction): Slot | null {
    const slot = new Slot(alloca);
    const uses = finalUses(alloca);
    for (let index = 0; index < uses.length; index++) {
      const use = uses[index];
      const user = use.instruction;
      const access = accessThrough(use);
      if (access === null) {
        if (markerKind(user) === null) return null;
        continue;
      }
      if (access === "write") slot.writes.push(user);
      else if (user.operation.form === Form.Load) slot.loads.push(user);
      slot.isPlain &&=
        use.value === alloca &&
        user.flagBits === 0 &&
        user.operation.form <= Form.Store &&
        accessedType(user) === alloca.elementType;
    }
    // The newest use comes first.
    const first = slot.writes.at(-1);
    slot.isSetFirst = first?.parent.previous === null && slot.loads.every(({ order }) => order > first.order);
    return slot;
  }

  /** What every load gives, for the commonest slot: that of a parameter which is never assigned. */
  get soleValue(): Value | null {
    return this.isPlain && this.isSetFirst && this.writes.length === 1 ? this.writes[0].operand(0) : null;
  }

  /** The nearest store before a load, if on every path the last write there is a store of that same value. */
  storeBefore(load: Instruction, dominators: Dominators): Instruction | null {
    if (this.isWorthSearch === null) {
      this.writes.sort((first, second) => first.order - second.order);
      this.isWorthSearch = this.writes.some((write) => mayBeKnown(write.operand(0)));
    }
    const part = this.isPlain ? null : partOf(load);
    const near = this.lastWrite(load.parent, load.order, part);
    if (near !== undefined) return near?.operand(0)?.type === load.type ? near : null;
    const only = this.writes.length === 1 ? this.writes[0] : null;
    if (only !== null && only.parent !== load.parent && dominators.dominates(only.parent, load.parent)) {
      const store = this.lastWrite(only.parent, only.order + 1, part);
      return store?.operand(0)?.type === load.type ? store : null;
    }
    if (!this.isWorthSearch) return null;
    let found: Instruction | null = null;
    const blocks = [load.parent];
    for (let index = 0; index < blocks.length; index++) {
      if (blocks[index].previous === null || blocks.length > MAX_BLOCKS) return null;
      let edges = 0;
      for (let use = blocks[index].firstUse; use !== null; use = use.next) {
        if (++edges > MAX_BLOCKS) return null;
        if (!(use.user instanceof Instruction)) continue;
        const { parent } = use.user;
        const store = this.lastWrite(parent, use.user.order + 1, part);
        if (store === undefined) {
          if (!blocks.includes(parent)) blocks.push(parent);
        } else if (store === null || !agree(store, found, load)) return null;
        else found ??= store;
      }
    }
    return found;
  }

  /** Of the writes in a block before `order`, the last that touches the part. Null if that is no store of just the part. */
  private lastWrite(block: Block, order: number, part: Part | null): Instruction | null | undefined {
    const { writes } = this;
    const low = partitionPoint(writes.length, (index) => writes[index].order < order);
    for (let index = low - 1; index >= 0 && writes[index].parent === block; index--) {
      const write = writes[index];
      if (part === null) return write.operation.form === Form.Store ? write : null;
      const { start, end } = partOf(write);
      if (low - index < MAX_PASSED && (end <= part.start || start >= part.end)) continue;
      return write.operation.form === Form.Store && start === part.start && !write.hasFlag("volatile") ? write : null;
    }
    return undefined;
  }
}

function agree(store: Instruction, other: Instruction | null, load: Value): boolean {
  const value = store.operand(0);
  return other === null ? value?.type === load.type && mayBeKnown(value) : value === other.operand(0);
}

/** Most of what a slot gets comes from the caller, a call or other memory, and is not worth a search. */
function mayBeKnown(stored: Value | null): boolean {
  const value = objectOf(stored);
  if (!(value instanceof Instruction)) return value?.kind !== "argument";
  if (value.isCall()) return libraryFunctionOf(value) !== null;
  if (value.operation.form !== Form.Load) return true;
  const source = objectOf(value.operand(0));
  return source?.kind === "variable" || isAlloca(value.operand(0));
}
