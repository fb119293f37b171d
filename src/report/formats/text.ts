import { shellCommand } from "../../invocation/quote";
import type { TraceStep } from "../../simulation/run";
import type { NextCommand } from "../../source/diagnostic";
import { isError } from "../../source/fault";
import { inert } from "../../source/terminal-text";
import { clip, listOf } from "../../source/wording";
import type { FormatContext, Palette } from "../format";
import { mostSevere, type Report } from "../report";
import { closingLines, countsOf } from "../sentences";
import { findingLines } from "../text/finding";

const MAX_FINDINGS = 50;

/** For people: each finding with its excerpt, then a summary. */
export function* format(report: Report, context: FormatContext): Iterable<string> {
  const { palette } = context;
  const { diagnostics, trace = [] } = report;
  const shown = mostSevere(diagnostics, MAX_FINDINGS);
  const hidden = diagnostics.filter((_, index) => !shown.includes(index));
  yield* traceLines(trace, palette);
  for (const index of shown) yield `${[...findingLines(diagnostics[index], index, context)].join("\n")}\n\n`;
  if (hidden.length > 0) {
    const errors = hidden.filter(isError).length;
    yield `${countsOf({ errors, warnings: hidden.length - errors })} not shown; --format short lists all\n`;
  }
  yield* closingLines(report, context);
  if (report.next) yield* nextLines(report.next, context);
}

function* nextLines({ command, message, leftOut }: NextCommand, { palette, program }: FormatContext): Iterable<string> {
  yield "\n";
  const options = inert(listOf(leftOut.map(clip)));
  if (leftOut.length > 0) yield `note: left out as not known to be safe: ${options}; add what you trust and need\n`;
  yield `${palette.strong("next")}: ${inert(message)}:\n`;
  yield `  ${shellCommand(program[0] === "npx" ? ["npx", ...command] : command)}\n`;
}

function* traceLines(trace: readonly TraceStep[], { frame, strong }: Palette): Iterable<string> {
  for (const { step, edit, events } of trace) {
    yield `${frame(`step ${step}`)}${strong(`: ${inert(edit)}`)}\n`;
    for (const event of events) yield `  ${inert(event)}\n`;
  }
  if (trace.length > 0) yield "\n";
}
