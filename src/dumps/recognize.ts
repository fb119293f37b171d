import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { withPlainSpace } from "../logs/decoration";
import { readHeader } from "../logs/header";
import { kindOfLine, type LineKind } from "../logs/line-kinds";

/** How much of an input decides whether it is a module. */
export const HEAD_BYTES = 1 << 16;

const RUN_LINE = /^;.*\bRUN:/;
const IR_LINE =
  /^(?:(?:define|declare)\b|(?:target \w+|source_filename|attributes #\d+|[@$!].*?)\s*=|%.*=\s*type\b|module asm)/;

/**
 * Whether text starts as a module does: with IR or a RUN line, before any dump header or other output.
 * Whatever its comments and strings say further on, it is then no dump.
 */
export function startsAsModule(head: Uint8Array): boolean {
  // Binary data is no dump either, and the parser knows what to say about it.
  const line = firstLine(
    head,
    (comment) => RUN_LINE.test(comment) || readHeader(comment) !== null || comment.includes("\0"),
  );
  return line === null || RUN_LINE.test(line) || IR_LINE.test(line) || line.includes("\0");
}

/** Whether the first line that is no comment is IR. */
export function startsWithIr(head: Uint8Array): boolean {
  return IR_LINE.test(firstLine(head, () => false) ?? "");
}

/** Whether text with a slip in its first line is still IR: at least half of its lines are, and it is no dump, MIR or list of checks. */
export function isMostlyIr(head: Uint8Array): boolean {
  const lines = textOf(head).split("\n");
  if (lines.some((line) => /^(?:---|[#{[]|[A-Z][-A-Z\d]+:)/.test(line) || readHeader(line) !== null)) return false;
  const kinds = lines.map(kindOfLine);
  const count = (...wanted: LineKind[]): number => kinds.filter((kind) => wanted.includes(kind)).length;
  return count("define", "entity", "instruction") >= Math.max(1, count("other"));
}

/** Whether some line starts as a declaration or definition of IR does, whatever is wrong with it. */
export function namesValue(head: Uint8Array): boolean {
  return /^(?:[a-z][^\n;@]{0,200}@[-\w.$"]+\(|[ \t]*[@%][-\w.$"]+ )/m.test(textOf(head));
}

function textOf(head: Uint8Array): string {
  return withPlainSpace(new TextDecoder(getBOMEncoding(head) ?? "utf-8").decode(head.subarray(0, HEAD_BYTES)));
}

/** Passes over blank lines, and over comments but for those that `counts`. */
function firstLine(head: Uint8Array, counts: (comment: string) => boolean): string | null {
  for (const [line] of textOf(head).matchAll(/\S.*/g)) {
    if (!line.startsWith(";") || counts(line)) return line;
  }
  return null;
}
