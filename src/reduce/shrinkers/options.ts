// What a statement can do without: metadata, directives, attributes, flags and settings.
import { CALLING_CONVENTIONS } from "../../ir/conventions";
import { DLL_STORAGES, LINKAGES, ORDERINGS, UNNAMED_ADDRESSES, VISIBILITIES } from "../../ir/keywords";
import { wordsOf } from "../../source/wording";
import type { Lexer } from "../../text/lexer/lexer";
import { Token } from "../../text/lexer/token";
import type { Patch } from "../../text/printer/patches";
import type { Draft } from "../draft";
import { type Lexeme, lexemesOf, lexerFor, listAt } from "./lexemes";
import type { Proposal, Shrinker, Suspects } from "./shrinker";

type OptionGroup = "metadata" | "use order" | "attributes" | "attribute groups" | "personality";

interface OptionalText extends Patch {
  readonly group: OptionGroup;
}

const QUALIFIERS: readonly (readonly string[] | null)[] = [
  LINKAGES,
  VISIBILITIES,
  DLL_STORAGES,
  UNNAMED_ADDRESSES,
  CALLING_CONVENTIONS,
];
/** The words that look like options, though a statement is invalid or means something else without them. */
const NEEDED_WORDS = wordsOf("external extern_weak appending cleanup atomic immarg elementtype");
/** Options that are no attribute, flag or qualifier. */
const OTHER_WORDS = wordsOf("dso_local thread_local comdat section partition gc syncscope");

const PADS = wordsOf("landingpad catchswitch cleanuppad");

/** Tries to remove whole groups at once, which mostly works. */
export function allOf(...groups: OptionGroup[]): Shrinker {
  return {
    name: groups.join(", "),
    *guesses(draft: Draft, suspects: Suspects): Iterable<Proposal> {
      const all = optionsIn(draft, suspects).filter(({ group }) => groups.includes(group));
      if (all.length > 0) yield draft.rewritten(all);
    },
  };
}

export const options = someOf("attributes, metadata and use order", (group) => group !== "attribute groups");
/** These come after `options`, which mostly leaves the whole group unused. */
export const groupMembers = someOf("members of attribute groups", (group) => group === "attribute groups");

function someOf(name: string, isWanted: (group: OptionGroup) => boolean): Shrinker {
  return {
    name,
    removals: (draft, suspects) => ({
      items: optionsIn(draft, suspects).filter(({ group }) => isWanted(group)),
      without: (items: OptionalText[]) => draft.rewritten(items),
    }),
  };
}

function optionsIn({ source }: Draft, { keepsTarget }: Suspects): OptionalText[] {
  const lexer = lexerFor(source);
  const lexemes = lexemesOf(lexer);
  const found: OptionalText[] = [];
  // LLVM takes the layout from the triple, if there is one.
  const targets = ["triple", "datalayout"].map((text) =>
    lexemes.findIndex(
      ({ word }, at) => word.text === "target" && source.includes(text, lexemes[at + 1]?.start, lexemes[at + 1]?.end),
    ),
  );
  const target = keepsTarget ? targets.find((at) => at >= 0) : undefined;
  const hasPads = lexemes.some(({ word }) => PADS.includes(word.text));
  for (let [at, groupEnd] = [0, 0]; at < lexemes.length; at++) {
    if (lexemes[at].word.text === "attributes") groupEnd = listAt(lexemes, at + 3).close;
    const [own, end] = optionAt(lexer, lexemes, at) ?? [];
    if (own === undefined || end === undefined || at === target || (own === "personality" && hasPads)) continue;
    const group = at < groupEnd ? "attribute groups" : own;
    const hasComma = lexemes[at - 1]?.token === Token.Comma && !isInList(lexemes, at);
    const start = hasComma ? lexemes[at - 1].start : lexemes[at].start;
    const isMidLine = lexer.bytes[start - 1] === 0x20 && !hasComma;
    found.push({ group, start: start - Number(isMidLine && (found.at(-1)?.end ?? 0) < start), end, text: "" });
    while (lexemes[at + 1]?.start < end) at++;
  }
  return found;
}

/** An alignment or an attachment has a comma of its own. An attribute before a parameter's type does not. */
function isInList(lexemes: readonly Lexeme[], at: number): boolean {
  const { token, word } = lexemes[at];
  return token !== Token.MetadataName && !["align", "comdat", "section", "partition"].includes(word.text);
}

/** The group of the option that starts at a token, and where it ends. */
function optionAt(lexer: Lexer, lexemes: readonly Lexeme[], at: number): [OptionGroup, number] | null {
  const { token, word, end } = lexemes[at];
  const next = lexemes[at + 1];
  const { text } = word;
  const listEnd = (open: number): number => lexemes[listAt(lexemes, open).close].end;
  const lineEnd = (): number => lexer.endOfLine(end);
  if (token === Token.Record && next?.token === Token.OpenParen) return ["metadata", listEnd(at + 1)];
  if (token === Token.MetadataName && next?.token === Token.MetadataId) return ["metadata", next.end];
  if (token === Token.MetadataName && next?.token === Token.Bang) return ["metadata", listEnd(at + 2)];
  if (token === Token.MetadataName && next?.token === Token.Equals) return ["metadata", listEnd(at + 3)];
  if (word.operation?.opcode === "call" && lexer.source.includes("void @llvm.dbg.", end, end + 24))
    return ["metadata", lineEnd()];
  if (text.startsWith("uselistorder")) return ["use order", lineEnd()];
  const isSetting =
    text === "source_filename" || text === "module" || (text === "target" && next?.token === Token.Word);
  if (isSetting) return ["attributes", lineEnd()];
  const isDefined = lexemes[at - 1]?.word.text === "attributes" || lexemes[at - 1]?.token === Token.Equals;
  if (token === Token.AttributeGroup) return isDefined ? null : ["attributes", end];
  if (token === Token.String && next?.token === Token.Equals) return ["attributes", lexemes[at + 2]?.end ?? end];
  if (text === "personality" && lexemes[at + 2]?.token === Token.Global) return ["personality", lexemes[at + 2].end];
  const isOption =
    word.attributeKind !== null || word.flagBits !== 0 || QUALIFIERS.includes(word.list) || OTHER_WORDS.includes(text);
  if (text === "align" && lexemes[at - 2]?.word.list === ORDERINGS) return null;
  if (!isOption || NEEDED_WORDS.includes(text) || (text === "comdat" && isDefined)) return null;
  if (next?.token === Token.OpenParen && next.start === end) return ["attributes", listEnd(at + 1)];
  if (next?.token === Token.Equals) return ["attributes", lexemes[at + 2]?.end ?? end];
  const takesOne = text === "align" || text === "cc" || (OTHER_WORDS.includes(text) && next?.token === Token.String);
  return ["attributes", takesOne ? (next?.end ?? end) : end];
}
