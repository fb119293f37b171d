import type { Block } from "../ir/block";
import { Instruction } from "../ir/instruction";
import { Form } from "../ir/opcode";
import type { Use } from "../ir/use";
import type { ControlFlow } from "./control-flow";

/**
 * Dominance as LLVM defines it: everything dominates an unreachable use, and an unreachable
 * definition dominates nothing else. The tree is built at the first question that needs it.
 */
export class Dominators {
  // All three are indexed by the control flow's preorder numbers.
  private parents: number[] | null = null;
  /** A block's descendants are those whose `ranks` lie in [rank, rank + size). */
  private ranks: number[] = [];
  private sizes: number[] = [];
  private soleEntries: Map<Instruction, boolean> | null = null;

  constructor(readonly flow: ControlFlow) {}

  /** Null for the entry block and for an unreachable one. */
  immediateDominator(block: Block): Block | null {
    const number = this.flow.numberOf(block);
    return number <= 0 ? null : this.flow.reachable[(this.parents ?? this.build())[number]];
  }

  /** Every block dominates itself. */
  dominates(first: Block, second: Block): boolean {
    const below = this.flow.numberOf(second);
    const above = this.flow.numberOf(first);
    if (below < 0 || above === 0 || above === below) return true;
    if (above < 0 || above > below) return false;
    if (this.parents === null) this.build();
    const offset = this.ranks[below] - this.ranks[above];
    return offset >= 0 && offset < this.sizes[above];
  }

  /** Whether `definition` has run on every path to a use by an instruction. */
  dominatesUse(definition: Instruction, use: Use): boolean {
    const user = use.user as Instruction;
    const block = blockOfUse(use);
    if (definition.operation.form === Form.Invoke) return this.invokeDominates(definition, user, block);
    if (block !== definition.parent) return this.dominates(definition.parent, block);
    return user.isPhi || definition.order < user.order || !this.flow.isReachable(block);
  }

  /** The uses by instructions that their definitions do not dominate. */
  violations(): Use[] {
    const { flow } = this;
    const found: Use[] = [];
    for (let block = flow.fn.first; block !== null; block = block.next) {
      for (let user = block.first; user !== null; user = user.next) {
        const { operands, order } = user;
        const isPhi = user.operation.form === Form.Phi;
        for (let index = 0; index < operands.length; index++) {
          const { value } = operands[index];
          if (!(value instanceof Instruction) || (value.parent === block && value.order < order && !isPhi)) continue;
          const isHere = value.state === "attached" && flow.contains(value.parent);
          if (isHere && !this.dominatesUse(value, operands[index])) found.push(operands[index]);
        }
      }
    }
    return found;
  }

  /** An invoke's result exists only along its normal edge. */
  private invokeDominates(invoke: Instruction, user: Instruction, block: Block): boolean {
    const [normal, unwind] = invoke.parent.successors();
    if (!this.flow.isReachable(block)) return true;
    if (!this.flow.isReachable(invoke.parent)) return false;
    // Where an edge is lost or doubled, that is the fault to report.
    if (unwind === undefined || normal === unwind || !this.flow.contains(normal)) return true;
    if (user.isPhi && user.parent === normal && block === invoke.parent) return true;
    return this.dominates(normal, block) && this.isSoleEntry(invoke, normal);
  }

  private isSoleEntry(invoke: Instruction, normal: Block): boolean {
    if (normal.firstUse?.next === null) return true;
    this.soleEntries ??= new Map();
    const isSole =
      this.soleEntries.get(invoke) ??
      normal.predecessors().every((block) => block === invoke.parent || this.dominates(normal, block));
    this.soleEntries.set(invoke, isSole);
    return isSole;
  }

  private build(): number[] {
    const parents = immediateDominators(this.flow);
    const sizes = parents.map(() => 1);
    const ranks = parents.map(() => 0);
    const nextRank = sizes.slice();
    // A dominator's preorder number is below those of its descendants, so no tree walk is needed.
    for (let number = parents.length - 1; number > 0; number--) sizes[parents[number]] += sizes[number];
    for (let number = 1; number < parents.length; number++) {
      ranks[number] = nextRank[parents[number]];
      nextRank[parents[number]] += sizes[number];
      nextRank[number] = ranks[number] + 1;
    }
    this.sizes = sizes;
    this.ranks = ranks;
    this.parents = parents;
    return parents;
  }
}

/** Where a use by an instruction happens: for a PHI, at the end of the incoming block. */
export function blockOfUse(use: Use): Block {
  const user = use.user as Instruction;
  return user.isPhi ? user.incomingBlocks[use.index] : user.parent;
}

/** Lengauer and Tarjan's algorithm with simple path compression, on preorder numbers and without recursion. */
function immediateDominators(flow: ControlFlow): number[] {
  const { reachable, searchParents } = flow;
  const semi = searchParents.map((_, number) => number);
  const best = semi.slice();
  const ancestors = searchParents.slice();
  const dominators = searchParents.slice();
  // The blocks that wait on each semidominator, as linked lists ended by 0.
  const firstWaiting = searchParents.map(() => 0);
  const nextWaiting = firstWaiting.slice();
  const path: number[] = [];

  /** The block with the least semidominator on the way up from `start`, among those above `floor`. */
  const lowest = (start: number, floor: number): number => {
    if (start <= floor) return start;
    for (let at = start; ancestors[at] > floor; at = ancestors[at]) path.push(at);
    for (let at = path.pop(); at !== undefined; at = path.pop()) {
      const above = ancestors[at];
      if (semi[best[above]] < semi[best[at]]) best[at] = best[above];
      ancestors[at] = ancestors[above];
    }
    return best[start];
  };

  for (let number = reachable.length - 1; number >= 0; number--) {
    for (let waiting = firstWaiting[number]; waiting !== 0; waiting = nextWaiting[waiting]) {
      const candidate = lowest(waiting, number);
      dominators[waiting] = semi[candidate] < number ? candidate : number;
    }
    if (number === 0) break;
    for (let use = reachable[number].firstUse; use !== null; use = use.next) {
      const source = flow.sourceOf(use);
      const from = source === null ? -1 : flow.numberOf(source);
      if (from >= 0) semi[number] = Math.min(semi[number], semi[lowest(from, number)]);
    }
    nextWaiting[number] = firstWaiting[semi[number]];
    firstWaiting[semi[number]] = number;
  }
  for (let number = 1; number < reachable.length; number++) {
    if (dominators[number] !== semi[number]) dominators[number] = dominators[dominators[number]];
  }
  return dominators;
}
