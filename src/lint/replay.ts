import type { Step } from "../ir/edit/step";
import type { Module } from "../ir/module";
import { RULES } from "../rules";
import { runSimulation } from "../simulation/run";
import { runSteps, type Script } from "../simulation/script/run";
import { type Fault, isError } from "../source/fault";
import type { Source } from "../source/source";
import { parseModule } from "../text/parse";
import { type CheckSettings, checkWhole, inOrderOfPlace } from "./check-source";

export interface ScriptResult {
  /** After the edits. Null if the text does not parse, and then no step has run. */
  readonly module: Module | null;
  /** The errors of the text in order of place, then the faults of the edits in order of step. */
  readonly faults: readonly Fault[];
  readonly steps: readonly Step[];
}

/** Parses a module and runs a script on it. Throws a `ScriptError` at a step it cannot read. */
export function replay(source: Source, script: Script, { incomplete, extraRules = [] }: CheckSettings): ScriptResult {
  const { module, faults: ofText } = parseModule(source, { incomplete });
  if (ofText.length > 0) return { module: null, faults: inOrderOfPlace([...ofText, ...checkWhole(module)]), steps: [] };
  const rules = [...RULES, ...extraRules];
  const { faults, steps } = runSimulation(module, () => runSteps(module, script), { rules, commit: true });
  // A script may be there to mend the module, so a fault of the text counts only if it is still there.
  const blamed = new Set(faults.map(({ subject }) => subject));
  const remaining = checkWhole(module).filter((fault) => isError(fault) && !blamed.has(fault.subject));
  return { module, faults: [...inOrderOfPlace(remaining), ...faults], steps };
}
