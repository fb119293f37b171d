import { nestedLoops } from "../analysis/block-cycles";
import { ControlFlow } from "../analysis/control-flow";
import { cycles } from "../analysis/cycles";
import type { Block } from "../ir/block";
import type { IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import type { Value } from "../ir/value";
import { constantEdge } from "../transforms/edges";
import { soleInput } from "../transforms/phi";
import type { Budget } from "./budget";

/** A PHI of a dead loop that, without its entry edges, folds into an instruction that needs it. */
export interface FoldingPhi {
  readonly phi: Instruction;
  readonly loop: ReadonlySet<Block>;
  /** PHIs in other blocks of the loop that only pass a value on, and must fold too. */
  readonly relays: readonly Instruction[];
  /** The control flow with constant branches folded. */
  readonly flow: ControlFlow;
}

export function* foldingPhis(fn: IrFunction, budget: Budget): Generator<FoldingPhi> {
  const taken = new Map<Value, Use | null>();
  const flow = new ControlFlow(fn, (edge) => {
    if (!taken.has(edge.user)) taken.set(edge.user, constantEdge(edge.instruction));
    return (taken.get(edge.user) ?? edge) === edge;
  });
  const seen = new Set<Block>();
  for (const loop of deadLoops(new Set(flow.unreachable))) {
    if (!budget.allows(fn)) return;
    for (const block of loop) budget.spend(block.instructions().length);
    const cycleOf = cyclesAfterFolding(loop);
    for (const block of cycleOf.size === 0 ? [] : headersFirst(loop)) {
      for (const phi of seen.has(block) ? [] : block.phis()) {
        if (!budget.allows(fn)) return;
        const cycle = cycleOf.get(phi) ?? new Set();
        budget.spend(cycle.size);
        const relays = relaysBackTo(phi, loop, cycle);
        if (relays === null) continue;
        for (const { parent } of [phi, ...relays]) seen.add(parent);
        yield { phi, loop, relays, flow };
        break;
      }
    }
  }
}

/** The loops among unreachable blocks. Dominance does not hold there, so a cycle of operands counts as a loop too. */
function* deadLoops(dead: ReadonlySet<Block>): Iterable<ReadonlySet<Block>> {
  const inLoops = new Set<Block>();
  for (const loop of nestedLoops(dead)) {
    for (const block of loop) inLoops.add(block);
    yield loop;
  }
  const isOutside = (block: Block): boolean => dead.has(block) && !inLoops.has(block);
  const phis = [...dead].filter(isOutside).flatMap((block) => block.phis());
  const inputsOf = ({ operands }: Instruction): Instruction[] =>
    operands.flatMap(({ value }) => (value instanceof Instruction && isOutside(value.parent) ? [value] : []));
  for (const members of cycles(phis, inputsOf)) {
    const cycle = new Set<Value | null>(members);
    const latches = members.flatMap((one) => one.incomingBlocks.filter((_, index) => cycle.has(one.operand(index))));
    yield new Set([...members.map(({ parent }) => parent), ...latches]);
  }
}

/** The blocks of a loop, starting with those at which it is entered. */
function headersFirst(loop: ReadonlySet<Block>): Block[] {
  const entered = new Set([...loop].filter((block) => block.predecessors().some((source) => !loop.has(source))));
  return [...entered, ...[...loop].filter((block) => !entered.has(block))];
}

/** The PHI's one input from inside the loop, if it has exactly one. */
export function remainingInput(phi: Instruction, loop: ReadonlySet<Block>): Value | null {
  const inside = phi.operands.filter(({ index, value }) => value !== phi && loop.has(phi.incomingBlocks[index]));
  return inside.every(({ value }) => value === inside[0].value) ? (inside[0]?.value ?? null) : null;
}

/** The cycle of operands that each instruction of the loop would be in, if every PHI kept only its remaining input. */
function cyclesAfterFolding(loop: ReadonlySet<Block>): Map<Instruction, ReadonlySet<Instruction>> {
  const inputsOf = (user: Instruction): Instruction[] =>
    (user.isPhi ? [remainingInput(user, loop)] : user.operands.map((use) => use.value))
      .filter((input) => input instanceof Instruction)
      .filter((input) => loop.has(input.parent));
  const phis = [...loop].flatMap((block) => block.phis());
  const cycleOf = new Map<Instruction, ReadonlySet<Instruction>>();
  for (const members of cycles(phis, inputsOf)) {
    const cycle = new Set(members.every((member) => member.isPhi) ? [] : members);
    for (const member of cycle) cycleOf.set(member, cycle);
  }
  return cycleOf;
}

/** The PHIs of other blocks on a way round `cycle` from the PHI back to it; null if every way has one that cannot fold. */
function relaysBackTo(
  phi: Instruction,
  loop: ReadonlySet<Block>,
  cycle: ReadonlySet<Value | null>,
): Instruction[] | null {
  const neededBy = new Map<Value | null, Instruction>([[remainingInput(phi, loop), phi]]);
  for (const [input] of neededBy) {
    if (neededBy.has(phi)) break;
    if (!(input instanceof Instruction) || !cycle.has(input)) continue;
    const needs = !input.isPhi
      ? input.operands.map((use) => use.value)
      : [input.parent === phi.parent ? remainingInput(input, loop) : soleInput(input)];
    for (const need of needs) if (!neededBy.has(need)) neededBy.set(need, input);
  }
  const way: Instruction[] = [];
  for (let at = neededBy.get(phi); at !== undefined && at !== phi; at = neededBy.get(at)) way.push(at);
  return way.length === 0 ? null : way.filter((one) => one.isPhi && one.parent !== phi.parent);
}
