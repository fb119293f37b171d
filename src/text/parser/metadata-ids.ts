/** Tracks which numbered metadata nodes are used and defined, without an object for each. */
export class MetadataIds {
  /** For each id: 0 if unseen, its definition's offset + 1, or -(its first use's offset + 1). */
  private dense = new Int32Array(64);
  private readonly sparse = new Map<number, number>();
  private readonly denseLimit: number;
  private undefinedCount = 0;

  constructor(sourceLength: number) {
    // Ids beyond what the text could define densely go in the map, so that memory follows the text.
    this.denseLimit = 64 + (sourceLength >> 2);
  }

  use(id: number, offset: number): void {
    const state = this.get(id);
    // Bodies may be read after the text that follows them.
    if (state > 0 || (state < 0 && -state <= offset)) return;
    this.set(id, -offset - 1);
    if (state === 0) this.undefinedCount++;
  }

  /** Returns the offset of an earlier definition, or -1. */
  define(id: number, offset: number): number {
    const state = this.get(id);
    if (state > 0) return state - 1;
    if (state < 0) this.undefinedCount--;
    this.set(id, offset + 1);
    return -1;
  }

  /** Where `!id` is written in its definition, or -1. */
  offsetOf(id: number): number {
    return Math.max(this.get(id), 0) - 1;
  }

  /** Each id that is used and not defined, with the offset of its first use. */
  *undefinedIds(): Iterable<[id: number, offset: number]> {
    if (this.undefinedCount === 0) return;
    for (const states of [this.dense, this.sparse]) {
      for (const [id, state] of states.entries()) if (state < 0) yield [id, -state - 1];
    }
  }

  /** Whether several nodes are missing and all are numbered above the defined ones, as when a file is cut short. */
  lacksTail(): boolean {
    let hasPassedMissing = false;
    for (const state of this.dense) {
      if (state > 0 && hasPassedMissing) return false;
      hasPassedMissing ||= state < 0;
    }
    return this.undefinedCount > 1;
  }

  private get(id: number): number {
    if (id < this.dense.length) return this.dense[id];
    return id < this.denseLimit ? 0 : (this.sparse.get(id) ?? 0);
  }

  private set(id: number, state: number): void {
    if (id >= this.denseLimit) {
      this.sparse.set(id, state);
      return;
    }
    if (id >= this.dense.length) {
      const larger = new Int32Array(Math.min(this.denseLimit, id * 4));
      larger.set(this.dense);
      this.dense = larger;
    }
    this.dense[id] = state;
  }
}
