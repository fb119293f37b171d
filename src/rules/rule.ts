import type { FunctionFacts } from "../analysis/function-facts";
import type { Module } from "../ir/module";
import type { RuleDoc } from "../source/documentation";
import type { Fault } from "../source/fault";

export type ReportFault = (fault: Omit<Fault, "rule">) => void;

/** The part of a rule that runs. A user's own rule needs no more than this. */
export interface Check {
  readonly name: string;
  /** A `subject` lets a fault be blamed on the right step even if its message changes. */
  checkFunction?(facts: FunctionFacts, report: ReportFault): void;
  checkModule?(module: Module, report: ReportFault): void;
}

/** An invariant of the graph, with its documentation. */
export interface Rule extends RuleDoc, Omit<Check, "name"> {
  /** No text can break it, so a module as written need not be checked. */
  readonly onlyAfterEdits?: boolean;
  /** LLVM's parser rejects text that breaks it, so no command or program is given such a module. */
  readonly stopsParser?: boolean;
}
