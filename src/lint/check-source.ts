import { FunctionFacts } from "../analysis/function-facts";
import { type Fault, isError } from "../ir/fault";
import type { Module } from "../ir/module";
import type { Source } from "../ir/source";
import { PROBES } from "../probes";
import { confirm } from "../probes/confirm";
import type { Probe } from "../probes/probe";
import { RULES } from "../rules";
import { Checker } from "../rules/check";
import type { Check } from "../rules/rule";
import { parseModule } from "../text/parse";

/** `full` also takes the candidates that a probe leaves out by default. */
export type ProbeLevel = "off" | "default" | "full";

export interface CheckSettings {
  /** Allow undefined globals, types and metadata. */
  readonly incomplete?: boolean;
  readonly probeLevel?: (probe: Probe) => ProbeLevel;
  /** Rules to run beside the built-in ones. They see a module that keeps its bodies. */
  readonly extraRules?: readonly Check[];
}

const TEXT_RULES = RULES.filter((rule) => !rule.onlyAfterEdits);

/** Checks one module as written and, if it has no error, probes it. The faults are in order of place. */
export function checkSource(source: Source, settings: CheckSettings = {}): Fault[] {
  const { incomplete = false, probeLevel = () => "default", extraRules = [] } = settings;
  const checker = new Checker(TEXT_RULES);
  const probes = PROBES.filter((probe) => probeLevel(probe) !== "off");
  const surveys = probes.map((probe) => probe.survey(probeLevel(probe) === "full"));
  let isValid = true;
  const parsed = parseModule(source, {
    incomplete,
    visitAndDrop(fn, isTextSound) {
      const facts = new FunctionFacts(fn);
      const known = checker.faults.length;
      checker.checkFunction(facts);
      isValid &&= isTextSound && (checker.faults.length === known || !checker.faults.slice(known).some(isError));
      if (isValid) for (const survey of surveys) survey.visit(facts);
    },
  });
  checker.checkModule(parsed.module);
  let faults = [...parsed.faults, ...checker.faults];
  if (!faults.some(isError)) {
    for (const [index, probe] of probes.entries()) {
      for (const candidate of surveys[index].candidates(parsed)) {
        const warning = confirm(parsed.module, probe, candidate);
        if (warning !== null) faults.push(warning);
      }
    }
  }
  if (extraRules.length > 0 && parsed.faults.length === 0) {
    faults = faults.concat(checkWhole(parseModule(source, { incomplete }).module, extraRules));
  }
  return inOrderOfPlace(faults);
}

/** Checks a module that has all its bodies. */
export function checkWhole(module: Module, rules: readonly Check[] = TEXT_RULES): Fault[] {
  const checker = new Checker(rules);
  for (const fn of module.functions()) if (fn.first !== null) checker.checkFunction(new FunctionFacts(fn));
  checker.checkModule(module);
  return checker.faults;
}

export function inOrderOfPlace(faults: readonly Fault[]): Fault[] {
  return faults.toSorted((first, second) => first.span.start - second.span.start);
}
