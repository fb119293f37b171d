import type { FunctionFacts } from "../analysis/function-facts";
import type { Module } from "../ir/module";
import type { Fault } from "../source/fault";

export type ReportFault = (fault: Omit<Fault, "rule">) => void;

/** A rule of the user's own. */
export interface Check {
  readonly name: string;
  /** A `subject` lets a fault be blamed on the right step even if its message changes. */
  checkFunction?(facts: FunctionFacts, report: ReportFault): void;
  checkModule?(module: Module, report: ReportFault): void;
}
