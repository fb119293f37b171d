import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { withPlainSpace } from "../logs/decoration";
import { readHeader } from "../logs/header";

/** How much of an input decides whether it is a module. */
export const HEAD_BYTES = 1 << 16;

const MODULE_START =
  /^(?:;.*\bRUN:|(?:define|declare)\b|(?:target \w+|source_filename|attributes #\d+|[@$!].*?)\s*=|%.*=\s*type\b|module asm)/;

/**
 * Whether text starts as a module does: with IR or a RUN line, before any dump header or other output.
 * Whatever its comments and strings say further on, it is then no dump.
 */
export function startsAsModule(head: Uint8Array): boolean {
  const text = new TextDecoder(getBOMEncoding(head) ?? "utf-8").decode(head.subarray(0, HEAD_BYTES));
  for (const [line] of withPlainSpace(text).matchAll(/\S.*/g)) {
    // Binary data is no dump either, and the parser knows what to say about it.
    if (MODULE_START.test(line) || line.includes("\0")) return true;
    if (!line.startsWith(";") || readHeader(line) !== null) return false;
  }
  return true;
}
