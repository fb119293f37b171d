import { Argument } from "../../ir/argument";
import { Site } from "../../ir/attribute-names";
import { NO_ATTRIBUTES } from "../../ir/attributes";
import { IrFunction } from "../../ir/global";
import { UNNAMED_ADDRESSES } from "../../ir/keywords";
import type { Attachment } from "../../ir/metadata-nodes";
import type { Name } from "../../ir/name";
import { POINTER, type Type } from "../../ir/type";
import { Use } from "../../ir/use";
import { type Writable, writable } from "../../ir/writable";
import { clip } from "../../source/wording";
import { skipWord } from "../advice/unknown-words";
import { Token } from "../lexer/token";
import { OTHER_WORD, Role } from "../lexer/words";
import { parseAttributes, parseFunctionAttributes } from "./attributes";
import { acceptOption, parseGlobalName, parseQualifiers } from "./globals";
import { parseAttachment } from "./metadata";
import { parseCallingConvention, parsePointerIn, skipGroup } from "./modifiers";
import { linkOperands, parseTypedOperand, setOperands } from "./operands";
import type { Parser } from "./parser";
import { checkResult, parseType, parseValueType } from "./types";

const PLACEMENTS = ["section", "partition", "comdat", "align"];
const OPERAND_WORDS = ["prefix", "prologue", "personality"];

/** ('define' | 'declare' attachment*) qualifiers convention? attributes type global parameters options */
export function parseFunctionHeader(p: Parser): IrFunction {
  const { start, module } = p;
  const isDefinition = p.word.text === "define";
  p.next();
  const leading: { firstAttachment: Attachment | null } = { firstAttachment: null };
  for (let last: Attachment | null = null; p.token === Token.MetadataName; )
    last = parseAttachment(p, leading, last, p.previousEnd);
  const qualifiers = parseQualifiers(p, true);
  const callingConvention = parseCallingConvention(p);
  const returnAttributes = parseAttributes(p, Site.Result);
  const resultStart = p.start;
  const result = checkResult(p, parseType(p), resultStart);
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
  let names: Set<Name> | undefined;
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
      const attributes = parseAttributes(p, Site.Parameter);
      if (attributes !== NO_ATTRIBUTES) fn.signature.setParameterAttributes(index, attributes);
      const isWritten = p.at(Token.Local);
      const name = isWritten && (p.name.length > 0 || p.name.number >= 0) ? p.name : p.names.numbered(nextNumber);
      const nameStart = isWritten ? p.start : p.previousEnd;
      if (isWritten) p.next();
      if (!fn.isDefinition && isWritten) {
        names ??= new Set();
        if (names.has(name) || (name.number >= 0 && name.number < nextNumber))
          p.reject(nameStart, `%${clip(name.text)} is taken by an earlier parameter`);
        names.add(name);
      }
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
  fn.unnamedAddress = p.acceptOneOf(UNNAMED_ADDRESSES);
  if (p.word.text === "addrspace") fn.type = parsePointerIn(p, 0);
  writable(fn.signature).functionAttributes = parseFunctionAttributes(p);
  for (const option of PLACEMENTS) acceptOption(p, fn, option);
  if (p.acceptWord("prefalign")) skipGroup(p);
  while (p.word === OTHER_WORD && !p.startsLine())
    skipWord(p, "a part of a function's header", [...PLACEMENTS, "gc", ...OPERAND_WORDS]);
  if (p.acceptWord("gc")) fn.collector = p.expectString("the collector's name, in quotes");
  if (p.word.role === Role.Structure) parseOperands(p, fn);
  for (let last = fn.firstAttachment; fn.isDefinition && p.token === Token.MetadataName; )
    last = parseAttachment(p, fn, last, p.previousEnd);
}

function parseOperands(p: Parser, fn: IrFunction): void {
  const [prefix, prologue, personality] = OPERAND_WORDS.map((word) =>
    p.acceptWord(word) ? parseTypedOperand(p, fn) : null,
  );
  if (prefix === null && prologue === null && personality === null) return;
  setOperands(
    fn,
    [personality, prefix, prologue].map((use) => use ?? new Use(fn, p.module.constants.zero(POINTER), 0, 0)),
  );
}
