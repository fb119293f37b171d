import { hexEscape } from "../../ir/name";
import { byteString, type Source } from "../../source/source";

const NEEDS_CLEANING = /[^ -~\n]|[;/]/;
const HAS_ODDITY = /[^ -~\n]|\/\*/;
const STRING_OR_COMMENT = /("[^"]*")|(?<! ) *;.*/g;
const STRING_COMMENT_OR_SPACE = /"[^"]*"|(?<![ \t])[ \t]*;[^\n\r]*|\/\*[\s\S]*?\*\/|\r\n?|[^ -~\n\r]+/g;
const ESCAPE_OR_UNPRINTABLE = /\\\\|\\(?=[^ -~])|[^ -~]/g;

/**
 * Source text as plain ASCII that LLVM reads the same way: without comments,
 * with odd spaces made plain, and with every other odd byte escaped as LLVM escapes it.
 */
export function verbatim(source: Source, start: number, end: number): string {
  const text = byteString(source.bytes, start, end);
  if (!NEEDS_CLEANING.test(text)) return text;
  // Most text has nothing odd but its comments, and a replacement with no callback is several times quicker.
  return HAS_ODDITY.test(text) ? text.replace(STRING_COMMENT_OR_SPACE, clean) : text.replace(STRING_OR_COMMENT, "$1");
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
