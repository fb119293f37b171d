import type { Diagnostic } from "../ir/diagnostic";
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
  /** More warnings than this fail the run. */
  readonly maxWarnings?: number;
  /** What each step of a script did, when that was asked for. */
  readonly trace?: readonly TraceStep[];
}

export function summarize({ files, diagnostics }: Report): Summary {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  return { files: files.length, errors, warnings: diagnostics.length - errors };
}

export function fails(report: Report): boolean {
  const { errors, warnings } = summarize(report);
  return errors > 0 || warnings > (report.maxWarnings ?? warnings);
}
