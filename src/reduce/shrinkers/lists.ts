// Items of lists that the graph cannot edit: parameters with their arguments, fields of types, and parts of metadata.
import { hasReservedName } from "../../ir/intrinsics";
import { groupBy } from "../../source/group-by";
import { Token } from "../../text/lexer/token";
import type { Patch } from "../../text/printer/patches";
import type { Draft } from "../draft";
import { type Lexeme, lexemesOf, lexerFor, listAt } from "./lexemes";
import type { Proposal, Shrinker } from "./shrinker";

interface WrittenList {
  readonly start: number;
  readonly end: number;
  readonly items: readonly string[];
}

/** One place in some lists, and what is to stand there; null for nothing. */
interface Cut {
  readonly lists: readonly WrittenList[];
  readonly index: number;
  readonly filler: string | null;
}

/** A parameter that its function does not use goes from the header, and from each call. */
export const parameters: Shrinker = {
  name: "parameters",
  removals(draft) {
    const lexemes = lexemesOf(lexerFor(draft.source));
    const nameAt = (at: number): string => draft.source.text(lexemes[at].start, lexemes[at].end);
    const callees = [...lexemes.keys()].filter(
      (at) => lexemes[at].token === Token.Global && lexemes[at + 1]?.token === Token.OpenParen,
    );
    const functions = new Map(draft.module.functions().map((fn) => [String(fn), fn]));
    const items = groupBy(callees, nameAt).flatMap((places) => {
      const fn = functions.get(nameAt(places[0]));
      if (fn === undefined || hasReservedName(fn)) return [];
      const lists = places.map((at) => listOf(draft, lexemes, at + 1));
      const longest = lists.reduce((most, list) => Math.max(most, list.items.length), 0);
      const fixed = (fn.valueType.members?.length ?? 1) - 1;
      // The type in a call of a variadic function lists its fixed parameters once more.
      const isFree = (index: number): boolean =>
        fn.valueType.isVariadic ? index >= fixed : !fn.arguments[index]?.isUsed;
      return Array.from({ length: longest }, (_, index) => ({ lists, index, filler: null })).filter(({ index }) =>
        isFree(index),
      );
    });
    // An entry block with no label is numbered after the parameters, so it gets its number in writing.
    const labels = draft.module
      .definedFunctions()
      .flatMap(({ first }): Patch[] =>
        first !== null && first.start === first.first?.start
          ? [{ start: first.start, end: first.start, text: `${first.name.text}:\n  ` }]
          : [],
      );
    return { items, without: (cuts: Cut[]) => without(draft, cuts, labels) };
  },
};

/** A field that cannot go, since later ones are indexed, may still become a byte. */
export const fields: Shrinker = {
  name: "fields of types and metadata",
  removals(draft) {
    const lexemes = lexemesOf(lexerFor(draft.source));
    const items = lexemes.flatMap(({ token, word }, at): Cut[] => {
      const isNode =
        (token === Token.MetadataId || token === Token.MetadataName) && lexemes[at + 1]?.token === Token.Equals;
      if (word.text !== "type" && !isNode) return [];
      const isOpener = ({ token: one }: Lexeme): boolean => one === Token.OpenBrace || one === Token.OpenParen;
      const offset = lexemes.slice(at, at + (isNode ? 5 : 3)).findIndex(isOpener);
      const list = offset < 0 ? null : listOf(draft, lexemes, at + offset);
      return (list?.items ?? []).flatMap((item, index) => {
        const cut = { lists: list === null ? [] : [list], index };
        return [{ ...cut, filler: null }, ...(isNode || item.length <= 3 ? [] : [{ ...cut, filler: "i8" }])];
      });
    });
    return { items: items.reverse(), without: (cuts: Cut[]) => without(draft, cuts) };
  },
};

function listOf({ bytes }: Draft, lexemes: readonly Lexeme[], open: number): WrittenList {
  const { items, close } = listAt(lexemes, open);
  return {
    start: lexemes[items[0]?.[0] ?? close].start,
    end: items.length === 0 ? lexemes[close].start : lexemes[close - 1].end,
    items: items.map(([first, last]) => bytes.toString("latin1", lexemes[first].start, lexemes[last].end)),
  };
}

function without(draft: Draft, cuts: readonly Cut[], more: readonly Patch[] = []): Proposal {
  const changed = new Map<WrittenList, (string | null)[]>();
  for (const { lists, index, filler } of cuts) {
    for (const list of lists) {
      const items = changed.get(list) ?? [...list.items];
      if (index < items.length && items[index] !== null && items[index] !== "...") items[index] = filler;
      changed.set(list, items);
    }
  }
  const patches = [...changed].map(
    ([{ start, end }, items]): Patch => ({ start, end, text: items.filter((item) => item !== null).join(", ") }),
  );
  return draft.rewritten([...patches, ...more]);
}
