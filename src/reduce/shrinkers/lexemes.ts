// Attributes, types and metadata print as they were written, so the shrinkers that remove them cut the text, at its tokens.

import { NameTable } from "../../ir/name";
import type { Source } from "../../source/source";
import { Lexer } from "../../text/lexer/lexer";
import { depthChange, Token } from "../../text/lexer/token";
import type { Word } from "../../text/lexer/words";

export interface Lexeme {
  readonly token: Token;
  readonly word: Word;
  readonly start: number;
  readonly end: number;
}

export function lexerFor(source: Source): Lexer {
  return new Lexer(source, new NameTable(), source.bytes.length);
}

/** The tokens of a stretch of text. */
export function lexemesOf(lexer: Lexer, from = 0, to = lexer.limit): Lexeme[] {
  const lexemes: Lexeme[] = [];
  for (lexer.seek(from); lexer.start < to; lexer.next())
    lexemes.push({ token: lexer.token, word: lexer.word, start: lexer.start, end: lexer.end });
  return lexemes;
}

/** The items of the list that the bracket at `open` starts, each as its first and last index, and the bracket that ends it. */
export function listAt(lexemes: readonly Lexeme[], open: number): { items: [number, number][]; close: number } {
  const items: [number, number][] = [];
  let [first, depth, at] = [open + 1, 0, open + 1];
  for (; at < lexemes.length - 1; at++) {
    const { token } = lexemes[at];
    depth += depthChange(token);
    if (depth < 0) break;
    if (depth > 0 || token !== Token.Comma) continue;
    items.push([first, at - 1]);
    first = at + 1;
  }
  if (first < at) items.push([first, at - 1]);
  return { items, close: Math.min(at, lexemes.length - 1) };
}
