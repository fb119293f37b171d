import { FunctionFacts } from "../analysis/function-facts";
import type { Module } from "../ir/module";
import { PROBES } from "../probes";
import type { Probe } from "../probes/probe";
import { Probing } from "../probes/probing";
import { RULES } from "../rules";
import type { Check } from "../rules/rule";
import { Checker } from "../rules/verify";
import { type Fault, isError } from "../source/fault";
import type { Source } from "../source/source";
import { parseModule } from "../text/parse";

/** `full` also takes the candidates that a probe leaves out by default. */
export type ProbeLevel = "off" | "default" | "full";

export interface CheckSettings {
  /** Allow undefined globals, types and metadata. */
  readonly incomplete?: boolean;
  /** LLVM printed the text. */
  readonly isPrinted?: boolean;
  readonly probeLevel?: (probe: Probe) => ProbeLevel;
  /** Rules to run beside the built-in ones. They see a module that keeps its bodies. */
  readonly extraRules?: readonly Check[];
}

const TEXT_RULES = RULES.filter((rule) => !rule.onlyAfterEdits);

/** Checks one module as written and, if it has no error, probes it. The faults are in order of place. */
export function checkSource(source: Source, settings: CheckSettings = {}): Fault[] {
  const { incomplete = false, isPrinted, probeLevel = () => "default", extraRules = [] } = settings;
  const checker = new Checker(TEXT_RULES);
  const probes = PROBES.filter((probe) => probeLevel(probe) !== "off");
  const probings = probes.map((probe) => new Probing(probe, probeLevel(probe) === "full", source.bytes.length));
  let isValid = true;
  const parsed = parseModule(source, {
    incomplete,
    isPrinted,
    visitAndDrop(fn, isTextSound) {
      const facts = new FunctionFacts(fn);
      const known = checker.faults.length;
      checker.checkFunction(facts);
      isValid &&= isTextSound && (checker.faults.length === known || !checker.faults.slice(known).some(isError));
      if (isValid) for (const { survey } of probings) survey.visit(facts);
    },
  });
  checker.checkModule(parsed.module);
  let faults = [...parsed.faults, ...checker.faults];
  if (!faults.some(isError)) faults = faults.concat(probings.flatMap((probing) => probing.warnings(parsed)));
  if (extraRules.length > 0 && parsed.faults.length === 0) {
    faults = faults.concat(checkWhole(parseModule(source, { incomplete, isPrinted }).module, extraRules));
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
