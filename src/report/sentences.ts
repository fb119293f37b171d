import type { Diagnostic, Omission, Place } from "../source/diagnostic";
import { nameReleases } from "../source/releases";
import { inert } from "../source/terminal-text";
import { clip, plural } from "../source/wording";
import type { FormatContext } from "./format";
import { comparedNothing, fails, type Report, type Summary, summarize } from "./report";

/** What `--rule` and `explain` call a finding: its probe, or else its rule. */
export function nameOf({ probe, rule }: Diagnostic): string {
  return probe ?? rule;
}

export function placeName({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}

/** "in @f, from main.c:3:9", or as much of that as is known. */
export function whereabouts({ function: owner, debugLocation: from }: Diagnostic): string {
  const place = from && [clip(from.file), from.line, from.column].filter((part) => part !== undefined).join(":");
  return [owner && `in ${clip(owner)}`, place && `from ${place}`].filter(Boolean).join(", ");
}

/** The message, with what a format that has no room for notes must not lose: where it is, and who is to blame. */
export function headline(diagnostic: Diagnostic): string {
  const { message, pass, step, edit, witness } = diagnostic;
  const isOwnEdit = pass === undefined && step !== undefined && witness === undefined;
  const notes = [
    whereabouts(
      [" in ", " on "].some((word) => message.includes(word + diagnostic.function))
        ? { ...diagnostic, function: undefined }
        : diagnostic,
    ),
    pass !== undefined && !message.includes(pass) && `after ${pass}`,
    isOwnEdit && `step ${step}: ${edit}`,
  ];
  return [message, ...notes.flatMap((note) => (note ? `(${note})` : []))].join(" ");
}

/** "2 errors and 1 warning" */
export function countsOf({ errors, warnings }: Omit<Summary, "files">): string {
  const counts = [errors > 0 && plural(errors, "error"), warnings > 0 && plural(warnings, "warning")];
  return counts.filter(Boolean).join(" and ") || "no findings";
}

/** The counts, and what `--max-warnings` makes of them. */
export function summaryLine(report: Report): string {
  const summary = summarize(report);
  const { maxWarnings, unchecked = [], hidden = [] } = report;
  const missed = unchecked.length > 0 ? `; ${plural(unchecked.length, "input")} could not be checked` : "";
  if (comparedNothing(report)) return "no function could be compared";
  const counts = `${countsOf(summary)} in ${plural(summary.files, "file")}${missed}${comparisonOf(report)}`;
  if (hidden.length > 0) return `${counts}; --quiet hides the ${hidden.length === 1 ? "warning" : "warnings"}`;
  if (maxWarnings === undefined || summary.warnings === 0) return counts;
  if (summary.warnings > maxWarnings) return `${counts}; --max-warnings allows ${maxWarnings}`;
  return summary.errors > 0 ? counts : `${counts}; warnings pass, and --max-warnings 0 fails on them`;
}

function comparisonOf({ compared, diagnostics }: Report): string {
  if (compared === undefined) return "";
  const isClean = compared > 0 && !diagnostics.some(({ rule }) => rule === "changed-meaning");
  return `; compared ${plural(compared, "function")}${isClean ? " on some inputs, which is no proof" : ""}`;
}

export function omissionLine({ file, line, message }: Omission): string {
  return `${file}:${line}: note: ${message}`;
}

/** The end of the text format, which is all of it for a report with no finding and no trace. */
export function* closingLines(report: Report, { palette }: FormatContext): Iterable<string> {
  for (const omission of report.omissions ?? []) yield `${inert(omissionLine(omission))}\n`;
  for (const line of releaseLines(report)) yield `${inert(line)}\n`;
  yield `${(fails(report) || comparedNothing(report) ? palette.error : palette.strong)(summaryLine(report))}\n`;
}

const MAX_RELEASE_LINES = 5;

/** Which releases accept each module that a current one rejects, where no warning says so. */
function releaseLines({ releaseLimits: all = [], diagnostics }: Report): string[] {
  const warned = new Set(diagnostics.filter(({ rule }) => rule === "release-limit").map(({ file }) => file));
  const releaseLimits = all.filter(({ file }) => !warned.has(file));
  const lines = releaseLimits
    .slice(0, MAX_RELEASE_LINES)
    .map(
      ({ file, accepting, line, message }) =>
        `${file} is valid only in ${nameReleases(accepting)}; line ${line}: ${message}`,
    );
  const more = releaseLimits.length - lines.length;
  return more === 0 ? lines : [...lines, `${plural(more, "more file")} like that; --format json lists all`];
}
