import { UNSAFE } from "./terminal-text";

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
