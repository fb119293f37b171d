import { hexEscape } from "../../ir/name";
import { byteString, type Source } from "../../source/source";

const NEEDS_CLEANING = /[^ -~\n]|[;/]/;
const STRING_COMMENT_OR_SPACE = /"[^"]*"|[ \t]*;[^\n\r]*|\/\*[\s\S]*?\*\/|\r\n?|[^ -~\n\r]+/g;
const ESCAPE_OR_UNPRINTABLE = /\\\\|\\(?=[^ -~])|[^ -~]/g;

/**
 * Source text as plain ASCII that LLVM reads the same way: without comments,
 * with odd spaces made plain, and with every other odd byte escaped as LLVM escapes it.
 */
export function verbatim(source: Source, start: number, end: number): string {
  const text = byteString(source.bytes, start, end);
  return NEEDS_CLEANING.test(text) ? text.replace(STRING_COMMENT_OR_SPACE, clean) : text;
}

function clean(match: string): string {
  if (match.startsWith('"'))
    return match.replace(ESCAPE_OR_UNPRINTABLE, (odd) => (odd.length > 1 ? odd : hexEscape(odd)));
  if (match.startsWith("\r")) return "\n";
  return match.trimStart().startsWith(";") ? "" : " ";
}

/** Where comments were taken out, at most one blank line stays. */
export function withoutBlankRuns(text: string): string {
  return text.replace(/\n\s*\n/g, "\n\n").trim();
}
