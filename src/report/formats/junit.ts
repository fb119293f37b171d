import type { Diagnostic } from "../../source/diagnostic";
import { isError } from "../../source/fault";
import { inert } from "../../source/terminal-text";
import { type FormatContext, PLAIN } from "../format";
import { hasTooManyWarnings, type Report, type Unchecked } from "../report";
import { headline, nameOf } from "../sentences";
import { findingLines } from "../text/finding";

/** For test dashboards: a suite for each file and a case for each finding. A case fails if it fails the run. */
export function* format(report: Report, context: FormatContext): Iterable<string> {
  const { files, diagnostics, unchecked = [], hidden = [] } = report;
  const withHidden = new Set(hidden.map(({ file }) => file));
  const missed = new Set(unchecked.map(({ file }) => file));
  const warningsFail = hasTooManyWarnings(report);
  const isFailure = (diagnostic: Diagnostic): boolean => warningsFail || isError(diagnostic);
  const suites = new Map<string, number[]>(
    [...files.filter((file) => !missed.has(file)), ...diagnostics.map(({ file }) => file)].map((file) => [file, []]),
  );
  for (const [index, { file }] of diagnostics.entries()) suites.get(file)?.push(index);
  const clean = [...suites.values()].filter((indices) => indices.length === 0).length;
  const tests = diagnostics.length + clean + unchecked.length;
  const totals = { tests, failures: diagnostics.filter(isFailure).length, errors: unchecked.length };
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes({ name: "irlint", ...totals })}>\n`;
  for (const [file, indices] of suites) {
    const failures = indices.filter((index) => isFailure(diagnostics[index])).length;
    yield `  <testsuite${attributes({ name: file, tests: indices.length || 1, failures, errors: 0 })}>\n`;
    const name = withHidden.has(file) ? "no errors" : "no findings";
    if (indices.length === 0) yield `    <testcase${attributes({ name, classname: file, file })}/>\n`;
    for (const index of indices) {
      const diagnostic = diagnostics[index];
      yield testCase(
        diagnostic,
        findingLines(diagnostic, index, { ...context, palette: PLAIN }),
        isFailure(diagnostic),
      );
    }
    yield "  </testsuite>\n";
  }
  yield* unchecked.map(uncheckedSuite);
  yield "</testsuites>\n";
}

function uncheckedSuite({ file, reason }: Unchecked): string {
  const suite = attributes({ name: file, tests: 1, failures: 0, errors: 1 });
  const test = attributes({ name: "not checked", classname: file, file });
  const error = `<error${attributes({ message: reason })}/>`;
  return `  <testsuite${suite}>\n    <testcase${test}>\n      ${error}\n    </testcase>\n  </testsuite>\n`;
}

function testCase(diagnostic: Diagnostic, lines: Iterable<string>, isFailure: boolean): string {
  const { file, line, column, severity } = diagnostic;
  const name = `${nameOf(diagnostic)} at ${line}:${column}`;
  const text = Array.from(lines, escapeXml).join("\n");
  const outcome = isFailure
    ? `<failure${attributes({ message: headline(diagnostic), type: severity })}>${text}</failure>`
    : `<system-out>${text}</system-out>`;
  return `    <testcase${attributes({ name, classname: file, file, line })}>\n      ${outcome}\n    </testcase>\n`;
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`)
    .join("");
}

function escapeXml(text: string): string {
  return inert(text).replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
