import { NameTable } from "../../ir/name";
import { byteString, bytesOf, type Source, type Span } from "../../source/source";
import { Lexer } from "../../text/lexer/lexer";
import { Token } from "../../text/lexer/token";

/** The part of a comment that runs from `; irlint-` to the next such mark or the end of the line. */
export interface Comment {
  /** It starts at `irlint-`. */
  readonly span: Span;
  readonly followsCode: boolean;
}

const MARK = bytesOf("irlint-");
const LAST = MARK.length - 1;

/** Between two tokens: a block comment, which is passed over, or a line comment. */
const COMMENT = /\/\*.*?\*\/|;[^\r\n]*/gs;
const MARKED = /;(?:[ \t]|\xc2?\xa0)*(?=irlint-)/g;

/** The comments addressed to irlint, in order. The lexer says what is a comment, so one in a string is not. */
export function findComments(source: Source): Comment[] {
  const comments: Comment[] = [];
  let mark = findMark(source.bytes, 0);
  if (mark < 0) return comments;
  const lexer = new Lexer(source, new NameTable(), source.bytes.length);
  for (lexer.seek(0); mark >= 0; lexer.next()) {
    if (mark < lexer.start) addCommentsIn(source.span(lexer.previousEnd, lexer.start), comments);
    if (lexer.token === Token.End) break;
    if (mark < lexer.end) mark = findMark(source.bytes, lexer.end);
  }
  return comments;
}

/** Looks for the mark's hyphen, which is rare in IR. */
function findMark(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(MARK[LAST], from + LAST); at >= 0; at = bytes.indexOf(MARK[LAST], at + 1)) {
    if (isMarkAt(bytes, at - LAST)) return at - LAST;
  }
  return -1;
}

function isMarkAt(bytes: Uint8Array, start: number): boolean {
  for (let place = 0; place < MARK.length; place++) if (bytes[start + place] !== MARK[place]) return false;
  return true;
}

function addCommentsIn({ source, start, end }: Span, comments: Comment[]): void {
  const gap = byteString(source.bytes, start, end);
  const endOfCodeLine = start === 0 ? 0 : gap.search(/[\r\n]/);
  for (const { index, 0: text } of gap.matchAll(COMMENT)) {
    if (!text.startsWith(";")) continue;
    const marks = [...text.matchAll(MARKED)];
    for (const [count, mark] of marks.entries()) {
      let to = marks[count + 1]?.index ?? text.length;
      while (text[to - 1] === " " || text[to - 1] === "\t") to--;
      const span = source.span(start + index + mark.index + mark[0].length, start + index + to);
      comments.push({ span, followsCode: index < endOfCodeLine });
    }
  }
}
