import type { Span } from "../../source/source";
import { spanOfWord } from "../../text/lexer/pieces";
import type { ReportFault } from "../rule";

const MAX_ALIGNMENT = 2 ** 32;

export function isAlignment(bytes: number): boolean {
  return bytes < 2 ** 31 ? bytes > 0 && (bytes & (bytes - 1)) === 0 : bytes === 2 ** 31 || bytes === MAX_ALIGNMENT;
}

/** `text` holds the word `align`. */
export function reportAlignment(bytes: number, text: Span, subject: object, report: ReportFault): void {
  const next = Math.min(2 ** Math.ceil(Math.log2(bytes || 1)), MAX_ALIGNMENT);
  const message = `an alignment is a power of two up to ${MAX_ALIGNMENT}, and ${bytes} is not`;
  report({ message, span: spanOfWord(text, "align"), help: `the next one is ${next}`, subject });
}
