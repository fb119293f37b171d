// The grammar of metadata. Nodes nest to any depth, so the open ones form an explicit stack.
import { ENCODINGS, OPERATIONS } from "../../ir/debug-words";
import { Metadata } from "../../ir/metadata";
import { KINDS_WITH_FIELDS, Kind, type NodeKind } from "../../ir/node-kinds";
import { EMPTY_EXPRESSION, LARGE, type Link, linkTo, NULL, STRING, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";
import { METADATA } from "../../ir/type";
import { Mention } from "../../ir/use";
import { writable } from "../../ir/writable";
import { until } from "../../source/releases";
import { bytesOf } from "../../source/source";
import { Byte } from "../lexer/lexer";
import { Token } from "../lexer/token";
import { atInteger, OpenFields, parseInteger } from "./metadata-fields";
import { admit, parseWord, reportInvalid, reportUnknown } from "./metadata-words";
import { startsStatement } from "./modifiers";
import { parseValue } from "./operands";
import type { Parser } from "./parser";
import { isAt, readPlainNode } from "./plain-nodes";
import { atType, parseValueType } from "./types";

/** What the values in an item become operands of. If it is null, the first such value makes a node. */
export interface Holder {
  metadata: Metadata | null;
}

/** A node whose opening bracket has been read. */
export interface OpenNode {
  /** Reads on. True if an item comes next, which `take` must be given; false once the node has ended. */
  advance(p: Parser): boolean;
  take(item: Link): void;
  finish(p: Parser): Link;
}

/** item: '!N' | '!' string | '!{' items '}' | '!Kind(' fields ')' | type value */
export function parseItem(p: Parser, holder: Holder): Link {
  const first = beginItem(p, holder, true);
  if (typeof first === "number") return first;
  const stack = [first];
  for (;;) {
    const open = stack[stack.length - 1];
    const isOver = !open.advance(p);
    const item = isOver ? open.finish(p) : beginNestedItem(p, holder, open);
    if (isOver) stack.pop();
    if (typeof item !== "number") stack.push(item);
    else if (stack.length === 0) return item;
    else stack[stack.length - 1].take(item);
  }
}

function beginNestedItem(p: Parser, holder: Holder, outer: OpenNode): Link | OpenNode {
  if (p.acceptWord("null")) return NULL;
  if (!(outer instanceof OpenFields && outer.wantsList)) return beginItem(p, holder, false);
  p.expect(Token.OpenBrace);
  return new OpenTuple(p.previousEnd - 1);
}

function beginItem(p: Parser, holder: Holder, isOutermost: boolean): Link | OpenNode {
  const { token, start, number } = p;
  if (token === Token.MetadataName) return beginSpecialized(p, holder, isOutermost);
  if (token !== Token.MetadataId && token !== Token.Bang) return parseMention(p, holder, isOutermost);
  p.next();
  if (token === Token.MetadataId || p.at(Token.Integer)) {
    const id = token === Token.MetadataId ? number : p.expectNumber("a metadata number");
    p.metadataIds.use(id, start);
    return linkTo(id);
  }
  if (p.accept(Token.String)) return STRING;
  p.expect(Token.OpenBrace, "'{', a string or a number");
  return new OpenTuple(start);
}

class OpenTuple implements OpenNode {
  private readonly items: Link[] = [];

  constructor(private readonly start: number) {}

  advance(p: Parser): boolean {
    if (p.accept(Token.CloseBrace)) return false;
    if (this.items.length > 0) p.expect(Token.Comma, "',' or '}'");
    return true;
  }

  take(item: Link): void {
    this.items.push(item);
  }

  finish(p: Parser): Link {
    // In a dump, this stands for a node that was printed as its address.
    if (this.items.length === 0 && p.scope !== null && p.module.dialect.isPrinted) return UNKNOWN_NODE;
    return p.module.metadata.outlines.add(Kind.tuple, p.source, this.start, this.items, this.items.length);
  }
}

const SPECIALIZED = [Kind.DIExpression, Kind.DIArgList, ...KINDS_WITH_FIELDS];

function beginSpecialized(p: Parser, holder: Holder, isOutermost: boolean): Link | OpenNode {
  const { bytes, start, end } = p;
  if (isAt(bytes, start + 1, Kind.DIExpression.opening)) {
    const isEmpty = bytes[end + 1] === Byte.CloseParen;
    p.seek(isEmpty ? end + 2 : end + 1);
    return isEmpty ? EMPTY_EXPRESSION : parseExpression(p, start);
  }
  const plain = readPlainNode(p);
  if (plain >= 0) return plain;
  const name = p.text().slice(1);
  const kind: NodeKind | undefined = SPECIALIZED.find((one) => one.name === name);
  if (bytes[end] !== Byte.OpenParen && p.peek() !== Token.OpenParen) {
    p.next();
    p.expect(Token.OpenParen);
  }
  if (kind === undefined)
    reportUnknown(
      p,
      "a kind of node",
      SPECIALIZED.map((one) => `!${one.name}`),
    );
  else admit(p, kind.releases, `!${name}`);
  p.next();
  p.next();
  if (kind === undefined) return skipFields(p, holder);
  if (kind === Kind.DIExpression) return parseExpression(p, start);
  if (kind !== Kind.DIArgList) return new OpenFields(kind, start, () => skipFields(p, holder));
  const isInPlace = isOutermost && holder.metadata !== null;
  if (!p.at(Token.CloseParen)) {
    do parseMention(p, holder, true);
    while (p.accept(Token.Comma));
  }
  p.expect(Token.CloseParen, "',' or ')'");
  if (isInPlace) return p.module.metadata.outlines.add(kind, p.source, start, [], 0);
  reportInvalid(p, start, "a !DIArgList can stand only in a debug record or a call", undefined, until(17));
  return UNKNOWN_NODE;
}

/** (operation | encoding | integer),* ')' */
function parseExpression(p: Parser, start: number): Link {
  const terms: number[] = [];
  let isKnown = true;
  if (!p.at(Token.CloseParen)) {
    do {
      const term = parseTerm(p);
      isKnown &&= term !== null;
      terms.push(term ?? 0);
    } while (p.accept(Token.Comma));
  }
  p.expect(Token.CloseParen, "',' or ')'");
  return isKnown
    ? p.module.metadata.outlines.add(Kind.DIExpression, p.source, start, terms, terms.length)
    : UNKNOWN_NODE;
}

const ENCODING_PREFIX = bytesOf(ENCODINGS.prefix);

function parseTerm(p: Parser): number | null {
  const { token, number, start } = p;
  if (token === Token.Word) return parseWord(p, isAt(p.bytes, start, ENCODING_PREFIX) ? ENCODINGS : OPERATIONS);
  if (number >= 0 && p.accept(Token.Integer)) return number;
  if (!atInteger(p)) p.fail("a DWARF operation or an unsigned integer");
  const integer = parseInteger(p);
  const wrapped = BigInt.asUintN(64, integer);
  if (integer === wrapped) return Math.min(Number(integer), LARGE);
  const help = integer < 0n ? `write ${wrapped}` : undefined;
  reportInvalid(p, start, "the numbers of a !DIExpression are unsigned, and have 64 bits", help);
  return null;
}

const BREAKS_FIELDS = new Set([Token.End, Token.Equals, Token.Invalid, Token.BadReference]);

/** Skips the rest of a node by its structure; only references to nodes and values are noted. */
function skipFields(p: Parser, holder: Holder): Link {
  for (let depth = 1; depth > 0; ) {
    const { token } = p;
    if (token !== Token.OpenBrace && atType(p)) {
      parseMention(p, holder, false);
      continue;
    }
    if (token === Token.OpenParen) depth++;
    else if (token === Token.CloseParen) depth--;
    else if (token === Token.MetadataId) p.metadataIds.use(p.number, p.start);
    else if (BREAKS_FIELDS.has(token) || startsStatement(p)) p.fail("')'");
    p.next();
  }
  return UNKNOWN_NODE;
}

function parseMention(p: Parser, holder: Holder, allowsLocals: boolean): Link {
  const typeStart = p.start;
  if (!atType(p)) p.fail("metadata, or a type and a value");
  const type = parseValueType(p);
  const { start } = p;
  if (type === METADATA) p.reject(typeStart, "metadata inside metadata is written without the type 'metadata'");
  if (p.token === Token.Local && (!allowsLocals || holder.metadata === null || holder.metadata.role === "node")) {
    p.reject(start, "a metadata node cannot name a local value", "pass it directly, or in a !DIArgList");
  }
  const value = parseValue(p, type);
  if (!value.hasUseList) return VALUE;
  holder.metadata ??= new Metadata(p.module, "node", p.source, p.start);
  const owner = holder.metadata;
  const mention = new Mention(owner, value, start, p.previousEnd, type, typeStart);
  if (owner.operands.length === 0) writable(owner).operands = [mention];
  else (owner.operands as Mention[]).push(mention);
  return VALUE;
}
