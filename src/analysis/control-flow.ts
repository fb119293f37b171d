import { Block } from "../ir/block";
import type { IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";

const UNREACHABLE = -1;

/** The reachable blocks of a function, in depth-first order. An edit to the function outdates it. */
export class ControlFlow {
  /** Reachable blocks in preorder; the entry is first. */
  readonly reachable: readonly Block[] = [];
  /** In function order. */
  readonly unreachable: readonly Block[] = [];
  /** @internal For each preorder number, that of the block from which the search came. */
  readonly searchParents: number[];
  readonly blockCount: number;
  /** By `Block.index`. */
  private readonly numbers: number[];

  constructor(
    readonly fn: IrFunction,
    /** Says which edges count; by default all do. */
    private readonly follows: ((edge: Use) => boolean) | null = null,
  ) {
    this.blockCount = fn.ensureOrder();
    this.numbers = filled(this.blockCount, UNREACHABLE);
    this.searchParents = filled(this.blockCount, 0);
    if (fn.first !== null) this.reachable = this.search(fn.first);
    if (this.reachable.length === this.blockCount) return;
    this.unreachable = fn.blocks().filter((block) => !this.isReachable(block));
  }

  /** False for a block that is undefined, removed, or in another function. */
  contains(block: Block): boolean {
    return block.state === "attached" && block.parent === this.fn;
  }

  isReachable(block: Block): boolean {
    return this.numberOf(block) !== UNREACHABLE;
  }

  /** @internal The block's place in `reachable`, or -1. */
  numberOf(block: Block): number {
    return this.contains(block) ? this.numbers[block.index] : UNREACHABLE;
  }

  /** @internal The block that a use of a block leaves from, if the use is an edge of this function. */
  sourceOf(use: Use): Block | null {
    const { user } = use;
    if (!(user instanceof Instruction) || user !== user.parent.last || !isEdge(user, use.index)) return null;
    return this.contains(user.parent) ? user.parent : null;
  }

  /** @internal A shortest path from the entry to `goal` over the edges that `allows`, or null. */
  pathTo(goal: Block, allows: (edge: Use) => boolean): Block[] | null {
    const cameFrom = new Map<Block, Block | null>(this.reachable.slice(0, 1).map((entry) => [entry, null]));
    for (const [block] of cameFrom) {
      if (block === goal) break;
      for (const edge of block.terminator?.edges() ?? []) {
        const target = edge.value as Block;
        if (this.contains(target) && !cameFrom.has(target) && allows(edge)) cameFrom.set(target, block);
      }
    }
    if (!cameFrom.has(goal)) return null;
    const path: Block[] = [];
    for (let block: Block | null = goal; block !== null; block = cameFrom.get(block) ?? null) path.push(block);
    return path.reverse();
  }

  private search(entry: Block): Block[] {
    const reachable: Block[] = [];
    const { numbers, searchParents, follows } = this;
    const blocks = [entry];
    const parents = [0];
    for (let block = blocks.pop(); block !== undefined; block = blocks.pop()) {
      const parent = parents.pop() ?? 0;
      if (numbers[block.index] !== UNREACHABLE) continue;
      const number = reachable.length;
      numbers[block.index] = number;
      reachable.push(block);
      searchParents[number] = parent;
      const { last } = block;
      if (last === null) continue;
      const { operands } = last;
      for (let index = 0; index < operands.length; index++) {
        const target = operands[index].value;
        if (!(target instanceof Block) || !this.contains(target) || numbers[target.index] !== UNREACHABLE) continue;
        if (!isEdge(last, index) || (follows !== null && !follows(operands[index]))) continue;
        blocks.push(target);
        parents.push(number);
      }
    }
    return reachable;
  }
}

/** Most functions are small, and a short typed array costs several times as much to make as a plain one. */
export function filled(length: number, value: number): number[] {
  const array = new Array<number>(length);
  for (let index = 0; index < length; index++) array[index] = value;
  return array;
}

/** A block passed as an argument is an operand, and not an edge. */
function isEdge(user: Instruction, index: number): boolean {
  return user.operation.isTerminator && index >= user.firstEdgeIndex;
}
