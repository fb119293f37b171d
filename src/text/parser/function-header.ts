import { Argument } from "../../ir/argument";
import { NO_ATTRIBUTES, type Signature } from "../../ir/attributes";
import { IrFunction } from "../../ir/global";
import { UNNAMED_ADDRESSES } from "../../ir/keywords";
import type { Attachment } from "../../ir/metadata-nodes";
import { POINTER, type Type } from "../../ir/type";
import { Use } from "../../ir/use";
import { type Writable, writable } from "../../ir/writable";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { parseAttributes, parseTrailingAttributes } from "./attributes";
import { acceptPlacement, parseGlobalName, parseQualifiers } from "./globals";
import { parseAttachment } from "./metadata";
import { parseCallingConvention, parsePointerIn } from "./modifiers";
import { linkOperands, parseTypedOperand, setOperands } from "./operands";
import type { Parser } from "./parser";
import { parseType, parseValueType } from "./types";

const FUNCTION_OPERANDS = ["personality", "prefix", "prologue"];

/** ('define' | 'declare' attachment*) qualifiers convention? attributes type global parameters options */
export function parseFunctionHeader(p: Parser): IrFunction {
  const { start, module } = p;
  const isDefinition = p.word.text === "define";
  p.next();
  const leading: { firstAttachment: Attachment | null } = { firstAttachment: null };
  for (let last: Attachment | null = null; p.token === Token.MetadataName; )
    last = parseAttachment(p, leading, last, p.previousEnd);
  const qualifiers = parseQualifiers(p);
  const callingConvention = parseCallingConvention(p);
  const returnAttributes = parseAttributes(p);
  const result = parseType(p);
  const nameStart = p.start;
  const type = module.types.pointer(module.programAddressSpace);
  const fn = writable(new IrFunction(module, type, parseGlobalName(p), p.source, start, nameStart));
  Object.assign(fn, qualifiers, leading);
  Object.assign(fn.signature, { callingConvention, returnAttributes });
  fn.isDefinition = isDefinition;
  parseParameters(p, fn, result);
  parseOptions(p, fn);
  fn.headerEnd = p.previousEnd;
  fn.end = p.previousEnd;
  if (isDefinition && p.token !== Token.OpenBrace) p.fail("'{'");
  linkOperands(p, fn.operands, 0, fn.operands.length);
  p.globals.define(fn);
  return fn;
}

/** '(' (type attributes local?),* (',' '...')? ')' */
function parseParameters(p: Parser, fn: Writable<IrFunction>, result: Type): void {
  const members = [result];
  const parameters: Argument[] = [];
  let nextNumber = 0;
  let isVariadic = false;
  p.expect(Token.OpenParen);
  if (p.token !== Token.CloseParen) {
    do {
      isVariadic = p.accept(Token.Ellipsis);
      if (isVariadic) break;
      const { start } = p;
      const type = parseValueType(p);
      const index = members.push(type) - 2;
      const attributes = parseAttributes(p);
      if (attributes !== NO_ATTRIBUTES) fn.signature.setParameterAttributes(index, attributes);
      const isWritten = p.at(Token.Local);
      const name = isWritten && (p.name.length > 0 || p.name.number >= 0) ? p.name : p.names.numbered(nextNumber);
      const nameStart = isWritten ? p.start : p.previousEnd;
      if (isWritten) p.next();
      if (name.number >= 0) nextNumber = name.number + 1;
      if (fn.isDefinition) parameters.push(new Argument(fn, index, type, name, start, nameStart, p.previousEnd));
    } while (p.accept(Token.Comma));
  }
  p.expect(Token.CloseParen, "',' or ')'");
  fn.arguments = parameters.slice();
  fn.valueType = p.module.types.function(members, isVariadic);
}

/** unnamed_addr? addrspace? attributes placement* ('gc' string)? (('prefix' | 'prologue' | 'personality') type value)* attachment* */
function parseOptions(p: Parser, fn: Writable<IrFunction>): void {
  const signature: Writable<Signature> = fn.signature;
  const operands: (Use | undefined)[] = [];
  let last = fn.firstAttachment;
  fn.unnamedAddress = p.acceptOneOf(UNNAMED_ADDRESSES);
  for (;;) {
    signature.functionAttributes = parseTrailingAttributes(p, signature.functionAttributes);
    const { text, role } = p.word;
    const slot = role === Role.Structure ? FUNCTION_OPERANDS.indexOf(text) : -1;
    if (slot >= 0) {
      p.next();
      operands[slot] = parseTypedOperand(p, fn);
    } else if (text === "addrspace") fn.type = parsePointerIn(p, 0);
    else if (p.acceptWord("gc")) fn.collector = p.expectString("the collector's name, in quotes");
    else if (fn.isDefinition && p.token === Token.MetadataName) last = parseAttachment(p, fn, last, p.previousEnd);
    else if (!acceptPlacement(p, fn)) break;
  }
  // The grammar takes a function's alignment for one of its attributes.
  fn.alignment = signature.functionAttributes.get("align")?.integer ?? null;
  if (operands.length === 0) return;
  const filler = (): Use => new Use(fn, p.module.constants.zero(POINTER), 0, 0);
  setOperands(
    fn,
    FUNCTION_OPERANDS.map((_, slot) => operands[slot] ?? filler()),
  );
}
