import type { Fault } from "../ir/fault";
import type { Module } from "../ir/module";
import { RULES } from "../rules";
import { runSteps, scriptOf } from "../script/run";
import { runSimulation } from "../simulation/simulate";
import type { Candidate, Probe } from "./probe";

/** Runs a candidate's witness on the graph. Gives a warning only if the probe's rule fires and the remedy runs clean. */
export function confirm(module: Module, probe: Probe, candidate: Candidate): Fault | null {
  // Judging a structural rule checks a whole function, so only the probe's own rule is judged.
  const rules = RULES.filter((rule) => rule.name === probe.rule && rule.checkFunction && !rule.onlyAfterEdits);
  const faultsOf = (steps: readonly string[]): readonly Fault[] =>
    runSimulation(module, () => runSteps(module, scriptOf(steps, "<witness>")), { rules }).faults;
  for (const { witness, remedy } of candidate.plans) {
    const faults = faultsOf(witness);
    const fault = faults.find(({ rule }) => rule === probe.rule);
    if (fault === undefined || faults.some(({ rule }) => rule === "invalid-edit") || faultsOf(remedy).length > 0)
      continue;
    const related = fault.related?.filter(({ span }) => span.source === module.source);
    const step = fault.step && { number: fault.step.number, text: fault.step.text, span: null };
    return {
      ...fault,
      // It would keep the body in memory.
      subject: undefined,
      related,
      step,
      ...candidate.explain(fault),
      severity: "warning",
      probe: probe.name,
      witness,
      remedy,
    };
  }
  return null;
}
