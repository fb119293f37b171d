import { Block } from "../ir/block";
import type { Instruction } from "../ir/instruction";
import type { FunctionFacts } from "./function-facts";

/** The edges that all the searches in one function may follow, so that the time stays linear. */
const BASE_STEPS = 200_000;
const STEPS_PER_BLOCK = 50;

/** Finds the instructions of a function that no path leads to from certain others. It answers only when it is certain. */
export class Reach {
  private stepsLeft: number;

  constructor(private readonly facts: FunctionFacts) {
    this.stepsLeft = BASE_STEPS + STEPS_PER_BLOCK * facts.flow.blockCount;
  }

  /** The first target that can run, but never after a source unless a barrier has come between. */
  firstUnreached(
    sources: readonly Instruction[],
    barriers: readonly Instruction[],
    targets: readonly Instruction[],
  ): Instruction | null {
    const { flow } = this.facts;
    if (targets.length === 0 || (barriers.length === 0 && this.isDominated(sources, targets))) return null;
    const events = [
      ...sources.map((at) => ({ at, opens: true })),
      ...barriers.map((at) => ({ at, opens: false })),
      ...targets.map((at) => ({ at, opens: null })),
    ];
    /** For a block with a source or barrier, whether the last one is a source. */
    const isOpenAtEnd = new Map<Block, boolean>();
    /** The first target of each block that depends on what comes before the block. */
    const exposed = new Map<Block, Instruction>();
    const unreached: Instruction[] = [];
    for (const { at, opens } of events.sort((first, second) => first.at.order - second.at.order)) {
      const block = at.parent;
      if (!flow.isReachable(block)) continue;
      if (opens !== null) isOpenAtEnd.set(block, opens);
      else if (isOpenAtEnd.get(block) === false) unreached.push(at);
      else if (!isOpenAtEnd.has(block) && !exposed.has(block)) exposed.set(block, at);
    }
    this.dropEntered(exposed, isOpenAtEnd);
    const [first] = [...unreached, ...exposed.values()].sort((one, other) => one.order - other.order);
    return first === undefined || this.facts.known.returnsTwice ? null : first;
  }

  /** The usual case, which needs no search. */
  private isDominated(sources: readonly Instruction[], targets: readonly Instruction[]): boolean {
    if (sources.length === 0) return false;
    const { parent, order } = sources.reduce((one, other) => (one.order < other.order ? one : other));
    const { dominators } = this.facts;
    return targets.every((target) =>
      target.parent === parent ? order < target.order : dominators.dominates(parent, target.parent),
    );
  }

  /** Takes out of `exposed` each block that an open path enters, and all of them if the steps run out. */
  private dropEntered(exposed: Map<Block, Instruction>, isOpenAtEnd: ReadonlyMap<Block, boolean>): void {
    const open = new Set<Block>();
    for (const [block, isOpen] of isOpenAtEnd) if (isOpen) open.add(block);
    for (const { last } of open) {
      if (this.stepsLeft < 0) exposed.clear();
      if (exposed.size === 0) return;
      for (let index = 0; last !== null && index < last.operands.length; index++) {
        const { value } = last.operands[index];
        this.stepsLeft--;
        if (!(value instanceof Block)) continue;
        exposed.delete(value);
        if (!isOpenAtEnd.has(value)) open.add(value);
      }
    }
  }
}
