/** Control characters, the marks that reorder or hide the text around them, and the two that XML forbids. */
const UNSAFE = /[\p{Cc}\u200e\u200f\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Text from the input, made safe to show: each control character becomes an escape such as `\1B`. */
export function inert(text: string): string {
  return text.replace(
    UNSAFE,
    (character) => `\\${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`,
  );
}

/** Makes each line safe to show, and keeps the line ends. */
export function inertLines(text: string): string {
  return text.split("\n").map(inert).join("\n");
}

/** JSON that is safe to show: `JSON.stringify` alone leaves C1 controls and direction marks raw. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A JSON array in pieces, with one item a line. */
export function* jsonArray<Item>(
  items: readonly Item[],
  convert: (item: Item) => unknown = (item) => item,
): Iterable<string> {
  yield "[";
  for (const [index, item] of items.entries()) yield `${index === 0 ? "" : ","}\n${jsonText(convert(item))}`;
  yield items.length === 0 ? "]" : "\n]";
}
