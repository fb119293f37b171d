import { Block } from "../ir/block";
import type { Instruction } from "../ir/instruction";
import { Form } from "../ir/opcode";
import type { Use } from "../ir/use";
import type { ControlFlow } from "./control-flow";
import { DominatorTree } from "./dominator-tree";

/**
 * Dominance as LLVM defines it: everything dominates an unreachable use, and an unreachable
 * definition dominates nothing else. The tree is built at the first question that needs it.
 */
export class Dominators {
  private builtTree: DominatorTree | null = null;
  /** These two are by a block's number in the control flow. */
  private childLists: Block[][] | null = null;
  private frontiers: Block[][] | null = null;
  private soleEntries: Map<Instruction, boolean> | null = null;

  constructor(readonly flow: ControlFlow) {}

  /** Null for the entry block and for an unreachable one. */
  immediateDominator(block: Block): Block | null {
    const number = this.flow.numberOf(block);
    return number <= 0 ? null : this.flow.reachable[this.tree.parents[number]];
  }

  /** The blocks that `block` immediately dominates. */
  children(block: Block): Block[] {
    if (this.childLists === null) {
      this.childLists = this.flow.reachable.map(() => []);
      for (const child of this.flow.reachable.slice(1))
        this.childLists[this.tree.parents[this.flow.numberOf(child)]].push(child);
    }
    return [...(this.childLists[this.flow.numberOf(block)] ?? [])];
  }

  /** The dominance frontier: the blocks that `block` does not strictly dominate, though it dominates a predecessor. */
  frontier(block: Block): Block[] {
    this.frontiers ??= this.findFrontiers();
    return [...(this.frontiers[this.flow.numberOf(block)] ?? [])];
  }

  /** Every block dominates itself. */
  dominates(first: Block, second: Block): boolean {
    const below = this.flow.numberOf(second);
    const above = this.flow.numberOf(first);
    if (below < 0 || above === 0 || above === below) return true;
    if (above < 0 || above > below) return false;
    return this.tree.isAncestor(above, below);
  }

  /** Whether `definition` has run on every path to a use by an instruction. */
  dominatesUse(definition: Instruction, use: Use): boolean {
    const user = use.instruction;
    const block = blockOfUse(use);
    if (definition.operation.form === Form.Invoke) return this.invokeDominates(definition, user, block);
    if (block !== definition.parent) return this.dominates(definition.parent, block);
    return user.isPhi || definition.order < user.order || !this.flow.isReachable(block);
  }

  private get tree(): DominatorTree {
    this.builtTree ??= new DominatorTree(this.flow);
    return this.builtTree;
  }

  /** From Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm". */
  private findFrontiers(): Block[][] {
    const { flow } = this;
    const { parents } = this.tree;
    const frontiers: Block[][] = flow.reachable.map(() => []);
    for (const [number, join] of flow.reachable.entries()) {
      for (const predecessor of join.predecessors()) {
        let runner = flow.numberOf(predecessor);
        for (; runner > 0 && runner !== parents[number] && frontiers[runner].at(-1) !== join; runner = parents[runner])
          frontiers[runner].push(join);
      }
    }
    return frontiers;
  }

  /** An invoke's result exists only along its normal edge. */
  private invokeDominates(invoke: Instruction, user: Instruction, block: Block): boolean {
    const normal = invoke.operand(invoke.operands.length - 3);
    const unwind = invoke.unwindEdge?.value ?? null;
    if (!this.flow.isReachable(block)) return true;
    if (!this.flow.isReachable(invoke.parent)) return false;
    // Where an edge is lost or doubled, that is the fault to report.
    if (!(normal instanceof Block) || unwind === null || normal === unwind || !this.flow.contains(normal)) return true;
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
}

/** Where a use by an instruction happens: for a PHI, at the end of the incoming block. */
export function blockOfUse(use: Use): Block {
  const user = use.instruction;
  return user.isPhi ? user.incomingBlocks[use.index] : user.parent;
}
