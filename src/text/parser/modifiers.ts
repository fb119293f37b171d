import type { Instruction } from "../../ir/instruction";
import { CALLING_CONVENTIONS } from "../../ir/keywords";
import { POINTER, type Type } from "../../ir/type";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import type { Parser } from "./parser";

/** flag*, among words that this release does not know. */
export function parseFlags(p: Parser, instruction: Instruction): void {
  while (p.word.role === Role.Modifier) {
    instruction.flagBits |= p.word.flagBits;
    skipWord(p);
  }
}

/** word | 'cc' number | 'riscv_vls_cc' '(' number ')' */
export function parseCallingConvention(p: Parser): string {
  const word = p.acceptOneOf(CALLING_CONVENTIONS);
  if (word === "cc") return `cc ${p.expectNumber("a number")}`;
  if (word !== "riscv_vls_cc" || !p.accept(Token.OpenParen)) return word ?? "ccc";
  const bits = p.expectNumber("a number");
  p.expect(Token.CloseParen);
  return `${word}(${bits})`;
}

/** 'align' (number | '(' number ')') */
export function parseAlignment(p: Parser): number {
  p.next();
  const isBracketed = p.accept(Token.OpenParen);
  const alignment = p.expectNumber("a number");
  if (isBracketed) p.expect(Token.CloseParen);
  return alignment;
}

/** Passes over words that mean nothing here, since a newer LLVM may give them a meaning. */
export function skipWords(p: Parser): void {
  while (p.word.role === Role.Modifier) skipWord(p);
}

/** word group? */
export function skipWord(p: Parser): void {
  p.skippedStart = p.start;
  p.next();
  if (p.token === Token.OpenParen) skipGroup(p);
}

/** Skips balanced brackets. Named types inside them, as in `byval(%T)`, still count as used. */
export function skipGroup(p: Parser): void {
  let depth = 0;
  do {
    const { token } = p;
    if (token === Token.OpenParen || token === Token.OpenBrace) depth++;
    else if (token === Token.CloseParen || token === Token.CloseBrace) depth--;
    else if (token === Token.End || token === Token.Invalid || startsStatement(p)) p.fail("a closing bracket");
    else if (token === Token.Local) p.globals.useType(p.name, p.start, p.end);
    p.next();
  } while (depth > 0);
}

/** Whether a skip has run into the next statement, which means that a bracket is missing. */
export function startsStatement(p: Parser): boolean {
  const { role, text } = p.word;
  // `sub` is also a class of floats, in `nofpclass`.
  if (role === Role.Opcode || role === Role.TopLevel) return text !== "sub" && p.startsLine();
  return NAME_TOKENS.has(p.token) && p.startsLine() && p.peek() === Token.Equals;
}

const NAME_TOKENS = new Set([Token.Local, Token.Global, Token.Comdat, Token.MetadataId, Token.SummaryId]);

/** 'addrspace' '(' (number | string) ')' */
export function parseAddressSpace(p: Parser): number {
  p.next();
  p.expect(Token.OpenParen);
  let space: number | undefined;
  if (p.token === Token.String) {
    space = p.module.addressSpaces.get(p.string());
    if (space === undefined) p.reject(p.start, "the data layout gives no address space this name");
    p.next();
  } else {
    space = p.expectNumber("an address space");
  }
  p.expect(Token.CloseParen);
  return space;
}

/** The pointer type of an optional address space. */
export function parsePointerIn(p: Parser, defaultSpace: number): Type {
  if (p.word.text !== "addrspace" && defaultSpace === 0) return POINTER;
  return p.module.types.pointer(p.word.text === "addrspace" ? parseAddressSpace(p) : defaultSpace);
}
