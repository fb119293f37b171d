import { spellOperand } from "../ir/constant";
import { describe } from "../ir/describe";
import type { IrFunction } from "../ir/global";
import { spanOfUse } from "../ir/value";
import { type Candidate, functionSurvey, type Probe, repeatedEntries, somePhi } from "./probe";

const example = (branch: string, entries: string): string => `define i32 @f(i1 %c, i32 %x) {
entry:
  br ${branch}
join:
  %result = phi i32 ${entries}
  ret i32 %result
}`;

export const duplicateEdgePhi: Probe = {
  name: "duplicate-edge-phi",
  rule: "phi-entries",
  byDefault: null,
  summary: "A PHI lists a predecessor twice.",
  why: "A pass that looks up one entry for a block and changes it leaves the other behind, which the verifier rejects.",
  broken: { ir: example("i1 %c, label %join, label %join", "[ %x, %entry ], [ %x, %entry ]") },
  mended: { ir: example("label %join", "[ %x, %entry ]") },
  survey: (budget) =>
    functionSurvey((facts) => somePhi(facts, (phi) => repeatedEntries(phi).length > 0), candidatesIn, budget),
};

function* candidatesIn(fn: IrFunction): Iterable<Candidate> {
  for (const block of fn.blocks()) {
    // Every PHI of a block has the same edges, so the first speaks for all.
    const [phi] = block.phis();
    const [entries] = phi === undefined ? [] : repeatedEntries(phi);
    if (entries === undefined) continue;
    const [first, second] = entries;
    const from = phi.incomingBlocks[first.index];
    const { terminator } = from;
    // The copy needs a place between the input and the edge.
    if (terminator === null || terminator === first.value || terminator.isExceptionPad) continue;
    const copy = `%${fn.locals.unusedName("copy", fn.module.editor.journal).text}`;
    const copying = `insert before ${terminator} ${copy} = freeze ${phi.type} ${spellOperand(first.value)}`;
    yield {
      plans: [
        {
          witness: [copying, `set-operand ${phi} ${first.index} to ${copy}`],
          remedy: [copying, `set-incoming ${phi} from ${from} to ${copy}`],
        },
      ],
      explain: () => ({
        message: `a pass that changes only the first entry for ${describe(from)} would give ${describe(phi)} two different inputs from it`,
        span: spanOfUse(second),
        label: `the second entry for ${describe(from)}`,
        related: [{ span: spanOfUse(first), label: "the first" }],
        help: "change all of a block's entries together, as setIncomingValueForBlock does",
      }),
    };
  }
}
