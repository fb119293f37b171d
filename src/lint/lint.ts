import { type Diagnostic, toDiagnostic } from "../ir/diagnostic";
import type { Source } from "../ir/source";
import type { Check } from "../rules/rule";
import { toSource } from "../text/decode";
import { checkSource } from "./check-source";

export interface LintOptions {
  /** What diagnostics call the text. */
  readonly file?: string;
  /** Allow undefined globals, types and metadata, as in a dump of one function. */
  readonly incomplete?: boolean;
  /** Turn every probe fully on. */
  readonly allProbes?: boolean;
  /** Your own rules, run beside the built-in ones. */
  readonly rules?: readonly Check[];
}

export interface LintResult {
  /** In order of place. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Checks IR as written, and probes it if it is valid. Throws only a `LimitError`. */
export function lint(text: string | Uint8Array, options: LintOptions = {}): LintResult {
  return { diagnostics: lintSource(toSource(options.file ?? "<input>", text), options) };
}

export function lintSource(source: Source, { incomplete, allProbes, rules: extraRules }: LintOptions): Diagnostic[] {
  const probeLevel = allProbes ? () => "full" as const : undefined;
  return checkSource(source, { incomplete, probeLevel, extraRules }).map(toDiagnostic);
}
