/** Control characters, the marks that reorder or hide the text around them, and the two that XML forbids. */
export const UNSAFE = /[\p{Cc}\u200e\u200f\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Text from the input, made safe to show: each control character becomes an escape such as `\1B`. */
export function inert(text: string): string {
  return text.replace(
    UNSAFE,
    (character) => `\\${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`,
  );
}

/** As `inert`, for text whose line ends are irlint's own. */
export function inertLines(text: string): string {
  return text.split("\n").map(inert).join("\n");
}
