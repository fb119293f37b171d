import { Argument } from "../../ir/argument";
import { type GlobalKind, GlobalValue, IrFunction } from "../../ir/global";
import type { Name } from "../../ir/name";
import { POINTER, type Type, UNKNOWN } from "../../ir/type";
import { Use } from "../../ir/use";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { parseConstant } from "./constants";
import { parseAttachment } from "./metadata";
import { parsePointerIn, skipModifier, skipModifiers, skipTrailingModifiers } from "./modifiers";
import { linkOperands, parseOperand, parseTypedOperand, setOperands } from "./operands";
import type { Parser } from "./parser";
import { parseType, parseValueType } from "./types";

const LINKAGE = /^(external|extern_weak|private|internal|available_externally|linkonce|weak|common|appending)/;
const FUNCTION_OPERANDS = ["personality", "prefix", "prologue"];

/** global '=' linkage? modifiers addrspace? (variable | alias | ifunc) options */
export function parseGlobal(p: Parser): void {
  const { start } = p;
  const name = parseGlobalName(p);
  let global: GlobalValue | null = null;
  try {
    p.expect(Token.Equals);
    const linkage = parseLinkage(p);
    skipModifiers(p);
    const type = parsePointerIn(p, 0);
    skipModifiers(p);
    const isExternallyInitialized = p.acceptWord("externally_initialized");
    const keyword = p.word.text;
    const kind: GlobalKind = keyword === "alias" || keyword === "ifunc" ? keyword : "variable";
    if (kind === "variable" && keyword !== "global" && keyword !== "constant")
      p.fail("'global', 'constant' or 'alias'");
    p.next();
    global = new GlobalValue(p.module, kind, type, name, p.source, start, start);
    global.linkage = linkage ?? "external";
    global.isConstant = keyword === "constant";
    global.isExternallyInitialized = isExternallyInitialized;
    global.valueType = parseType(p);
    if (kind !== "variable") parseTarget(p, global);
    else if (linkage !== "external" && linkage !== "extern_weak") {
      global.operands = [parseOperand(p, global, global.valueType)];
    }
    linkOperands(p, global.operands, 0, global.operands.length);
  } finally {
    // Even a broken definition binds its name, so that its users stay quiet.
    p.globals.define(global ?? new GlobalValue(p.module, "variable", UNKNOWN, name, p.source, start, start));
  }
  parseOptions(p, global);
  global.end = p.previousEnd;
}

/** ',' (type constant | expression): the type before an expression may be left out. */
function parseTarget(p: Parser, global: GlobalValue): void {
  p.expect(Token.Comma);
  global.type = UNKNOWN;
  const written = p.word.role === Role.Opcode ? UNKNOWN : parseValueType(p);
  const { start } = p;
  const target = parseConstant(p, written);
  global.type = written === UNKNOWN ? target.type : written;
  global.operands = [new Use(global, target, start, p.previousEnd)];
}

/** (',' (attachment | comdat | word argument?))* attributes */
function parseOptions(p: Parser, global: GlobalValue): void {
  while (p.accept(Token.Comma)) {
    if (p.token === Token.MetadataName) parseAttachment(p);
    else if (p.word.text === "comdat") parseComdat(p, global.name);
    else if (p.word.role === Role.Modifier) {
      skipModifier(p);
      if (p.at(Token.String) && p.peek() !== Token.Equals) p.next();
    } else p.fail("a section, an alignment or an attachment");
  }
  skipTrailingModifiers(p);
}

/** 'comdat' ('(' comdat ')')? */
function parseComdat(p: Parser, ownName: Name): void {
  const { start, end } = p;
  p.next();
  if (!p.accept(Token.OpenParen)) {
    p.globals.useComdat(ownName, start, end);
    return;
  }
  if (p.token === Token.Comdat) p.globals.useComdat(p.name, p.start, p.end);
  p.expect(Token.Comdat, "a comdat");
  p.expect(Token.CloseParen);
}

function parseGlobalName(p: Parser): Name {
  const { name } = p;
  p.expect(Token.Global, "the function's name");
  return name.length === 0 && name.number < 0 ? p.globals.nextNumber() : name;
}

function parseLinkage(p: Parser): string | null {
  const { text } = p.word;
  if (!LINKAGE.test(text)) return null;
  p.next();
  return text;
}

/** ('define' | 'declare' attachment*) linkage? modifiers type global '(' parameters ')' attributes */
export function parseFunctionHeader(p: Parser): IrFunction {
  const { start } = p;
  const isDefinition = p.word.text === "define";
  p.next();
  while (p.token === Token.MetadataName) parseAttachment(p);
  const linkage = parseLinkage(p);
  skipModifiers(p);
  const result = parseType(p);
  const nameStart = p.start;
  const fn = new IrFunction(p.module, "function", POINTER, parseGlobalName(p), p.source, start, nameStart);
  fn.linkage = linkage ?? "external";
  fn.isDefinition = isDefinition;
  if (p.module.programAddressSpace !== 0) fn.type = p.module.types.pointer(p.module.programAddressSpace);
  parseParameters(p, fn, result);
  fn.attributesStart = p.previousEnd;
  parseFunctionAttributes(p, fn);
  fn.headerEnd = p.previousEnd;
  fn.end = p.previousEnd;
  if (isDefinition && p.token !== Token.OpenBrace) p.fail("'{'");
  linkOperands(p, fn.operands, 0, fn.operands.length);
  p.globals.define(fn);
  return fn;
}

/** '(' (type attributes local?),* (',' '...')? ')' */
function parseParameters(p: Parser, fn: IrFunction, result: Type): void {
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
      members.push(type);
      skipModifiers(p);
      const isWritten = p.at(Token.Local);
      const name = isWritten && (p.name.length > 0 || p.name.number >= 0) ? p.name : p.names.numbered(nextNumber);
      const nameStart = isWritten ? p.start : p.previousEnd;
      if (isWritten) p.next();
      if (name.number >= 0) nextNumber = name.number + 1;
      if (fn.isDefinition) parameters.push(new Argument(fn, type, name, start, nameStart, p.previousEnd));
    } while (p.accept(Token.Comma));
  }
  p.expect(Token.CloseParen, "',' or ')'");
  fn.arguments = parameters.slice();
  fn.valueType = p.module.types.function(members, isVariadic);
}

function parseFunctionAttributes(p: Parser, fn: IrFunction): void {
  const operands: (Use | undefined)[] = [];
  for (;;) {
    skipTrailingModifiers(p);
    const { text, role } = p.word;
    const slot = role === Role.Structure ? FUNCTION_OPERANDS.indexOf(text) : -1;
    if (slot >= 0) {
      p.next();
      operands[slot] = parseTypedOperand(p, fn);
    } else if (text === "addrspace") fn.type = parsePointerIn(p, 0);
    else if (text === "comdat") parseComdat(p, fn.name);
    else if (fn.isDefinition && p.token === Token.MetadataName) parseAttachment(p);
    else break;
  }
  if (operands.length === 0) return;
  const filler = (): Use => new Use(fn, p.module.constants.zero(POINTER), 0, 0);
  setOperands(
    fn,
    FUNCTION_OPERANDS.map((_, slot) => operands[slot] ?? filler()),
  );
}
