import { spellName } from "../ir/name";
import { byteString } from "../source/source";

/** A name that a compiler's message gives with no quotes, as the IR writes it after a sigil. */
export function spellBareName(name: string): string {
  const bytes = new TextEncoder().encode(name);
  return spellName(byteString(bytes, 0, bytes.length));
}

export function globalNamed(name: string): string {
  return `@${spellBareName(name)}`;
}
