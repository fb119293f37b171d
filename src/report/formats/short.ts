import type { Diagnostic } from "../../source/diagnostic";
import { inert } from "../../source/terminal-text";
import type { FormatContext, Palette } from "../format";
import type { Report } from "../report";
import { headline, nameOf, placeName } from "../sentences";

/** For editors: one line a finding, and nothing else. */
export function* format({ diagnostics }: Report, { palette }: FormatContext): Iterable<string> {
  for (const diagnostic of diagnostics) yield `${shortLine(diagnostic, palette)}\n`;
}

export function shortLine(diagnostic: Diagnostic, palette: Palette): string {
  const { severity } = diagnostic;
  const text = inert(`${headline(diagnostic)} [${nameOf(diagnostic)}]`);
  return `${palette.strong(inert(placeName(diagnostic)))}: ${palette[severity](severity)}: ${text}`;
}
