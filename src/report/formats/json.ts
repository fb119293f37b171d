import { jsonArray, jsonText } from "../../source/terminal-text";
import { type Report, summarize } from "../report";

/** For programs: the diagnostics as the library gives them. */
export function* format(report: Report): Iterable<string> {
  yield '{"diagnostics":';
  yield* jsonArray(report.diagnostics);
  yield `,"summary":${jsonText(summarize(report))}`;
  if (report.unchecked?.length) yield `,"unchecked":${jsonText(report.unchecked)}`;
  if (report.omissions?.length) yield `,"omissions":${jsonText(report.omissions)}`;
  if (report.next) yield `,"next":${jsonText(report.next)}`;
  if (report.releaseLimits?.length) yield `,"releaseLimits":${jsonText(report.releaseLimits)}`;
  if (report.trace !== undefined) {
    yield ',"trace":';
    yield* jsonArray(report.trace);
  }
  yield "}\n";
}
