import type { Source } from "../../source/source";
import { verbatim } from "../lexer/verbatim";

/** New text for the bytes from `start` to `end`. */
export interface Patch {
  readonly start: number;
  readonly end: number;
  readonly text: string;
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
