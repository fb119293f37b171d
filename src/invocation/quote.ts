import { inert } from "../source/terminal-text";

/** One word for a POSIX shell, whatever characters it has. */
export function shellWord(word: string, always = false): string {
  if (/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(word) && !always) return word;
  if (inert(word) === word) return `'${word.replaceAll("'", String.raw`'\''`)}'`;
  const escaped = [...word].map((character) => {
    if (inert(character) === character && !"'\\".includes(character)) return character;
    return Array.from(new TextEncoder().encode(character), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  });
  return `$'${escaped.join("")}'`;
}

export function shellCommand(words: readonly string[]): string {
  return words.map((word) => shellWord(word)).join(" ");
}
