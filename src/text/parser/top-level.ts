import type { IrFunction } from "../../ir/global";
import { UNKNOWN } from "../../ir/type";
import { byteString } from "../../source/source";
import { Token } from "../lexer/token";
import { atStatement, parseBody } from "./body";
import { salvageFunction } from "./broken-header";
import { parseDirective } from "./directives";
import { redefinition } from "./forward";
import { parseFunctionHeader, parseGlobal } from "./globals";
import { parseNode } from "./metadata";
import { skipGroup } from "./modifiers";
import type { Parser } from "./parser";
import { atGlobalEntity, recover } from "./recovery";
import { parseFields, parseType } from "./types";

/** Parses every entity to the end of the text, and calls `onBody` after each function body. */
export function parseEntities(p: Parser, onBody: (fn: IrFunction) => void): void {
  while (p.token !== Token.End) {
    const { start, word } = p;
    p.statementStart = start;
    let fn: IrFunction | null;
    try {
      fn = parseEntity(p);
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
    }
    parseBody(p, fn);
    onBody(fn);
  }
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
      p.next();
      p.expect(Token.Equals);
      parseNode(p);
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
    case "target":
      parseTarget(p);
      break;
    case "source_filename":
      p.next();
      parseStringSetting(p);
      break;
    case "module":
      p.next();
      p.expectWord("asm");
      p.expect(Token.String, "the assembly text, in quotes");
      break;
    case "uselistorder":
    case "uselistorder_bb":
      parseDirective(p);
      break;
    default:
      p.fail("a definition or declaration");
  }
  return null;
}

/** '!N' '=' 'distinct'? node */
function parseNumberedMetadata(p: Parser, start: number): void {
  const { number, end } = p;
  p.next();
  p.expect(Token.Equals);
  const first = p.metadataIds.define(number, start);
  if (first >= 0) p.faults.push(redefinition(`!${number}`, p.span(start, end), p.globals.nameAt(first)));
  p.acceptWord("distinct");
  parseNode(p);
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
    name.type.abbreviateAs(`%${name.text}`);
    if (wasUsed && isFirst) p.reject(start, "a named type that is not a struct must be defined before it is used");
    return;
  }
  const type = p.module.types.named(name);
  if (isFirst) type.isDefined = true;
  if (p.acceptWord("opaque")) return;
  if (isPacked) p.next();
  const fields = parseFields(p);
  if (isPacked) p.expect(Token.Greater);
  if (isFirst) Object.assign(type, { members: fields, isPacked });
}

/** comdat '=' 'comdat' kind */
function parseComdatDefinition(p: Parser): void {
  const { name, start } = p;
  p.next();
  p.expect(Token.Equals);
  p.globals.defineComdat(name, start);
  p.expectWord("comdat");
  p.expect(Token.Word, "the comdat's selection kind");
}

/** 'attributes' '#N' '=' '{' attributes '}' */
function parseAttributeGroup(p: Parser): void {
  p.next();
  const { number } = p;
  p.expect(Token.AttributeGroup, "a group number such as #0");
  p.expect(Token.Equals);
  const { start } = p;
  if (p.token !== Token.OpenBrace) p.fail("'{'");
  skipGroup(p);
  p.module.attributeGroups.set(number, p.span(start, p.previousEnd));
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

/** 'target' ('triple' | 'datalayout') '=' string */
function parseTarget(p: Parser): void {
  p.next();
  const setting = p.text();
  if (setting !== "triple" && setting !== "datalayout") p.fail("'triple' or 'datalayout'");
  p.next();
  const text = parseStringSetting(p);
  if (setting === "triple") {
    p.module.triple = text;
    return;
  }
  p.module.dataLayout = text;
  for (const part of text.split("-")) {
    const [, letter, space] = /^([AGP])(\d{1,8})$/.exec(part) ?? [];
    const [, number, name] = /^p[a-z]*(\d{0,8})\((\w+)\)/.exec(part) ?? [];
    if (letter !== undefined) p.module.addressSpaces.set(letter, Number(space));
    if (name !== undefined) p.module.addressSpaces.set(name, Number(number));
  }
  p.module.programAddressSpace = p.module.addressSpaces.get("P") ?? 0;
}

function parseStringSetting(p: Parser): string {
  p.expect(Token.Equals);
  const text = byteString(p.bytes, p.start + 1, p.end - 1);
  p.expect(Token.String, "a string");
  return text;
}
