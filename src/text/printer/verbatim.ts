import { hexEscape } from "../../ir/name";
import { byteString, type Source } from "../../source/source";

/** New text for the bytes from `start` to `end`. */
export interface Patch {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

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

/** `verbatim`, with patches that lie in the range and do not overlap. */
export function patched(source: Source, start: number, end: number, patches: Patch[]): string {
  let text = "";
  let at = start;
  for (const patch of patches.sort((first, second) => first.start - second.start)) {
    text += verbatim(source, at, patch.start) + patch.text;
    at = patch.end;
  }
  return text + verbatim(source, at, end);
}
