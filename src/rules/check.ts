import type { FunctionFacts } from "../analysis/function-facts";
import type { Module } from "../ir/module";
import type { Fault } from "../source/fault";

/** What a rule of the user's own reports. It needs a `span`, or a `subject` that is a value or a use. */
export type Finding = Omit<Fault, "rule" | "span"> & Partial<Pick<Fault, "span">>;

export type ReportFault = (finding: Finding) => void;

/** A rule of the user's own. */
export interface Check {
  readonly name: string;
  /** A `subject` lets a fault be blamed on the right step even if its message changes. */
  checkFunction?(facts: FunctionFacts, report: ReportFault): void;
  checkModule?(module: Module, report: ReportFault): void;
}
