import type { FormatContext } from "../format";
import type { Report } from "../report";
import { headline, nameOf, placeName } from "../sentences";
import { inert } from "../terminal-text";

/** For editors: one line a finding, and nothing else. */
export function* format({ diagnostics }: Report, { palette }: FormatContext): Iterable<string> {
  for (const diagnostic of diagnostics) {
    const { severity } = diagnostic;
    const text = inert(`${headline(diagnostic)} [${nameOf(diagnostic)}]`);
    yield `${palette.strong(inert(placeName(diagnostic)))}: ${palette[severity](severity)}: ${text}\n`;
  }
}
