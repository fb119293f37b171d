import type { FunctionFacts } from "../analysis/function-facts";
import type { Fault } from "../ir/fault";
import type { Module } from "../ir/module";

/** A module and, for what only edits can show, the script to run on it. Tests run each one. */
export interface Example {
  readonly ir: string;
  readonly steps?: readonly string[];
}

/** The one source of `irlint explain`, the pages under docs/ and the SARIF metadata. */
export interface Documented {
  readonly name: string;
  /** What it detects, in one sentence. */
  readonly summary: string;
  /** Why that matters, in one sentence. */
  readonly why: string;
  /** Left out only where no short text can raise the rule. */
  readonly broken?: Example;
  readonly mended?: Example;
}

export type Report = (fault: Omit<Fault, "rule">) => void;

/** The part of a rule that runs. A user's own rule needs no more than this. */
export interface Check {
  readonly name: string;
  /** Skips the checks on IR as written, because text cannot break the rule unseen by the parser. */
  readonly onlyAfterEdits?: boolean;
  /** A `subject` lets a fault be blamed on the right step even if its message changes. */
  checkFunction?(facts: FunctionFacts, report: Report): void;
  checkModule?(module: Module, report: Report): void;
}

/** A rule with no check is one that the parser or an edit raises where it happens. */
export interface Rule extends Documented, Check {}
