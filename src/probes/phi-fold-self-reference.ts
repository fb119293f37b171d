import { ControlFlow } from "../analysis/control-flow";
import { cycles } from "../analysis/cycles";
import type { FunctionFacts } from "../analysis/function-facts";
import { nestedLoops } from "../analysis/loops";
import type { Block } from "../ir/block";
import type { IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import type { Value } from "../ir/value";
import { describe } from "../ir/wording";
import { constantEdge } from "../transforms/edges";
import { soleInput } from "../transforms/phi";
import { type Candidate, functionSurvey, type Probe } from "./probe";

const example = (entry: string): string => `define void @f(i32 %x) {
entry:
  ${entry}
preheader:
  br label %loop
loop:
  %count = phi i32 [ %x, %preheader ], [ %next, %loop ]
  %next = add i32 %count, 1
  %done = icmp eq i32 %next, 9
  br i1 %done, label %exit, label %loop
exit:
  ret void
}`;

export const phiFoldSelfReference: Probe = {
  name: "phi-fold-self-reference",
  rule: "self-reference",
  byDefault: "on",
  summary:
    "A loop is unreachable, or becomes so when constant branches fold, and its PHI has one input from inside it.",
  why: "Removing the loop's entry folds the PHI into an instruction that uses it; the verifier accepts the result and later passes recurse forever, as in llvm-project report 129501.",
  broken: { ir: example("br label %exit") },
  mended: { ir: example("br label %preheader") },
  survey: () =>
    functionSurvey((facts) => mayHaveDeadPhi(facts) && hazards(facts.fn).next().done !== true, candidatesIn),
};

interface Hazard {
  readonly phi: Instruction;
  readonly loop: ReadonlySet<Block>;
  /** PHIs in other blocks of the loop that only pass a value on, and must fold too. */
  readonly relays: readonly Instruction[];
  /** The control flow with constant branches folded. */
  readonly flow: ControlFlow;
}

function mayHaveDeadPhi({ fn, flow, phiBlocks }: FunctionFacts): boolean {
  if (phiBlocks.length === 0) return false;
  for (let block = fn.first; block !== null; block = block.next) {
    if (block.last !== null && constantEdge(block.last) !== null) return true;
  }
  return flow.unreachable.some((block) => block.first?.isPhi);
}

function* hazards(fn: IrFunction): Generator<Hazard> {
  const taken = new Map<Value, Use | null>();
  const flow = new ControlFlow(fn, (edge) => {
    if (!taken.has(edge.user)) taken.set(edge.user, constantEdge(edge.user as Instruction));
    return (taken.get(edge.user) ?? edge) === edge;
  });
  const seen = new Set<Block>();
  for (const loop of nestedLoops(new Set(flow.unreachable))) {
    const cycleOf = cyclesAfterFolding(loop);
    for (const block of cycleOf.size === 0 ? [] : headersFirst(loop)) {
      for (const phi of seen.has(block) ? [] : block.phis()) {
        const relays = relaysBackTo(phi, loop, cycleOf.get(phi) ?? new Set());
        if (relays === null) continue;
        for (const { parent } of [phi, ...relays]) seen.add(parent);
        yield { phi, loop, relays, flow };
        break;
      }
    }
  }
}

/** The blocks of a loop, starting with those at which it is entered. */
function headersFirst(loop: ReadonlySet<Block>): Block[] {
  const entered = new Set([...loop].filter((block) => block.predecessors().some((source) => !loop.has(source))));
  return [...entered, ...[...loop].filter((block) => !entered.has(block))];
}

/** The PHI's one input from inside the loop, if it has exactly one. */
function remainingInput(phi: Instruction, loop: ReadonlySet<Block>): Value | null {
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

function* candidatesIn(fn: IrFunction): Iterable<Candidate> {
  for (const hazard of hazards(fn)) {
    const { phi } = hazard;
    yield {
      plans: [{ witness: witness(hazard), remedy: [`remove-unreachable-blocks ${fn}`] }],
      explain: (fault) => ({
        message: `a pass that removes the dead entry to ${describe(phi.parent)} would fold ${describe(phi)}, after which ${fault.message}`,
        label: "after the fold, this operand closes a cycle",
        related: [{ span: phi.span, label: `without its entry edges, ${describe(phi)} has one input` }],
        help: "delete the whole unreachable region, keep the PHI, or keep the loop's preheader",
      }),
    };
  }
}

function witness({ phi, loop, relays, flow }: Hazard): string[] {
  const header = phi.parent;
  const entries = new Set(header.predecessors().filter((block) => !loop.has(block)));
  const ancestors = new Set([header]);
  const folds = new Set<string>();
  for (const block of ancestors) {
    for (const source of block.predecessors()) {
      if (flow.isReachable(source)) folds.add(`fold-branch ${source}`);
      else ancestors.add(source);
    }
  }
  const removals = [...entries]
    .filter((entry) => !flow.isReachable(entry))
    .map((entry) => (entry.isUsed ? `change-to-unreachable ${entry.terminator}` : `delete-dead-block ${entry}`));
  // With no entry to remove, nothing folds the PHIs in passing.
  const foldable = entries.size > 0 ? [] : header.phis().filter((one) => remainingInput(one, loop) !== null);
  const fold = (one: Instruction): string => `fold-phi ${one}`;
  return [...relays.map(fold), ...folds, ...removals, ...foldable.map(fold)];
}
