import { CALLING_CONVENTIONS, conventionNumbered } from "../../ir/conventions";
import { FLAG_BITS, flagsOf } from "../../ir/flags";
import type { Instruction } from "../../ir/instruction";
import { Form, type Operation } from "../../ir/opcode";
import { POINTER, type Type } from "../../ir/type";
import { ALL_RELEASES, since, until } from "../../source/releases";
import { skipWord } from "../advice/unknown-words";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import type { Parser } from "./parser";

const MAX_ADDRESS_SPACE = 2 ** 24 - 1;
/** The flags that may come in any order. The others come only in the order of their bits. */
const UNORDERED_FLAGS = FLAG_BITS.fast | FLAG_BITS.nuw | FLAG_BITS.nsw | FLAG_BITS.inbounds;

/** flag* */
export function parseFlags(p: Parser, instruction: Instruction): void {
  while (p.word.role === Role.Modifier)
    instruction.flagBits |= parseFlag(p, instruction.operation, instruction.flagBits);
}

/** Reads one word where a flag may stand, after the flags in `earlier`. Returns its bits. */
export function parseFlag(p: Parser, { opcode, flags, form }: Operation, earlier: number): number {
  const { word, start } = p;
  const { flagBits, text } = word;
  const acceptedBy = flags.get(text);
  if (acceptedBy === undefined) {
    skipWord(p, `a flag of ${opcode}`, flags.keys());
    return p.module.dialect.allowsUnknown ? flagBits : 0;
  }
  p.skippedStart = start;
  p.next();
  if (acceptedBy !== ALL_RELEASES && p.restrictions.heeds(acceptedBy, start))
    p.restrict(acceptedBy, start, `'${text}' on ${opcode}`);
  if (earlier === 0) return flagBits;
  const isRepeat =
    (earlier & flagBits) === flagBits && (flagBits & FLAG_BITS.fast) === 0 && form !== Form.ElementPointer;
  const ordered = earlier & ~UNORDERED_FLAGS;
  if (isRepeat || (ordered !== 0 && ((flagBits & UNORDERED_FLAGS) !== 0 || ordered > flagBits))) {
    const message = isRepeat ? `'${text}' is written twice` : `'${text}' must come before '${flagsOf(ordered)[0]}'`;
    p.report({ rule: "syntax", check: "flag-order", message, span: p.span(start, p.previousEnd) });
  }
  return flagBits;
}

/** word | 'cc' number | 'riscv_vls_cc' '(' number ')' */
export function parseCallingConvention(p: Parser): string {
  const word = p.acceptOneOf(CALLING_CONVENTIONS);
  if (word === "cc") return conventionNumbered(p.expectNumber("a number"));
  if (word !== "riscv_vls_cc" || !p.accept(Token.OpenParen)) return word ?? "ccc";
  const bits = p.expectNumber("a number");
  p.expect(Token.CloseParen);
  return bits === 128 ? word : `${word}(${bits})`;
}

/** 'align' number */
export function parseAlignment(p: Parser): number {
  p.next();
  return p.expectNumber("a number");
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
    p.restrict(since(16), p.start, "an address space by name", p.end);
    p.next();
  } else {
    const { start } = p;
    space = p.expectNumber("an address space");
    if (space > MAX_ADDRESS_SPACE) p.restrict(until(15), start, `an address space above ${MAX_ADDRESS_SPACE}`);
  }
  p.expect(Token.CloseParen);
  return space;
}

/** The pointer type of an optional address space. */
export function parsePointerIn(p: Parser, defaultSpace: number): Type {
  if (p.word.text !== "addrspace" && defaultSpace === 0) return POINTER;
  return p.module.types.pointer(p.word.text === "addrspace" ? parseAddressSpace(p) : defaultSpace);
}
