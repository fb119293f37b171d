import type { FunctionFacts } from "../analysis/function-facts";
import type { Module } from "../ir/module";
import type { Fault, RuleName } from "../source/fault";
import type { Check, ReportFault } from "./rule";

/** Runs a set of rules, and gathers their faults in one list. */
export class Checker {
  readonly faults: Fault[] = [];
  private readonly checks: readonly { readonly rule: Check; readonly report: ReportFault }[];

  constructor(rules: readonly Check[]) {
    // A rule of the user's own has a name of its own, which only passes through.
    this.checks = rules
      .filter((rule) => rule.checkFunction !== undefined || rule.checkModule !== undefined)
      .map((rule) => ({ rule, report: (fault) => this.faults.push({ rule: rule.name as RuleName, ...fault }) }));
  }

  checkFunction(facts: FunctionFacts): void {
    const { faults } = this;
    const known = faults.length;
    for (const { rule, report } of this.checks) rule.checkFunction?.(facts, report);
    // An edit may have brought the text here from another function.
    for (let at = known; at < faults.length; at++) faults[at] = { ...faults[at], function: String(facts.fn) };
  }

  checkModule(module: Module): void {
    for (const { rule, report } of this.checks) rule.checkModule?.(module, report);
  }
}
