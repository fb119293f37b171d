import type { Step } from "../ir/edit/step";
import type { Module } from "../ir/module";
import { RULES } from "../rules";
import { verifyModule } from "../rules/verify";
import { runSimulation, type Simulation, type SimulationSettings } from "../simulation/run";
import { runSteps, type Script } from "../simulation/script/run";
import { type Fault, isError } from "../source/fault";
import type { Source } from "../source/source";
import type { CheckSettings } from "./check-source";
import { readModule } from "./load";

export interface ScriptResult extends Pick<Simulation<void>, "coverage"> {
  /** After the edits. Null if the text does not parse, and then no step has run. */
  readonly module: Module | null;
  /** The errors of the text in order of place, then the faults of the edits in order of step. */
  readonly faults: readonly Fault[];
  readonly steps: readonly Step[];
}

/** Parses a module and runs a script on it. Throws a `ScriptError` at a step it cannot read. */
export function replay(
  source: Source,
  script: Script,
  settings: CheckSettings,
  compare?: SimulationSettings["compare"],
): ScriptResult {
  const { module, errors, parses } = readModule(source, settings);
  if (!parses) return { module: null, faults: errors, steps: [] };
  const rules = [...RULES, ...(settings.extraRules ?? [])];
  const { faults, steps, coverage } = runSimulation(module, () => runSteps(module, script), {
    rules,
    commit: true,
    compare,
  });
  // A script may be there to mend the module, so a fault of the text counts only if it is still there.
  const blamed = new Set(faults.map(({ subject }) => subject));
  const remaining = (errors.length === 0 ? [] : verifyModule(module)).filter(
    (fault) => isError(fault) && !blamed.has(fault.subject),
  );
  return { module, faults: [...remaining, ...faults], steps, coverage };
}
