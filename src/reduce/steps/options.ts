// What a statement can do without: metadata, directives, attributes, flags and settings.
import { CALLING_CONVENTIONS } from "../../ir/conventions";
import { DLL_STORAGES, LINKAGES, UNNAMED_ADDRESSES, VISIBILITIES } from "../../ir/keywords";
import type { Lexer } from "../../text/lexer/lexer";
import { Token } from "../../text/lexer/token";
import type { Patch } from "../../text/printer/patches";
import type { Draft } from "../draft";
import type { Candidate, Step } from "../step";
import { type Lexeme, lexemesOf, lexerFor, listAt, withPatches } from "./lexemes";

type Group = "metadata" | "use order" | "attributes" | "personality";

interface Option extends Patch {
  readonly group: Group;
}

const QUALIFIERS: readonly (readonly string[] | null)[] = [
  LINKAGES,
  VISIBILITIES,
  DLL_STORAGES,
  UNNAMED_ADDRESSES,
  CALLING_CONVENTIONS,
];
const NEEDED_WORDS: readonly string[] = [
  "external",
  "extern_weak",
  "appending",
  "cleanup",
  "atomic",
  "immarg",
  "elementtype",
];
const OTHER_WORDS: readonly string[] = [
  "dso_local",
  "thread_local",
  "comdat",
  "section",
  "partition",
  "gc",
  "syncscope",
];

/** Tries to remove a whole group at once, which mostly works. */
export function allOf(group: Group): Step {
  return {
    name: group,
    *guesses(draft: Draft): Iterable<Candidate> {
      const all = optionsIn(draft).filter((option) => option.group === group);
      if (all.length > 0) yield without(draft, all);
    },
  };
}

export const options: Step = {
  name: "attributes, metadata and use order",
  removals: (draft) => ({ items: optionsIn(draft), without: (items: Option[]) => without(draft, items) }),
};

function without(draft: Draft, items: readonly Option[]): Candidate {
  return draft.renumbered(withPatches(draft.bytes, items));
}

function optionsIn({ source }: Draft): Option[] {
  const lexer = lexerFor(source);
  const lexemes = lexemesOf(lexer);
  const found: Option[] = [];
  for (let at = 0; at < lexemes.length; at++) {
    const [group, end] = optionAt(lexer, lexemes, at) ?? [];
    if (group === undefined || end === undefined) continue;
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
function optionAt(lexer: Lexer, lexemes: readonly Lexeme[], at: number): [Group, number] | null {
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
  if (!isOption || NEEDED_WORDS.includes(text) || (text === "comdat" && isDefined)) return null;
  if (next?.token === Token.OpenParen && next.start === end) return ["attributes", listEnd(at + 1)];
  if (next?.token === Token.Equals) return ["attributes", lexemes[at + 2]?.end ?? end];
  const takesOne = text === "align" || text === "cc" || (OTHER_WORDS.includes(text) && next?.token === Token.String);
  return ["attributes", takesOne ? (next?.end ?? end) : end];
}
