import type { TraceStep } from "../simulation/run";
import type { Diagnostic, NextCommand, Omission } from "../source/diagnostic";
import { isError } from "../source/fault";
import type { ReleaseLimit } from "../source/restrictions";

export interface Summary {
  readonly files: number;
  readonly errors: number;
  readonly warnings: number;
  readonly compared?: number;
}

/** An input that could not be read, or is past a limit. */
export interface Unchecked {
  readonly file: string;
  /** A sentence that names the file. */
  readonly reason: string;
}

/** Everything that a format may show about one run of a command. */
export interface Report {
  /** The files that were checked, clean ones too, as given. */
  readonly files: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  /** The warnings that `--quiet` keeps out of `diagnostics`. They are still counted. */
  readonly hidden?: readonly Diagnostic[];
  /** So that a report which is read apart from the exit code does not look clean. */
  readonly unchecked?: readonly Unchecked[];
  /** The valid modules that a current LLVM would reject. */
  readonly releaseLimits?: readonly ReleaseLimit[];
  readonly omissions?: readonly Omission[];
  /** Where meanings were compared: how many functions some input gave a verdict on. */
  readonly compared?: number;
  readonly next?: NextCommand;
  /** More warnings than this fail the run. Infinite if the command has `--max-warnings` and it was not given. */
  readonly maxWarnings?: number;
  /** What each step of a script did, when that was asked for. */
  readonly trace?: readonly TraceStep[];
}

export function summarize({ files, diagnostics, hidden = [], compared }: Report): Summary {
  const errors = diagnostics.filter(isError).length;
  return {
    files: files.length,
    errors,
    warnings: diagnostics.length + hidden.length - errors,
    ...(compared !== undefined && { compared }),
  };
}

export function hasTooManyWarnings(report: Report): boolean {
  return summarize(report).warnings > (report.maxWarnings ?? Number.POSITIVE_INFINITY);
}

export function withWarningsHidden(report: Report): Report {
  const { diagnostics } = report;
  return { ...report, diagnostics: diagnostics.filter(isError), hidden: diagnostics.filter((one) => !isError(one)) };
}

/** A comparison that had no verdict at all must not look like one that found nothing. */
export function comparedNothing(report: Report): boolean {
  return report.compared === 0 && !fails(report);
}

export function fails(report: Report): boolean {
  return report.diagnostics.some(isError) || hasTooManyWarnings(report);
}

/** The indices of at most `limit` findings, in order. Errors are chosen first, so that no warning hides one. */
export function mostSevere(diagnostics: readonly Diagnostic[], limit: number): number[] {
  const rank = (index: number): number => (isError(diagnostics[index]) ? 0 : 1);
  const chosen = [...diagnostics.keys()].sort((first, second) => rank(first) - rank(second)).slice(0, limit);
  return chosen.sort((first, second) => first - second);
}
