import { type ControlFlow, filled } from "./control-flow";

/** The dominator tree of the reachable blocks. A block is its preorder number in the control flow. */
export class DominatorTree {
  /** Each block's immediate dominator. */
  readonly parents: number[];
  /** A block's descendants are those whose ranks lie in [rank, rank + size). */
  private readonly ranks: number[];
  private readonly sizes: number[];

  constructor(flow: ControlFlow) {
    const count = flow.reachable.length;
    const parents = immediateDominators(flow);
    const sizes = filled(count, 1);
    const ranks = filled(count, 0);
    const nextRank = filled(count, 1);
    // A dominator's preorder number is below those of its descendants, so no tree walk is needed.
    for (let block = count - 1; block > 0; block--) sizes[parents[block]] += sizes[block];
    for (let block = 1; block < count; block++) {
      ranks[block] = nextRank[parents[block]];
      nextRank[parents[block]] += sizes[block];
      nextRank[block] = ranks[block] + 1;
    }
    this.parents = parents;
    this.ranks = ranks;
    this.sizes = sizes;
  }

  isAncestor(above: number, below: number): boolean {
    const offset = this.ranks[below] - this.ranks[above];
    return offset >= 0 && offset < this.sizes[above];
  }
}

/** Lengauer and Tarjan's algorithm with simple path compression, without recursion. */
function immediateDominators(flow: ControlFlow): number[] {
  const { reachable, searchParents } = flow;
  const count = reachable.length;
  const forest = new Forest(searchParents, count);
  const { semi } = forest;
  const dominators = filled(count, 0);
  // The blocks that wait on each semidominator, as linked lists ended by 0.
  const firstWaiting = filled(count, 0);
  const nextWaiting = filled(count, 0);
  for (let block = count - 1; block >= 0; block--) {
    for (let waiting = firstWaiting[block]; waiting !== 0; waiting = nextWaiting[waiting]) {
      const candidate = forest.lowest(waiting, block);
      dominators[waiting] = semi[candidate] < block ? candidate : block;
    }
    if (block === 0) break;
    for (let use = reachable[block].firstUse; use !== null; use = use.next) {
      const source = flow.sourceOf(use);
      const from = source === null ? -1 : flow.numberOf(source);
      if (from >= 0) semi[block] = Math.min(semi[block], semi[forest.lowest(from, block)]);
    }
    nextWaiting[block] = firstWaiting[semi[block]];
    firstWaiting[semi[block]] = block;
  }
  for (let block = 1; block < count; block++) {
    if (dominators[block] !== semi[block]) dominators[block] = dominators[dominators[block]];
  }
  return dominators;
}

/** The search tree, with paths compressed as they are asked about. */
class Forest {
  /** Each block's semidominator. */
  readonly semi: number[];
  private readonly best: number[];
  private readonly ancestors: number[];
  private readonly path: number[];

  constructor(searchParents: number[], count: number) {
    this.semi = filled(count, 0);
    for (let block = 0; block < count; block++) this.semi[block] = block;
    this.best = this.semi.slice();
    this.ancestors = searchParents.slice();
    this.path = filled(count, 0);
  }

  /** The block with the least semidominator on the way up from `start`, among those numbered above `floor`. */
  lowest(start: number, floor: number): number {
    if (start <= floor) return start;
    const { semi, best, ancestors, path } = this;
    let length = 0;
    for (let at = start; ancestors[at] > floor; at = ancestors[at]) path[length++] = at;
    while (length > 0) {
      const at = path[--length];
      const above = ancestors[at];
      if (semi[best[above]] < semi[best[at]]) best[at] = best[above];
      ancestors[at] = ancestors[above];
    }
    return best[start];
  }
}
