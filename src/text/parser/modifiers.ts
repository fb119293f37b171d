import { POINTER, type Type } from "../../ir/type";
import { byteString } from "../../source/source";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import type { Parser } from "./parser";

/**
 * Skips attributes, flags and calling conventions by their shape, with no list of their names:
 * a word, a word with a bracketed group, `align 8`, `cc 10`, `"key"="value"` or `#0`.
 */
export function skipModifiers(p: Parser): void {
  while (atModifier(p)) skipModifier(p);
}

/** The function attributes of LLVM 14 to 22, and the other words that may end a header. */
const TRAILING_WORD = new RegExp(
  `^(${[
    "align|alignstack|alloc(kind|size)|alwaysinline|argmemonly|builtin|cold|convergent|coro_\\w+|gc|hot",
    "disable_sanitizer_instrumentation|fn_ret_thunk_extern|hybrid_patchable|inaccessiblemem\\w+|inlinehint",
    "jumptable|memory|minsize|mustprogress|naked|no\\w{4,}|null_pointer_is_valid|opt\\w+|partition|preallocated",
    "presplitcoroutine|read(none|only)|returns_twice|safestack|sanitize_\\w+|section|shadowcallstack|skipprofile",
    "specula\\w+|ssp\\w*|strictfp|(local_)?unnamed_addr|uwtable|vscale_range|willreturn|writeonly",
  ].join("|")})$`,
);

/** No mark ends these, so an unknown word that starts a line is taken for a slip in the next statement. */
export function skipTrailingModifiers(p: Parser): void {
  while (atModifier(p) && (p.token !== Token.Word || !p.startsLine() || TRAILING_WORD.test(p.text()))) skipModifier(p);
}

function atModifier(p: Parser): boolean {
  return p.word.role === Role.Modifier || p.token === Token.String || p.token === Token.AttributeGroup;
}

export function skipModifier(p: Parser): void {
  const { token, word } = p;
  if (token === Token.Word) p.skippedStart = p.start;
  p.next();
  if (token === Token.String) {
    if (p.accept(Token.Equals)) p.expect(Token.String, "the attribute's value, in quotes");
  } else if (p.token === Token.OpenParen) {
    skipGroup(p);
  } else if (word.text === "align" || word.text === "cc") {
    p.expectNumber("a number");
  }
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
    space = p.module.addressSpaces.get(byteString(p.bytes, p.start + 1, p.end - 1));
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
