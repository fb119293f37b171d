import { Metadata, type MetadataRole } from "../../ir/metadata";
import { Attachment } from "../../ir/metadata-nodes";
import { METADATA } from "../../ir/type";
import { Mention } from "../../ir/use";
import { writable } from "../../ir/writable";
import { Expected } from "../lexer/broken-lines";
import { Byte } from "../lexer/lexer";
import { Token } from "../lexer/token";
import { acceptNullInRecord } from "./bad-references";
import { startsStatement } from "./modifiers";
import { linkOperands, parseValue } from "./operands";
import type { Parser } from "./parser";
import { skipPlainGroup } from "./shortcuts";
import { atType, parseValueType } from "./types";

/** A node at the top level or in an attachment. It joins the use-def graph only if it mentions a value. */
export function parseNode(p: Parser): void {
  if (p.token === Token.MetadataId) {
    p.metadataIds.use(p.number, p.start);
    p.next();
    return;
  }
  if (p.token !== Token.Bang && p.token !== Token.MetadataName) p.fail("metadata");
  const node = parseItem(p, null);
  if (node === null) return;
  linkOperands(p, node.operands, 0, node.operands.length);
  p.module.metadata.mentioning.push(node);
}

/** '!name' node. It goes at the end of the owner's list, which `earlier` is in; the text before it ends at `start`. */
export function parseAttachment(
  p: Parser,
  owner: { firstAttachment: Attachment | null },
  earlier: Attachment | null,
  start: number,
): Attachment {
  const kind = p.metadataName();
  p.next();
  const { token, number, start: nodeStart } = p;
  parseNode(p);
  const attachment = new Attachment(
    kind,
    token === Token.MetadataId ? number : p.span(nodeStart, p.previousEnd),
    start,
  );
  let last = earlier;
  while (last?.next) last = last.next;
  if (last === null) owner.firstAttachment = attachment;
  else last.next = attachment;
  return attachment;
}

/** What follows the type `metadata` in an argument list. Its mentions are not linked yet. */
export function parseMetadataArgument(p: Parser): Metadata {
  const argument = newMetadata(p, "argument");
  parseItem(p, argument);
  argument.end = p.previousEnd;
  return argument;
}

/** '#dbg_kind' '(' item (',' item)* ')'. Its mentions are not linked yet. */
export function parseRecord(p: Parser): Metadata {
  const record = newMetadata(p, "record");
  if (p.end - p.start < "#dbg_".length) p.fail(Expected.instruction);
  p.next();
  p.expect(Token.OpenParen);
  do if (!acceptNullInRecord(p)) parseItem(p, record);
  while (p.accept(Token.Comma));
  p.expect(Token.CloseParen, "',' or ')'");
  record.end = p.previousEnd;
  return record;
}

function newMetadata(p: Parser, role: MetadataRole): Metadata {
  return new Metadata(p.module, role, p.source, p.start);
}

/**
 * item: '!N' | '!' string | '!{' items '}' | '!Kind(' fields ')' | 'null' | type value
 * Returns `owner`, or a new node if `owner` is null and a value is mentioned.
 */
function parseItem(p: Parser, given: Metadata | null): Metadata | null {
  let owner = given;
  let depth = 0;
  for (;;) {
    if (p.token === Token.MetadataId) {
      parseNode(p);
    } else if (p.token === Token.MetadataName) {
      owner = parseSpecialized(p, owner);
    } else if (p.token !== Token.Bang) {
      if (depth === 0 || !p.acceptWord("null")) owner = parseMention(p, owner, depth === 0);
    } else if (opensTuple(p)) {
      depth++;
      continue;
    }
    while (depth > 0 && p.accept(Token.CloseBrace)) depth--;
    if (depth === 0) return owner;
    p.expect(Token.Comma, "',' or '}'");
  }
}

/** Reads `!` and what follows it. True if that is a tuple, and its first item comes next. */
function opensTuple(p: Parser): boolean {
  const { start } = p;
  p.next();
  if (p.token === Token.Integer) p.metadataIds.use(p.expectNumber("a metadata number"), start);
  else if (!p.accept(Token.String)) {
    p.expect(Token.OpenBrace, "'{', a string or a number");
    return !p.accept(Token.CloseBrace);
  }
  return false;
}

const BREAKS_FIELDS = new Set([Token.End, Token.Equals, Token.Invalid, Token.BadReference]);

/** Fields are skipped by their structure; only references to nodes and values are noted. */
function parseSpecialized(p: Parser, given: Metadata | null): Metadata | null {
  if (p.bytes[p.end] === Byte.OpenParen && skipPlainGroup(p)) return given;
  const allowsLocals = p.text() === "!DIArgList";
  let owner = given;
  p.next();
  p.expect(Token.OpenParen);
  for (let depth = 1; depth > 0; ) {
    const { token } = p;
    if (token !== Token.OpenBrace && atType(p)) {
      owner = parseMention(p, owner, allowsLocals);
      continue;
    }
    if (token === Token.OpenParen) depth++;
    else if (token === Token.CloseParen) depth--;
    else if (token === Token.MetadataId) p.metadataIds.use(p.number, p.start);
    else if (BREAKS_FIELDS.has(token) || startsStatement(p)) p.fail("')'");
    p.next();
  }
  return owner;
}

function parseMention(p: Parser, given: Metadata | null, allowsLocals: boolean): Metadata | null {
  const typeStart = p.start;
  if (!atType(p)) p.fail("metadata, or a type and a value");
  const type = parseValueType(p);
  const { start } = p;
  if (type === METADATA) p.reject(typeStart, "metadata inside metadata is written without the type 'metadata'");
  if (p.token === Token.Local && (!allowsLocals || given === null || given.role === "node")) {
    p.reject(start, "a metadata node cannot name a local value", "pass it directly, or in a !DIArgList");
  }
  const value = parseValue(p, type);
  if (!value.hasUseList) return given;
  const owner = given ?? newMetadata(p, "node");
  const mention = new Mention(owner, value, start, p.previousEnd, type, typeStart);
  if (owner.operands.length === 0) writable(owner).operands = [mention];
  else (owner.operands as Mention[]).push(mention);
  return owner;
}
