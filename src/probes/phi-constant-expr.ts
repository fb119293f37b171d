import { describe } from "../ir/describe";
import { GlobalValue, type IrFunction } from "../ir/global";
import type { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import { spanOfUse, type Value } from "../ir/value";
import { isExpandable } from "../transforms/expand-constants";
import type { Budget } from "./budget";
import { type Candidate, functionSurvey, type Probe, repeatedEntries, somePhi } from "./probe";

const example = (input: string): string => `@table = internal global [4 x i32] zeroinitializer

define ptr @f(i1 %c) {
entry:
  %slot = getelementptr i32, ptr @table, i32 1
  br i1 %c, label %join, label %join
join:
  %p = phi ptr [ ${input}, %entry ], [ ${input}, %entry ]
  ret ptr %p
}`;

export const phiConstantExpr: Probe = {
  name: "phi-constant-expr",
  rule: "phi-entries",
  byDefault: null,
  summary: "A PHI repeats an edge whose input is a constant over a global.",
  why: "A pass that turns the constant into an instruction for each entry gives one block two different inputs, which the verifier rejects.",
  broken: { ir: example("getelementptr (i32, ptr @table, i32 1)") },
  mended: { ir: example("%slot") },
  survey: (budget) =>
    functionSurvey((facts) => somePhi(facts, (phi) => repeatedConstant(phi) !== null), candidatesIn, budget),
};

function repeatedConstant(phi: Instruction): { readonly entries: Use[]; readonly global: GlobalValue } | null {
  if (!phi.operands.some(({ value }) => isExpandable(value))) return null;
  for (const entries of repeatedEntries(phi)) {
    const global = globalUnder(entries[0].value);
    if (global !== null) return { entries, global };
  }
  return null;
}

function globalUnder(input: Value | null): GlobalValue | null {
  const constants = new Set(isExpandable(input) ? [input] : []);
  for (const constant of constants) {
    for (const { value } of constant.operands) {
      if (value instanceof GlobalValue) return value;
      if (isExpandable(value)) constants.add(value);
    }
  }
  return null;
}

function* candidatesIn(fn: IrFunction, budget: Budget): Iterable<Candidate> {
  for (const phi of fn.blocks().flatMap((block) => block.phis())) {
    const repeated = repeatedConstant(phi);
    if (repeated === null) continue;
    budget.spendOnUsers(repeated.global);
    const [first, second] = repeated.entries;
    const from = describe(phi.incomingBlocks[first.index]);
    const step = `expand-constants ${repeated.global} in ${phi}`;
    yield {
      plans: [{ witness: [`${step} per-entry`], remedy: [step] }],
      explain: () => ({
        message: `a pass that expands the constants over ${describe(repeated.global)} entry by entry would give ${describe(phi)} two different inputs from ${from}`,
        span: spanOfUse(second),
        label: `the second entry for ${from}`,
        related: [{ span: spanOfUse(first), label: "the first" }],
        help: "expand a constant once for each incoming block, and give all of that block's entries the result",
      }),
    };
  }
}
