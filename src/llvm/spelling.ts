/** The pattern of a name after its sigil. */
export const NAME = String.raw`(?:"[^"\n]*"|[-\w$.]+)`;

/** A line of IR without what shifts when a function is printed again: slot numbers, attachments and comments. */
export function withoutNumbers(line: string): string {
  return line
    .replace(/("[^"]*")|;.*|, !.*/g, "$1")
    .replace(/^\d+:|([%!#])\d+\b/g, "$1")
    .trim();
}
