import type { IrFunction } from "../../ir/global";
import { COMDAT_KINDS } from "../../ir/keywords";
import { UNKNOWN, VOID } from "../../ir/type";
import type { Span } from "../../source/source";
import { Expected } from "../advice/broken-lines";
import { reportWord } from "../advice/unknown-words";
import { Token } from "../lexer/token";
import { parseAttributeGroup } from "./attributes";
import { atStatement } from "./body";
import { salvageFunction } from "./broken-header";
import { parseDirective } from "./directives";
import { redefinition } from "./forward";
import { parseFunctionHeader } from "./function-header";
import { LATE_ALIAS } from "./global-scope";
import { parseGlobal } from "./globals";
import { parseDefinedNode, parseNamedList } from "./metadata";
import { skipGroup } from "./modifiers";
import type { Parser } from "./parser";
import { atGlobalEntity, recover } from "./recovery";
import { parseModuleAssembly, parseSetting } from "./target";
import { parseFields, parseType } from "./types";

/** Where something at the top level of a module is written. It ends where the next one starts. */
export interface EntitySpan {
  readonly start: number;
  /** The word that it starts with; empty if it starts with its name. */
  readonly keyword: string;
  /** Its name, which is empty if it has none, or is a function whose header is beyond repair. */
  name: Span;
  /** For a function, where its header ends. */
  headerEnd?: number;
}

/** Parses every entity to the end of the text. `passBody` must move the parser past the body that it is at. */
export function parseEntities(p: Parser, passBody: (fn: IrFunction) => void, spans: EntitySpan[] | null): void {
  for (let isFirst = true; p.token !== Token.End; ) {
    const { start, word } = p;
    p.statementStart = start;
    spans?.push(spanOfEntity(p));
    p.countItem();
    let fn: IrFunction | null;
    try {
      if (word.text === "target" || word.text === "source_filename") {
        parseSetting(p, isFirst);
        continue;
      }
      fn = parseEntity(p);
      if (spans !== null && fn !== null) noteHeader(spans, fn);
      isFirst = false;
      // A missing last part is filled by the name that starts the next line, and shows here.
      if (p.token === Token.Equals) p.fail("the end of the line");
      if (!fn?.isDefinition) continue;
    } catch (error) {
      const isDefinition = word.text === "define";
      recover(p, error, start, isDefinition ? atEntityOrStatement : atEntity);
      if (!isDefinition || !atStatement(p) || atEntity(p)) continue;
      fn = salvageFunction(p, start);
      if (fn === null) {
        while (!p.at(Token.End) && !atEntity(p)) p.seek(p.endOfLine(p.start));
        continue;
      }
      if (spans !== null) noteHeader(spans, fn);
    }
    passBody(fn);
  }
}

function spanOfEntity(p: Parser): EntitySpan {
  const { start, end, token, word } = p;
  if (token !== Token.Word) return { start, keyword: "", name: p.span(start, end) };
  if (word.text !== "attributes") return { start, keyword: word.text, name: p.span(start, start) };
  p.next();
  const name = p.span(p.start, p.end);
  p.seek(start);
  return { start, keyword: word.text, name };
}

function noteHeader(spans: readonly EntitySpan[], { span, headerEnd }: IrFunction): void {
  Object.assign(spans[spans.length - 1], { name: span, headerEnd });
}

function atEntityOrStatement(p: Parser): boolean {
  return atEntity(p) || atStatement(p);
}

function atEntity(p: Parser): boolean {
  if (p.token !== Token.Local) return atGlobalEntity(p);
  const { previousEnd } = p;
  p.next();
  const isType = p.accept(Token.Equals) && p.word.text === "type";
  p.seek(previousEnd);
  return isType;
}

