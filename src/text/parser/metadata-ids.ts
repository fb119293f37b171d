import { IdMap } from "../../ir/id-map";

/** Tracks which numbered metadata nodes are used and defined, without an object for each. */
export class MetadataIds {
  /** For each id: 0 if unseen, its definition's offset + 1, or -(its first use's offset + 1). */
  private readonly states: IdMap;
  private undefinedCount = 0;
  /** The ids whose definition has a slip, so that reading it again would fail. */
  readonly unreadable = new Set<number>();

  constructor(sourceLength: number) {
    this.states = new IdMap(sourceLength);
  }

  use(id: number, offset: number): void {
    const state = this.states.get(id);
    // Bodies may be read after the text that follows them.
    if (state > 0 || (state < 0 && -state <= offset)) return;
    this.states.set(id, -offset - 1);
    if (state === 0) this.undefinedCount++;
  }

  /** Returns the offset of an earlier definition, or -1. */
  define(id: number, offset: number): number {
    const state = this.states.get(id);
    if (state > 0) return state - 1;
    if (state < 0) this.undefinedCount--;
    this.states.set(id, offset + 1);
    return -1;
  }

  /** Where `!id` is written in its definition, or -1. */
  offsetOf(id: number): number {
    return Math.max(this.states.get(id), 0) - 1;
  }

  /** Each id that is used and not defined, with the offset of its first use. */
  *undefinedIds(): Iterable<[id: number, offset: number]> {
    if (this.undefinedCount === 0) return;
    for (const states of [this.states.dense, this.states.sparse]) {
      for (const [id, state] of states.entries()) if (state < 0) yield [id, -state - 1];
    }
  }

  /** Whether several nodes are missing and all are numbered above the defined ones, as when a file is cut short. */
  lacksTail(): boolean {
    if (this.undefinedCount <= 1) return false;
    let hasPassedMissing = false;
    for (const state of this.states.dense) {
      if (state > 0 && hasPassedMissing) return false;
      hasPassedMissing ||= state < 0;
    }
    return true;
  }
}
