import type { Block } from "../ir/block";
import type { Dominators } from "./dominators";

/** A natural loop, as in LLVM's `LoopInfo`: a header, and the blocks under it that lead back to it. */
export interface Loop {
  readonly header: Block;
  /** The blocks of the loop that branch to its header. */
  readonly latches: readonly Block[];
  readonly parent: Loop | null;
  /** The loops directly inside it. */
  readonly children: readonly Loop[];
  /** The header first, and those of inner loops too. */
  blocks(): Block[];
  /** The blocks outside that it branches to. */
  exits(): Block[];
  /** The only block outside that leads to the header, if it leads nowhere else. */
  preheader(): Block | null;
}

class FoundLoop implements Loop {
  parent: FoundLoop | null = null;
  /** Some loop around this one, to shorten the way to the outermost. */
  ancestor: FoundLoop | null = null;
  readonly children: FoundLoop[] = [];
  readonly ownBlocks: Block[];

  constructor(
    readonly header: Block,
    readonly latches: readonly Block[],
  ) {
    this.ownBlocks = [header];
  }

  blocks(): Block[] {
    const loops = new Set<FoundLoop>([this]);
    for (const loop of loops) for (const child of loop.children) loops.add(child);
    return [...loops].flatMap(({ ownBlocks }) => ownBlocks);
  }

  exits(): Block[] {
    const inside = new Set(this.blocks());
    return [...new Set([...inside].flatMap((block) => block.successors()))].filter((block) => !inside.has(block));
  }

  preheader(): Block | null {
    const latches = new Set(this.latches);
    const [entry, other] = this.header.predecessors().filter((block) => !latches.has(block));
    return other === undefined && entry?.successors().length === 1 ? entry : null;
  }
}

/** The natural loops of a function. A cycle with several entries is none. */
export class Loops {
  /** Each before the loops inside it. */
  readonly all: readonly Loop[];
  private readonly innermost = new Map<Block, FoundLoop>();

  /** @internal */
  constructor(dominators: Dominators) {
    const { flow } = dominators;
    const reachablePredecessors = (block: Block): Block[] =>
      block.predecessors().filter((one) => flow.isReachable(one));
    const found: FoundLoop[] = [];
    // A header comes after the headers around it in preorder, so inner loops are found first.
    for (const header of flow.reachable.toReversed()) {
      const latches = reachablePredecessors(header).filter((block) => dominators.dominates(header, block));
      if (latches.length === 0) continue;
      const loop = new FoundLoop(header, [...new Set(latches)]);
      this.innermost.set(header, loop);
      for (let block = latches.pop(); block !== undefined; block = latches.pop()) {
        const entry = this.absorb(loop, block);
        for (const predecessor of entry === null ? [] : reachablePredecessors(entry)) latches.push(predecessor);
      }
      found.push(loop);
    }
    this.all = found.reverse();
  }

  /** The innermost loop that holds the block. */
  of(block: Block): Loop | null {
    return this.innermost.get(block) ?? null;
  }

  /** Adds the block, or the whole loop that it is in. Returns where that is entered, or null if it was added before. */
  private absorb(loop: FoundLoop, block: Block): Block | null {
    const known = this.innermost.get(block);
    if (known === undefined) {
      this.innermost.set(block, loop);
      loop.ownBlocks.push(block);
      return block;
    }
    let inner = known;
    while (inner.ancestor !== null) inner = inner.ancestor;
    if (known !== loop) known.ancestor = loop;
    if (inner === loop) return null;
    inner.parent = loop;
    inner.ancestor = loop;
    loop.children.push(inner);
    return inner.header;
  }
}
