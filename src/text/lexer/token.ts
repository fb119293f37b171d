export enum Token {
  End,
  Word,
  /** `%x` */
  Local,
  /** `@x` */
  Global,
  /** `x:` */
  Label,
  /** `$x` */
  Comdat,
  /** `!12` */
  MetadataId,
  /** `!dbg` */
  MetadataName,
  /** `#12` */
  AttributeGroup,
  /** `#dbg_value` */
  Record,
  /** `^12` */
  SummaryId,
  /** Up to nine digits; the value is in the lexer's `number`. */
  Integer,
  /** A longer integer, or one in hexadecimal. */
  WideInteger,
  Float,
  String,
  /** `<badref>` and the other marks that LLVM prints for a broken operand. */
  BadReference,
  Ellipsis,
  Bang,
  Equals,
  Comma,
  Star,
  Bar,
  Colon,
  OpenParen,
  CloseParen,
  OpenBracket,
  CloseBracket,
  OpenBrace,
  CloseBrace,
  Less,
  Greater,
  Invalid,
}

export const PUNCTUATION: ReadonlyMap<Token, string> = new Map([
  [Token.Equals, "="],
  [Token.Comma, ","],
  [Token.Star, "*"],
  [Token.Bar, "|"],
  [Token.Colon, ":"],
  [Token.OpenParen, "("],
  [Token.CloseParen, ")"],
  [Token.OpenBracket, "["],
  [Token.CloseBracket, "]"],
  [Token.OpenBrace, "{"],
  [Token.CloseBrace, "}"],
  [Token.Greater, ">"],
]);

/** A punctuation token, as a message names it. */
export function expectedPunctuation(token: Token): string {
  return `'${PUNCTUATION.get(token) ?? "<"}'`;
}

const OPENERS: readonly Token[] = [Token.OpenParen, Token.OpenBracket, Token.OpenBrace, Token.Less];
const CLOSERS: readonly Token[] = [Token.CloseParen, Token.CloseBracket, Token.CloseBrace, Token.Greater];

/** 1 for a bracket that opens, -1 for one that closes, and 0 for any other token. */
export function depthChange(token: Token): number {
  return Number(OPENERS.includes(token)) - Number(CLOSERS.includes(token));
}
