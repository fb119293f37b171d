import type { Diagnostic } from "../ir/diagnostic";
import { isError } from "../ir/fault";
import type { TraceStep } from "../simulation/trace";

export interface Summary {
  readonly files: number;
  readonly errors: number;
  readonly warnings: number;
}

/** Everything that a format may show about one run of a command. */
export interface Report {
  /** The files that were checked, clean ones too, as given. */
  readonly files: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  /** More warnings than this fail the run. Infinite if the command has `--max-warnings` and it was not given. */
  readonly maxWarnings?: number;
  /** What each step of a script did, when that was asked for. */
  readonly trace?: readonly TraceStep[];
}

export function summarize({ files, diagnostics }: Report): Summary {
  const errors = diagnostics.filter(isError).length;
  return { files: files.length, errors, warnings: diagnostics.length - errors };
}

export function fails(report: Report): boolean {
  const { errors, warnings } = summarize(report);
  return errors > 0 || warnings > (report.maxWarnings ?? warnings);
}

/** The first `limit` findings, errors before warnings, so that a cap never hides an error behind a warning. */
export function mostSevere(diagnostics: readonly Diagnostic[], limit: number): Set<Diagnostic> {
  const warnings = diagnostics.filter((diagnostic) => !isError(diagnostic));
  return new Set(diagnostics.filter(isError).concat(warnings).slice(0, limit));
}
