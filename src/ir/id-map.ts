/** An integer for each metadata number, 0 at first. It is an array as far as a text could number densely. */
export class IdMap {
  dense = new Int32Array(64);
  readonly sparse = new Map<number, number>();
  private readonly denseLimit: number;

  constructor(sourceLength: number) {
    this.denseLimit = 64 + (sourceLength >> 2);
  }

  get(id: number): number {
    if (id < this.dense.length) return this.dense[id];
    return id < this.denseLimit ? 0 : (this.sparse.get(id) ?? 0);
  }

  set(id: number, value: number): void {
    if (id >= this.denseLimit) {
      this.sparse.set(id, value);
      return;
    }
    if (id >= this.dense.length) {
      const larger = new Int32Array(Math.min(this.denseLimit, id * 4));
      larger.set(this.dense);
      this.dense = larger;
    }
    this.dense[id] = value;
  }
}
