import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { withPlainSpace } from "../logs/decoration";
import { readHeader } from "../logs/header";

/** How much of an input decides whether it is a module. */
export const HEAD_BYTES = 1 << 16;

const RUN_LINE = /^;.*\bRUN:/;
const IR_LINE =
  /^(?:(?:define|declare)\b|(?:target \w+|source_filename|attributes #\d+)\s*=|[@$!][^=]*=|%.*=\s*type\b|module asm)/;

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

/** The start of an input, decoded. */
export function headOf(head: Uint8Array): string {
  return withPlainSpace(new TextDecoder(getBOMEncoding(head) ?? "utf-8").decode(head.subarray(0, HEAD_BYTES)));
}

/** The first line that is neither blank nor a comment, or else the first comment for which `counts` is true. */
function firstLine(head: Uint8Array, counts: (comment: string) => boolean): string | null {
  for (const [line] of headOf(head).matchAll(/\S.*/g)) {
    if (!line.startsWith(";") || counts(line)) return line;
  }
  return null;
}
