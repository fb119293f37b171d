import type { GlobalValue } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import type { Attachment } from "../../ir/metadata-nodes";
import { NameTable } from "../../ir/name";
import { Source, type Span } from "../../source/source";
import { Lexer } from "./lexer";
import { Token } from "./token";

/** A token as a thing of its own, for those who compare printed lines and do not parse them. */
export interface Piece {
  readonly token: Token;
  readonly text: string;
}

/** Most texts here are one line, which has few names. */
const LINE_NAMES = 8;

/** A lexer at the first token of a text that is no module. */
export function lexerOf(text: string): Lexer {
  const source = new Source("", text);
  const lexer = new Lexer(source, new NameTable(LINE_NAMES), source.bytes.length);
  lexer.seek(0);
  return lexer;
}

export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  const lexer = lexerOf(text);
  // In ASCII an offset is an index too, and a slice is far quicker than decoding.
  const isAscii = !/\P{ASCII}/u.test(text);
  for (; lexer.token !== Token.End; lexer.next()) {
    const { token, source, start, end } = lexer;
    pieces.push({ token, text: isAscii ? text.slice(start, end) : source.text(start, end) });
  }
  return pieces;
}

/** Whether it names a value, or is LLVM's mark for one that it could not name. */
export function isOperand({ token }: Piece): boolean {
  return token === Token.Local || token === Token.Global || token === Token.BadReference;
}

export function withoutAttachments(pieces: readonly Piece[]): readonly Piece[] {
  const end = pieces.findIndex(({ token }, at) => token === Token.Comma && pieces[at + 1]?.text.startsWith("!"));
  return end < 0 ? pieces : pieces.slice(0, end);
}

/** The text without a number that shifts when a function is printed again: `%` for `%12`. */
export function unnumbered({ token, text }: Piece): string {
  if (token === Token.Label) return Number.isInteger(Number(text.slice(0, -1))) ? "" : text;
  const mayShift = token === Token.Local || token === Token.MetadataId || token === Token.AttributeGroup;
  return mayShift && Number.isInteger(Number(text.slice(1))) ? text[0] : text;
}

/** A line without what shifts when its function is printed again: numbers, attachments and comments. */
export function withoutNumbers(line: string, spell: (piece: Piece) => string = unnumbered): string {
  return withoutAttachments(piecesOf(line)).map(spell).join(" ").trim();
}

/** The place of a word within a stretch of text, for a message; the whole stretch if it is not there. */
export function spanOfWord(span: Span, word: string): Span {
  const { source, start, end } = span;
  const lexer = new Lexer(source, new NameTable(), source.bytes.length);
  for (lexer.seek(start); lexer.start < end; lexer.next())
    if (lexer.text() === word) return source.span(lexer.start, lexer.end);
  return span;
}

/** Where `!kind !N` is written, or where its owner is if an edit attached it. */
export function spanOfAttachment(owner: Instruction | GlobalValue, attachment: Attachment): Span {
  const { source } = owner;
  if (attachment.start <= owner.start || attachment.start >= owner.end) return owner.span;
  const lexer = new Lexer(source, owner.module.names, source.bytes.length);
  lexer.seek(attachment.start);
  if (lexer.token === Token.Comma) lexer.next();
  const { start, end } = lexer;
  lexer.next();
  return source.span(start, lexer.token === Token.MetadataId ? lexer.end : end);
}
