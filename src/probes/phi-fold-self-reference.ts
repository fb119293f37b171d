import type { FunctionFacts } from "../analysis/function-facts";
import { describe } from "../ir/describe";
import type { IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import { I1 } from "../ir/type";
import type { Value } from "../ir/value";
import { constantEdge } from "../transforms/edges";
import type { Budget } from "./budget";
import { type FoldingPhi, foldingPhis, remainingInput } from "./folding-phis";
import { type Candidate, functionSurvey, type Probe, somePhi } from "./probe";

const example = (entry: string): string => `define void @f(i1 %x) {
entry:
  ${entry}
preheader:
  br label %loop
loop:
  %odd = phi i1 [ %x, %preheader ], [ %even, %loop ]
  %even = icmp eq i1 %odd, false
  br i1 %odd, label %exit, label %loop
exit:
  ret void
}`;

export const phiFoldSelfReference: Probe = {
  name: "phi-fold-self-reference",
  rule: "self-reference",
  byDefault: "when that input is a comparison",
  summary:
    "A loop is unreachable, or becomes so when constant branches fold, and its PHI has one input from inside it.",
  why: "Removing the loop's entry folds the PHI into an instruction that uses it; the verifier accepts the result and later passes recurse forever, as in llvm-project report 129501.",
  broken: { ir: example("br label %exit") },
  mended: { ir: example("br label %preheader") },
  survey: (budget, isFull) =>
    functionSurvey(
      (facts) =>
        (isFull || somePhi(facts, mayTakeComparison)) &&
        mayHaveDeadPhi(facts) &&
        foldingPhis(facts.fn, budget).next().done !== true,
      (fn) => candidatesIn(fn, isFull, budget),
      budget,
    ),
};

function isComparison(value: Value | null): boolean {
  return value instanceof Instruction && value.predicate !== null;
}

function mayTakeComparison({ type, operands }: Instruction): boolean {
  return type === I1 && operands.some(({ value }) => isComparison(value));
}

function mayHaveDeadPhi({ fn, flow, phiBlocks }: FunctionFacts): boolean {
  if (phiBlocks.length === 0) return false;
  for (let block = fn.first; block !== null; block = block.next) {
    if (block.last !== null && constantEdge(block.last) !== null) return true;
  }
  return flow.unreachable.some((block) => block.first?.isPhi);
}

function* candidatesIn(fn: IrFunction, isFull: boolean, budget: Budget): Iterable<Candidate> {
  for (const hazard of foldingPhis(fn, budget)) {
    const { phi, loop } = hazard;
    if (!isFull && !isComparison(remainingInput(phi, loop))) continue;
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

function witness({ phi, loop, relays, flow }: FoldingPhi): string[] {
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
