import type { Diagnostic } from "../../source/diagnostic";
import type { Severity } from "../../source/fault";
import { inert } from "../../source/terminal-text";
import { PLAIN } from "../format";
import { mostSevere, type Report } from "../report";
import { repositoryPath } from "../repository-path";
import { headline, nameOf, omissionLine, placeName, summaryLine } from "../sentences";
import { shortLine } from "./short";

/** GitHub drops a step summary of more than 1 MiB. */
const MAX_SUMMARY_FINDINGS = 1000;
const MAX_SUMMARY_LINE_LENGTH = 500;

/** For GitHub Actions: one annotation a finding. */
export function* format(report: Report): Iterable<string> {
  for (const diagnostic of report.diagnostics) yield annotation(diagnostic);
  for (const { file, reason } of report.unchecked ?? []) yield command("error", file, { title: "irlint" }, [reason]);
  for (const omission of report.omissions ?? [])
    yield command("notice", omission.file, { line: omission.line, title: "irlint" }, [omissionLine(omission)]);
  yield `${summaryLine(report)}\n`;
}

/** Markdown for the job's page, since a step shows only ten annotations of each severity. */
export function stepSummary(report: Report): string {
  const { diagnostics } = report;
  const heading = `### irlint: ${summaryLine(report)}\n\n`;
  if (diagnostics.length === 0) return heading;
  // Each line starts with a place, so none can close the fence.
  const lines = mostSevere(diagnostics, MAX_SUMMARY_FINDINGS).map((index) =>
    shortLine(diagnostics[index], PLAIN).slice(0, MAX_SUMMARY_LINE_LENGTH),
  );
  const rest = diagnostics.length - lines.length;
  return `${heading}~~~text\n${lines.join("\n")}\n~~~\n\n${rest > 0 ? `The log has ${rest} more.\n\n` : ""}`;
}

function annotation(diagnostic: Diagnostic): string {
  const { file, line, endLine, column, endColumn, severity, related, help, witness, remedy, caveat } = diagnostic;
  const columns = line === endLine && { col: column, endColumn };
  const properties = { line, endLine, ...columns, title: `irlint (${nameOf(diagnostic)})` };
  // The log hides the properties, so the message repeats the place.
  const lines = [
    `${placeName(diagnostic)}: ${headline(diagnostic)}`,
    ...related.map((place) => `${placeName(place)}: ${place.label}`),
    ...Object.entries({ help, witness: witness?.join("; "), remedy: remedy?.join("; "), caveat }).flatMap(
      ([kind, text]) => (text ? [`${kind}: ${text}`] : []),
    ),
  ];
  return command(severity, file, properties, lines);
}

function command(severity: Severity | "notice", file: string, properties: object, lines: readonly string[]): string {
  const pairs = Object.entries({ file: repositoryPath(file) ?? file, ...properties }).map(
    ([key, value]) => `${key}=${escapeLine(String(value)).replace(/[:,]/g, encodeURIComponent)}`,
  );
  return `::${severity} ${pairs.join(",")}::${lines.map(escapeLine).join("%0A")}\n`;
}

function escapeLine(text: string): string {
  return inert(text).replaceAll("%", "%25");
}
