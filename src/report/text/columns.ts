import { eastAsianWidth } from "get-east-asian-width";
import { inert } from "../../source/terminal-text";

/** Combining marks, format characters other than the soft hyphen, and the later letters of a Hangul syllable. */
const ZERO_WIDTH = /(?!\u00ad)[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u;
const TAB = "    ";

/** Source text as an excerpt shows it. Tabs become spaces, so that no tab stop can move a caret. */
export function displayed(text: string): string {
  return inert(text.replaceAll("\t", TAB));
}

/** How many cells of a terminal the text fills. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += ZERO_WIDTH.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}

/** The start of the text, in at most `width` cells, with "…" at the cut. */
export function keepStart(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${fitting([...text], width - 1).join("")}…`;
}

/** The end of the text, in at most `width` cells, with "…" at the cut. */
export function keepEnd(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const kept = fitting([...text].reverse(), width - 1);
  return `…${kept.reverse().join("")}`;
}

function fitting(characters: readonly string[], width: number): string[] {
  let left = width;
  return characters.filter((character) => {
    left -= widthOf(character);
    return left >= 0;
  });
}
