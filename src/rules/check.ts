import type { FunctionFacts } from "../analysis/function-facts";
import type { Fault } from "../ir/fault";
import type { Module } from "../ir/module";
import type { Check, Report } from "./rule";

/** Runs a set of rules, and gathers their faults in one list. */
export class Checker {
  readonly faults: Fault[] = [];
  private readonly checks: readonly { readonly rule: Check; readonly report: Report }[];

  constructor(rules: readonly Check[]) {
    this.checks = rules
      .filter((rule) => rule.checkFunction !== undefined || rule.checkModule !== undefined)
      .map((rule) => ({ rule, report: (fault) => this.faults.push({ rule: rule.name, ...fault }) }));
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
