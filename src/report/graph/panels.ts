import { Constant } from "../../ir/constant";
import type { ReadOptions } from "../../ir/dialect";
import type { ValueHandle } from "../../ir/handles";
import type { Module } from "../../ir/module";
import type { Value } from "../../ir/value";
import { checkSource } from "../../lint/check-source";
import { RULES } from "../../rules";
import { verifyModule } from "../../rules/verify";
import { runSimulation } from "../../simulation/run";
import { runSteps, type Script, scriptOf } from "../../simulation/script/run";
import { InputError, LookupError } from "../../source/errors";
import type { Fault } from "../../source/fault";
import { listOf, plural } from "../../source/wording";
import { Labels } from "./labels";
import { Breakage, isDrawn, isRemoved, Neighbourhood } from "./neighbourhood";
import { type Panel, type Scene, toPanel } from "./panel";

const MAX_REPLACEMENTS = 2;

/** The picture of one value as the module stands. */
export function panelOf(module: Module, reference: string): Panel {
  const value = module.value(reference);
  return toPanel(String(value), sceneOf(value, verifyModule(module)));
}

/** Runs the script, and gives the pictures before and after. A value that the script creates has only the second. */
export function panelsAround(module: Module, reference: string, script: Script): Panel[] {
  const before = isDefined(module, reference) ? sceneOf(module.value(reference), verifyModule(module)) : null;
  const panels = before === null ? [] : [toPanel(`${module.value(reference)}, before`, before)];
  const earlierUses = before?.shown.uses().map((use) => ({ use, value: use.value })) ?? [];

  const handles = new Map<string, ValueHandle>();
  const { faults } = runSimulation(module, () => runSteps(module, script, handles), { rules: RULES, commit: true });
  const value = module.value(reference);
  const blamed = new Set(faults.map(({ subject }) => subject));
  const after = sceneOf(value, [...faults, ...verifyModule(module).filter(({ subject }) => !blamed.has(subject))]);
  // What was drawn before stays, with whatever has taken its place, so that the two can be compared.
  for (const earlier of before?.shown.values ?? []) {
    if (!(earlier instanceof Constant && isRemoved(earlier))) after.shown.values.add(earlier);
  }
  const moved = earlierUses.filter(({ use, value: old }) => use.value !== old && !isRemoved(use.user));
  const replacements = new Set(moved.filter(({ value: old }) => old === value).map(({ use }) => use.value));
  after.shown.addInputs(moved.map(({ use }) => use));
  for (const centre of [...replacements].filter(isDrawn).slice(0, MAX_REPLACEMENTS)) after.shown.addCentre(centre);
  const title = `${value}, after ${plural(script.length, "step")}${faults.length === 0 ? " that broke nothing" : ""}`;
  return [...panels, toPanel(title, { ...after, handles: [...handles.values()] })];
}

function sceneOf(value: Value, faults: readonly Fault[]): Scene {
  const breakage = new Breakage(faults);
  const shown = new Neighbourhood(breakage);
  shown.addCentre(value);
  return { shown, breakage, labels: new Labels(value.module), handles: [] };
}

function isDefined(module: Module, reference: string): boolean {
  try {
    module.value(reference);
    return true;
  } catch (error) {
    if (error instanceof LookupError) return false;
    throw error;
  }
}

/** The witness or remedy of the first probe warning that is about the value, or else has it in a step. */
export function probeScript(value: Value, which: "witness" | "remedy", { incomplete, llvm }: ReadOptions): Script {
  const name = String(value);
  const others = new Set<string>();
  // The warnings that a plain check shows come first.
  for (const level of ["default", "full"] as const) {
    const faults = checkSource(value.module.source, { incomplete, llvm, probeLevel: () => level });
    const warnings = faults.filter(({ probe }) => probe !== undefined);
    const warning =
      warnings.find((fault) => fault.value === name) ??
      warnings.find(({ witness }) => witness?.some((step) => `${step} `.includes(` ${name} `)));
    if (warning?.[which] !== undefined) return scriptOf(warning[which], `<${which}>`);
    for (const other of warnings) if (other.value !== undefined) others.add(other.value);
  }
  const hint = others.size === 0 ? "" : `; there are warnings about ${listOf([...others])}`;
  throw new InputError(`no probe warns about ${name}, so it has no ${which}${hint}`);
}