function parseEntity(p: Parser): IrFunction | null {
  switch (p.token) {
    case Token.MetadataId:
      parseNumberedMetadata(p, p.start);
      break;
    case Token.Bang: {
      const { start } = p;
      p.next();
      if (!p.at(Token.Integer)) p.fail("a metadata number");
      parseNumberedMetadata(p, start);
      break;
    }
    case Token.MetadataName:
      parseNamedMetadata(p);
      break;
    case Token.Global:
      parseGlobal(p);
      break;
    case Token.Local:
      parseTypeDefinition(p);
      break;
    case Token.Comdat:
      parseComdatDefinition(p);
      break;
    case Token.SummaryId:
      skipSummary(p);
      break;
    default:
      return parseWordEntity(p);
  }
  return null;
}

function parseWordEntity(p: Parser): IrFunction | null {
  switch (p.word.text) {
    case "define":
    case "declare":
      return parseFunctionHeader(p);
    case "attributes":
      parseAttributeGroup(p);
      break;
    case "module":
      parseModuleAssembly(p);
      break;
    case "uselistorder":
    case "uselistorder_bb":
      parseDirective(p);
      break;
    default:
      p.fail(Expected.entity);
  }
  return null;
}

/** '!name' '=' node */
function parseNamedMetadata(p: Parser): void {
  const { lists } = p.module.metadata;
  const name = p.metadataName().raw;
  p.next();
  p.expect(Token.Equals);
  const text = parseNamedList(p);
  if (!lists.has(name)) lists.set(name, []);
  lists.get(name)?.push(text);
}

/** '!N' '=' 'distinct'? node */
function parseNumberedMetadata(p: Parser, start: number): void {
  const { number, end } = p;
  p.next();
  p.expect(Token.Equals);
  const first = p.metadataIds.define(number, start);
  if (first >= 0) p.faults.push(redefinition(`!${number}`, p.span(start, end), p.globals.nameAt(first)));
  try {
    parseDefinedNode(p, number, first < 0);
  } catch (error) {
    if (first < 0) p.metadataIds.unreadable.add(number);
    throw error;
  }
}

/** local '=' 'type' ('opaque' | fields | '<' fields '>' | type) */
function parseTypeDefinition(p: Parser): void {
  const { name, start } = p;
  p.next();
  p.expect(Token.Equals);
  if (p.word.operation !== null) p.reject(start, "this instruction is outside any function");
  p.expectWord("type");
  const isFirst = p.globals.defineType(name, start);
  const isPacked = p.token === Token.Less && p.peek() === Token.OpenBrace;
  if (p.word.text !== "opaque" && p.token !== Token.OpenBrace && !isPacked) {
    const wasUsed = name.type !== null;
    name.type = UNKNOWN;
    name.type = parseType(p);
    if (name.type === VOID) p.reject(start, "void cannot have a name");
    name.type.abbreviateAs(`%${name.text}`);
    if (wasUsed && isFirst) p.reject(start, LATE_ALIAS);
    return;
  }
  const type = p.module.types.named(name);
  if (isPacked) p.next();
  const members = !isPacked && p.acceptWord("opaque") ? null : parseFields(p);
  if (isPacked) p.expect(Token.Greater);
  if (!isFirst) return;
  Object.assign(type, { members, isPacked, isDefined: true, definitionStart: start });
  p.module.types.definitions.push(type);
}

/** comdat '=' 'comdat' kind */
function parseComdatDefinition(p: Parser): void {
  const { name, start } = p;
  p.next();
  p.expect(Token.Equals);
  p.globals.defineComdat(name, start);
  p.expectWord("comdat");
  if (p.token === Token.Word && p.word.list !== COMDAT_KINDS) reportWord(p, "a kind of comdat", COMDAT_KINDS);
  p.expect(Token.Word, "the comdat's selection kind");
}

/** '^N' '=' kind ':' (group | number): a ThinLTO summary, which names no value. */
function skipSummary(p: Parser): void {
  p.next();
  p.expect(Token.Equals);
  if (p.accept(Token.Word)) p.expect(Token.Colon);
  else p.expect(Token.Label, "the kind of summary");
  if (p.token === Token.OpenParen) skipGroup(p);
  else p.expectNumber("'(' or a number");
}
