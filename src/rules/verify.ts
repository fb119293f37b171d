import { FunctionFacts } from "../analysis/function-facts";
import type { IrFunction } from "../ir/global";
import type { Module } from "../ir/module";
import { type Fault, inOrderOfPlace, isError, type RuleName } from "../source/fault";
import { type Bodies, keptBodies } from "../text/bodies";
import { RULES } from "./index";
import type { Check, ReportFault } from "./rule";

/** The rules that text can break. The others need an edit. */
export const TEXT_RULES = RULES.filter((rule) => !rule.onlyAfterEdits);

/** Judges the graph by a set of rules, and gathers their faults in one list. Every check of irlint goes through it. */
export class Verifier {
  readonly faults: Fault[] = [];
  private readonly checks: readonly { readonly rule: Check; readonly report: ReportFault }[];

  constructor(rules: readonly Check[]) {
    // A rule of the user's own has a name of its own, which only passes through.
    this.checks = rules.map((rule) => ({
      rule,
      report: (fault) => this.faults.push({ rule: rule.name as RuleName, ...fault }),
    }));
  }

  /** Returns the function's analyses, or null if it has an error. */
  checkFunction(fn: IrFunction): FunctionFacts | null {
    const { faults } = this;
    const known = faults.length;
    const facts = new FunctionFacts(fn);
    for (const { rule, report } of this.checks) rule.checkFunction?.(facts, report);
    // An edit may have brought the text here from another function.
    for (let at = known; at < faults.length; at++) faults[at] = { ...faults[at], function: String(fn) };
    return faults.length > known && faults.slice(known).some(isError) ? null : facts;
  }

  checkModule(module: Module): void {
    for (const { rule, report } of this.checks) rule.checkModule?.(module, report);
  }
}

/** The faults of the text and of the graph, in order of place. `see` is shown each function, up to the first error. */
export function verifyBodies(
  bodies: Bodies,
  rules: readonly Check[] = TEXT_RULES,
  see?: (facts: FunctionFacts) => void,
): Fault[] {
  const verifier = new Verifier(rules);
  let isValid = true;
  const ofText = bodies.visit((fn, isTextSound) => {
    const facts = verifier.checkFunction(fn);
    isValid &&= isTextSound && facts !== null;
    if (isValid && facts !== null) see?.(facts);
  });
  verifier.checkModule(bodies.module);
  return inOrderOfPlace([...ofText, ...verifier.faults]);
}

/** The faults of a module that is all in memory, as it is now. */
export function verifyModule(module: Module, rules?: readonly Check[]): Fault[] {
  return verifyBodies(
    keptBodies({ module, faults: [], functions: module.functions().filter(({ isDefinition }) => isDefinition) }),
    rules,
  );
}
