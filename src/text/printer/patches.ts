import type { Source } from "../../source/source";
import { verbatim } from "../lexer/verbatim";

/** New text for the bytes from `start` to `end`. */
export interface Patch {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A range of a source with patches that lie in it. A patch that starts within another is left out. */
export function patched(source: Source, start: number, end: number, patches: Patch[], copy = verbatim): string {
  let text = "";
  let at = start;
  for (const patch of patches.sort((first, second) => first.start - second.start || second.end - first.end)) {
    if (patch.start >= at) text += copy(source, at, patch.start) + patch.text;
    at = Math.max(at, patch.end);
  }
  return text + copy(source, at, end);
}
