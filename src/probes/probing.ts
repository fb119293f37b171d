import { describe } from "../ir/describe";
import type { Module } from "../ir/module";
import { RULES } from "../rules";
import { runSteps, scriptOf } from "../simulation/script/run";
import { type Fault, inWrittenText } from "../source/fault";
import type { Bodies } from "../text/bodies";
import { Budget, probeLimit } from "./budget";
import type { Candidate, Probe, Survey } from "./probe";

/** One probe at work on one module. */
export class Probing {
  readonly survey: Survey;
  private readonly budget: Budget;

  constructor(
    private readonly probe: Probe,
    private readonly isFull: boolean,
    moduleBytes: number,
  ) {
    this.budget = new Budget(moduleBytes);
    this.survey = probe.survey(this.budget, isFull);
  }

  /** A warning for each candidate that is confirmed, by default once in a function, and one more if some had to be left untried. */
  warnings(bodies: Bodies): Fault[] {
    const warnings: Fault[] = [];
    const warned = new Set<string>();
    for (const candidate of this.survey.candidates(bodies)) {
      const warning = candidate.fn && warned.has(String(candidate.fn)) ? null : this.confirm(bodies.module, candidate);
      if (warning === null) continue;
      const owner = this.isFull ? undefined : warning.span.source.functionAt(warning.span.start);
      if (owner === undefined || !warned.has(owner)) warnings.push(warning);
      if (owner !== undefined) warned.add(owner);
    }
    const { stoppedAt } = this.budget;
    if (stoppedAt === null) return warnings;
    return warnings.concat({
      rule: probeLimit.name,
      severity: "warning",
      message: `the probe ${this.probe.name} reached its limit of work at ${describe(stoppedAt)}, and left the rest untried`,
      span: stoppedAt.span,
      help: `to probe the rest, take it out with llvm-extract; --rule ${this.probe.name}=off skips the probe`,
    });
  }

  /** Runs a candidate's witness on the graph. Gives a warning only if the probe's rule fires and the remedy runs clean. */
  private confirm(module: Module, candidate: Candidate): Fault | null {
    const { probe, budget } = this;
    // Judging a structural rule checks a whole function, so only the probe's own rule is judged.
    const rules = RULES.filter((rule) => rule.name === probe.rule && !rule.onlyAfterEdits);
    const faultsOf = (steps: readonly string[]): readonly Fault[] =>
      budget.simulate(module, () => runSteps(module, scriptOf(steps, "<witness>")), rules).faults;
    for (const { witness, remedy } of candidate.plans) {
      const faults = faultsOf(witness);
      const fault = faults.find(({ rule }) => rule === probe.rule);
      if (fault === undefined || faults.some(({ rule }) => rule === "invalid-edit") || faultsOf(remedy).length > 0)
        continue;
      const worded = inWrittenText({ ...fault, ...candidate.explain(fault) });
      return {
        ...worded,
        // The subject would keep the body in memory.
        subject: undefined,
        related: worded.related?.filter(({ span }) => span.source === module.source),
        step: fault.step && { number: fault.step.number, text: fault.step.text, span: null },
        severity: "warning",
        probe: probe.name,
        witness,
        remedy,
      };
    }
    return null;
  }
}
