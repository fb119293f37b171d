import type { RuleName } from "./fault";

/** A module and, for what only edits can show, the script to run on it. Tests run each one. */
export interface Example {
  readonly ir: string;
  readonly steps?: readonly string[];
  /** The steps are run with `--keep-meaning`. */
  readonly keepsMeaning?: boolean;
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

export interface RuleDoc extends Documented {
  readonly name: RuleName;
}
