import { groupBy } from "../../source/group-by";
import { Token } from "../../text/lexer/token";
import { type Lexeme, lexemesOf, lexerFor } from "./lexemes";
import type { Proposal, Shrinker } from "./shrinker";

/** Long, quoted or mangled. */
const UNWIELDY = /^(?:.{13}|"|_[ZR])/;
/** LLVM gives these a meaning: intrinsics, personalities and the functions of runtimes. */
const RESERVED = /^(?:"?llvm\.|__[a-zC])/;
/** A comdat may go by the name of its global, and a block is named with `%` or before a colon. */
const SCOPES = new Map([
  [Token.Global, "@"],
  [Token.Comdat, "@"],
  [Token.Local, "%"],
  [Token.Label, "%"],
]);

export const names: Shrinker = {
  name: "long names",
  removals(draft) {
    const lexemes = lexemesOf(lexerFor(draft.source));
    const nameAt = (at: number): string => {
      const { start, end } = rangeOfName(lexemes[at]);
      return draft.bytes.toString("latin1", start, end);
    };
    // The fields of debug nodes are written as labels are.
    const isField = (at: number): boolean =>
      lexemes[at].token === Token.Label && [Token.OpenParen, Token.Comma].includes(lexemes[at - 1]?.token);
    const places = [...lexemes.keys()].filter((at) => SCOPES.has(lexemes[at].token) && !isField(at));
    const taken = new Set(places.map(nameAt));
    const long = places.filter((at) => UNWIELDY.test(nameAt(at)) && !RESERVED.test(nameAt(at)));
    const items = groupBy(long, (at) => SCOPES.get(lexemes[at].token) + nameAt(at)).map((group) => {
      const text = unusedName(stemFor(lexemes, group), taken);
      return group.map((at) => ({ ...rangeOfName(lexemes[at]), text }));
    });
    return { items, without: (some: typeof items): Proposal => draft.patched(some.flat()) };
  },
};

/** The stem, or the stem with a number. It is added to `taken`. */
export function unusedName(stem: string, taken: Set<string | undefined>): string {
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = stem + number;
  taken.add(name);
  return name;
}

function rangeOfName({ token, start, end }: Lexeme): { start: number; end: number } {
  return token === Token.Label ? { start, end: end - 1 } : { start: start + 1, end };
}

function stemFor(lexemes: readonly Lexeme[], places: readonly number[]): string {
  if (SCOPES.get(lexemes[places[0]].token) === "@")
    return places.some((at) => lexemes[at + 1]?.token === Token.OpenParen) ? "f" : "g";
  if (places.some((at) => lexemes[at].token === Token.Label)) return "bb";
  return places.some((at) => lexemes[at + 2]?.word.text === "type") ? "T" : "v";
}
