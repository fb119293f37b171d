import {
  HASH_PRIME,
  HASH_SEED,
  hashBytes,
  IS_NAME_BYTE,
  type Name,
  type NameTable,
  unescapeBytes,
} from "../../ir/name";
import { byteString, type Source } from "../../source/source";
import { markAtStart } from "./marks";
import { PUNCTUATION, Token } from "./token";
import { findWord, NO_WORD, OTHER_WORD, SIZED_TYPE_WORD, type Word } from "./words";

export enum Byte {
  LineFeed = 0x0a,
  Return = 0x0d,
  Space = 0x20,
  Bang = 0x21,
  Quote = 0x22,
  Hash = 0x23,
  Dollar = 0x24,
  Percent = 0x25,
  OpenParen = 0x28,
  CloseParen = 0x29,
  Star = 0x2a,
  Plus = 0x2b,
  Comma = 0x2c,
  Minus = 0x2d,
  Slash = 0x2f,
  Zero = 0x30,
  Colon = 0x3a,
  Semicolon = 0x3b,
  Less = 0x3c,
  Equals = 0x3d,
  At = 0x40,
  Backslash = 0x5c,
  Caret = 0x5e,
  CloseBrace = 0x7d,
}

enum Start {
  Other,
  Space,
  Letter,
  Digit,
  Punctuation,
}

const STARTS = new Uint8Array(256);
const PUNCTUATION_TOKENS = new Uint8Array(256);
for (const byte of [0, 9, Byte.LineFeed, Byte.Return, Byte.Space]) STARTS[byte] = Start.Space;
for (let byte = 0x41; byte <= 0x7a; byte++) if (IS_NAME_BYTE[byte] === 1) STARTS[byte] = Start.Letter;
STARTS.fill(Start.Digit, Byte.Zero, Byte.Zero + 10);
for (const [token, text] of PUNCTUATION) {
  STARTS[text.charCodeAt(0)] = Start.Punctuation;
  PUNCTUATION_TOKENS[text.charCodeAt(0)] = token;
}

/** A word has fewer kinds of byte than a name or label: `float-1.0` is a word and a number. */
const IS_WORD_BYTE = IS_NAME_BYTE.slice();
const MAY_CONTINUE_LABEL = new Uint8Array(256);
for (const symbol of "-.$:") {
  IS_WORD_BYTE[symbol.charCodeAt(0)] = 0;
  MAY_CONTINUE_LABEL[symbol.charCodeAt(0)] = 1;
}

const MAX_SMALL_DIGITS = 9;
const MAX_SLOT_NUMBER = 0xffffffff;
const WIDE_INTEGER = /^(-?\d+|[us]0x[\da-fA-F]+)/;
const FLOAT =
  /^([-+]?\d+\.\d*([eE][-+]?\d+)?|[-+]?0x[\da-fA-F]+\.[\da-fA-F]*[pP][-+]?\d+|f?0x[KLMHR]?[\da-fA-F]+|[-+](inf|[qs]?nan))/;
const MAX_MARK_BYTES = 40;
/** What mail and web pages put for a space, as UTF-8; and the no-break space of Latin-1. */
const FOREIGN_SPACE = /^(\xc2?\xa0|\xe2\x80[\x80-\x8b\xaf]|\xe3\x80\x80|\xef\xbb\xbf)/;

function isDigit(byte: number): boolean {
  return (byte - Byte.Zero) >>> 0 < 10;
}

/** Reads one token at a time into its own fields, so that a token costs no allocation. */
export class Lexer {
  readonly bytes: Uint8Array;
  token: Token = Token.End;
  start = 0;
  end = 0;
  /** The end of the token before this one. */
  previousEnd = 0;
  /** Of a `Word` token; `NO_WORD` for any other. */
  word: Word = NO_WORD;
  /** Of a `Local`, `Global`, `Label` or `Comdat` token. */
  name: Name;
  /** Of an `Integer`, `MetadataId` or `AttributeGroup` token. */
  number = 0;
  /** Where each word of `RESTRICTED_WORDS` first ends; 0 if it is not. Null unless someone asks. */
  restrictedWordEnds: Int32Array | null = null;
  /** Where the first block comment starts, or -1. */
  blockCommentStart = -1;
  /** No block comment that opens after this offset is closed. */
  private lastCommentEnd: number;

  constructor(
    readonly source: Source,
    readonly names: NameTable,
    /** Reading stops here, which must be at white space or the end of the source. */
    readonly limit: number,
  ) {
    this.bytes = source.bytes;
    this.name = names.numbered(0);
    this.lastCommentEnd = limit;
  }

  /** Reads the first token at or after `offset`. */
  seek(offset: number): void {
    this.end = offset;
    this.next();
  }

  /**
   * Words, punctuation and plain locals are read here and not in methods of their own. They are most of the text,
   * and a method this long is never inlined: compiling a copy into every caller doubles the time on a 6 MB file.
   */
  next(): void {
    const { bytes, limit } = this;
    let at = this.end;
    this.previousEnd = at;
    this.word = NO_WORD;
    while (at < limit) {
      let byte = bytes[at];
      const kind = STARTS[byte];
      if (kind === Start.Space) {
        at++;
        continue;
      }
      const start = at;
      this.start = start;
      if (kind === Start.Punctuation) {
        this.token = PUNCTUATION_TOKENS[byte];
        this.end = at + 1;
      } else if (kind === Start.Letter) {
        let hash = HASH_SEED;
        do {
          hash = Math.imul(hash ^ byte, HASH_PRIME);
          byte = bytes[++at];
        } while (IS_WORD_BYTE[byte] === 1);
        if (MAY_CONTINUE_LABEL[byte] === 1 && this.readLabel(start, at)) return;
        const word = findWord(bytes, start, at - start, hash);
        this.word = word;
        this.token = Token.Word;
        this.end = at;
        if (word.restriction >= 0) this.noteRestrictedWord(word.restriction);
        else if (word === OTHER_WORD && (isDigit(bytes[start + 1]) || isDigit(bytes[start + 2])))
          this.readWordWithDigits(start);
      } else if (byte === Byte.Percent && STARTS[bytes[at + 1]] === Start.Letter) {
        let hash = HASH_SEED;
        for (byte = bytes[++at]; IS_NAME_BYTE[byte] === 1; byte = bytes[++at])
          hash = Math.imul(hash ^ byte, HASH_PRIME);
        this.token = Token.Local;
        this.end = at;
        if (byte < 0x80) this.name = this.names.intern(bytes, start + 1, at, hash);
        else this.readOddName(Token.Local, start + 1, at);
      } else if (byte === Byte.Percent && STARTS[bytes[at + 1]] === Start.Digit) {
        this.readId(Token.Local, at + 1);
        this.name = this.names.numbered(this.number);
      } else if (byte === Byte.Percent) this.readName(Token.Local, at + 1);
      else if (byte === Byte.Bang) this.readMetadata(at + 1);
      else if (kind === Start.Digit) this.readNumber(at, 1);
      else {
        at = this.readOther(byte, at);
        if (at > 0) continue;
      }
      return;
    }
    this.start = limit;
    this.finish(Token.End, limit);
  }

  /** The token's bytes, one in each character. */
  text(): string {
    return byteString(this.bytes, this.start, this.end);
  }

  /** The bytes that a `String` token stands for, one in each character. */
  string(): string {
    const bytes = unescapeBytes(this.bytes, this.start + 1, this.end - 1);
    return byteString(bytes, 0, bytes.length);
  }

  /** The name in a `MetadataName` token, which most readers of one do not need. */
  metadataName(): Name {
    this.intern(this.start + 1, this.end);
    return this.name;
  }

  private noteRestrictedWord(index: number): void {
    const ends = this.restrictedWordEnds;
    if (ends !== null && (ends[index] === 0 || this.end < ends[index])) ends[index] = this.end;
  }

  private finish(token: Token, end: number): void {
    this.token = token;
    this.end = end;
  }

  /** Reads a rarer token and returns 0, or skips a comment or odd space and returns its end. */
  private readOther(byte: number, at: number): number {
    const { bytes } = this;
    if (byte === Byte.Semicolon) return this.endOfLine(at);
    if (byte === Byte.At) this.readName(Token.Global, at + 1);
    else if (byte === Byte.Hash) this.readHash(at + 1);
    else if (byte === Byte.Quote) this.readString(at);
    else if (byte === Byte.Minus && isDigit(bytes[at + 1])) this.readNumber(at + 1, -1);
    else if (byte === Byte.Less) this.readLess(at);
    else if (byte === Byte.Dollar && bytes[this.endOfRun(at)] !== Byte.Colon) this.readName(Token.Comdat, at + 1);
    else if (byte === Byte.Caret && isDigit(bytes[at + 1])) this.readId(Token.SummaryId, at + 1);
    else if (byte === Byte.Plus || IS_NAME_BYTE[byte] === 1) this.readLiteral(at);
    else {
      const end = byte === Byte.Slash ? this.endOfBlockComment(at) : this.endOfForeignSpace(at);
      if (end > at) return end;
      this.readInvalid(at);
    }
    return 0;
  }

  /** Reads a label, if the name that starts at `start` and goes on at `from` ends in a colon. */
  private readLabel(start: number, from: number): boolean {
    const end = this.endOfRun(from);
    if (this.bytes[end] !== Byte.Colon) return false;
    this.intern(start, end);
    this.finish(Token.Label, end + 1);
    return true;
  }

  /** `i7`, `b8`, `cc10`, `u0x1F` and `f0x3C00` begin as words do. */
  private readWordWithDigits(start: number): void {
    const text = this.text();
    const [type] = /^(i\d{1,9}|b\d{1,9}$)/.exec(text) ?? [];
    if (type !== undefined) {
      this.word = SIZED_TYPE_WORD;
      this.number = Number(type.slice(1)) | 0;
      this.end = start + type.length;
    } else if (/^cc\d/.test(text)) {
      this.end = start + 2;
      this.word = findWord(this.bytes, start, 2, hashBytes(this.bytes, start, this.end));
    } else if (/^[usf]0x/.test(text)) {
      this.word = NO_WORD;
      this.readLiteral(start);
    }
  }

  private readName(token: Token, start: number): void {
    const { bytes } = this;
    let at = start;
    let byte = bytes[at];
    if (isDigit(byte)) {
      this.readId(token, start);
      this.name = this.names.numbered(this.number);
      return;
    }
    let hash = HASH_SEED;
    while (IS_NAME_BYTE[byte] === 1) {
      hash = Math.imul(hash ^ byte, HASH_PRIME);
      byte = bytes[++at];
    }
    if (at > start && byte < 0x80) {
      this.name = this.names.intern(bytes, start, at, hash);
      this.finish(token, at);
    } else {
      this.readOddName(token, start, at);
    }
  }

  /** A quoted name, an empty one, or one that runs into a character outside ASCII. */
  private readOddName(token: Token, start: number, end: number): void {
    if (end > start && this.endOfForeignSpace(end) > end) {
      this.intern(start, end);
      this.finish(token, end);
      return;
    }
    const close = this.bytes[start] === Byte.Quote ? this.endOfString(start) : -1;
    if (close < 0) {
      if (this.bytes[start] === Byte.Quote) this.finish(Token.Invalid, this.endOfLine(start));
      else this.readInvalid(start - 1);
      return;
    }
    this.intern(start + 1, close - 1);
    this.finishQuoted(token, close);
  }

  /** No name may hold a NUL. */
  private finishQuoted(token: Token, end: number): void {
    const { bytes, start, length } = this.name;
    this.finish(bytes.subarray(start, start + length).includes(0) ? Token.Invalid : token, end);
  }

  private intern(start: number, end: number): void {
    const { bytes, names } = this;
    let hash = HASH_SEED;
    let at = start;
    for (; at < end && bytes[at] !== Byte.Backslash; at++) hash = Math.imul(hash ^ bytes[at], HASH_PRIME);
    if (at === end) {
      this.name = names.intern(bytes, start, end, hash);
      return;
    }
    const plain = unescapeBytes(bytes, start, end);
    this.name = names.intern(plain, 0, plain.length, hashBytes(plain, 0, plain.length));
  }

  /** Reads digits into `number`, in integer arithmetic so that the field never holds a double. */
  private readId(token: Token, start: number): void {
    const { bytes } = this;
    let at = start;
    let number = 0;
    for (let byte = bytes[at]; STARTS[byte] === Start.Digit; byte = bytes[++at])
      number = (Math.imul(number, 10) + byte - Byte.Zero) | 0;
    this.number = number;
    this.token = token;
    this.end = at;
    if (at - start > MAX_SMALL_DIGITS && (token !== Token.Integer || bytes[at] === Byte.Colon)) this.readLargeId(start);
  }

  /** Only a file with such a number pays for the double that it may need. */
  private readLargeId(start: number): void {
    const number = Number(byteString(this.bytes, start, this.end));
    if (number > MAX_SLOT_NUMBER) this.token = Token.Invalid;
    if (number > 0x7fffffff) this.number = Math.min(number, MAX_SLOT_NUMBER);
  }

  private readNumber(start: number, sign: number): void {
    this.readId(Token.Integer, start);
    const { end } = this;
    const after = this.bytes[end];
    if (after === Byte.Colon && sign > 0 && this.token === Token.Integer) {
      this.name = this.names.numbered(this.number);
      this.finish(Token.Label, end + 1);
    } else if (IS_NAME_BYTE[after] === 1 || after === Byte.Colon || end - start > MAX_SMALL_DIGITS) {
      this.readLiteral(this.start);
    } else {
      this.number = Math.imul(this.number, sign);
    }
  }

  /** A float, a wide integer, `...`, or a label that starts with a digit or a symbol. */
  private readLiteral(start: number): void {
    const { bytes } = this;
    if (this.readLabel(start, start + 1)) return;
    let end = this.endOfRun(start + 1);
    if (bytes[end] === Byte.Plus) end = this.endOfRun(end + 1);
    // As in LLVM, the longest number wins and a word may follow it directly: `[4x i8]`.
    const text = byteString(bytes, start, end);
    const [float] = FLOAT.exec(text) ?? [];
    const [integer] = WIDE_INTEGER.exec(text) ?? [];
    if (float !== undefined) this.finish(Token.Float, start + float.length);
    else if (integer !== undefined) this.finish(Token.WideInteger, start + integer.length);
    else this.finish(text === "..." ? Token.Ellipsis : Token.Invalid, end);
  }

  private readMetadata(start: number): void {
    const { bytes } = this;
    if (isDigit(bytes[start])) {
      this.readId(Token.MetadataId, start);
      return;
    }
    let at = start;
    while (IS_NAME_BYTE[bytes[at]] === 1 || bytes[at] === Byte.Backslash) at++;
    this.finish(at === start ? Token.Bang : Token.MetadataName, at);
  }

  private readHash(start: number): void {
    if (isDigit(this.bytes[start])) this.readId(Token.AttributeGroup, start);
    else this.finish(Token.Record, this.endOfRun(start));
  }

  private readString(start: number): void {
    const end = this.endOfString(start);
    if (end < 0) {
      this.finish(Token.Invalid, this.endOfLine(start));
    } else if (this.bytes[end] === Byte.Colon) {
      this.intern(start + 1, end - 1);
      this.finishQuoted(Token.Label, end + 1);
    } else {
      this.finish(Token.String, end);
    }
  }

  private readLess(start: number): void {
    const { bytes } = this;
    const first = bytes[start + 1] === Byte.Less ? start + 2 : start + 1;
    const mayBeMark = STARTS[bytes[first]] === Start.Letter && !isDigit(bytes[first + 1]);
    const mark = mayBeMark ? markAtStart(byteString(bytes, start, start + MAX_MARK_BYTES)) : null;
    if (mark === null) this.finish(Token.Less, start + 1);
    else this.finish(Token.BadReference, start + mark.length);
  }

  /** Takes the whole of a word, so that a message never shows half a character. */
  private readInvalid(start: number): void {
    const { bytes } = this;
    let at = start + 1;
    while (IS_NAME_BYTE[bytes[at]] === 1 || bytes[at] >= 0x80) at++;
    this.finish(Token.Invalid, at);
  }

  private endOfRun(start: number): number {
    let at = start;
    while (IS_NAME_BYTE[this.bytes[at]] === 1) at++;
    return at;
  }

  endOfLine(start: number): number {
    const { bytes } = this;
    if (start >= bytes.length) return start;
    let at = start;
    for (let byte = bytes[at]; byte !== Byte.LineFeed && byte !== Byte.Return; ) byte = bytes[++at];
    return at;
  }

  /** Just past the quote that closes the one at `start`, or -1. */
  endOfString(start: number): number {
    const { bytes, limit } = this;
    let at = start + 1;
    while (at < limit && bytes[at] !== Byte.Quote && bytes[at] !== Byte.LineFeed) at++;
    return at < limit && bytes[at] === Byte.Quote ? at + 1 : this.endOfLongString(at);
  }

  /** A string may span lines, but not up to a quote that is plainly the start of another string. */
  private endOfLongString(from: number): number {
    const { bytes } = this;
    const end = bytes.indexOf(Byte.Quote, from) + 1;
    if (end === 0 || end > this.limit) return -1;
    const rest = byteString(bytes, end, this.endOfLine(end));
    const opensAnother = /^[\w\\]/.test(rest) || (/^[^\s,;=)\]}]/.test(rest) && rest.split('"').length % 2 === 0);
    return opensAnother ? -1 : end;
  }

  private endOfBlockComment(start: number): number {
    const { bytes } = this;
    if (bytes[start + 1] !== Byte.Star) return start;
    for (let at = start + 2; at < this.lastCommentEnd - 1; at++) {
      if (bytes[at] !== Byte.Star || bytes[at + 1] !== Byte.Slash) continue;
      if (this.blockCommentStart < 0) this.blockCommentStart = start;
      return at + 2;
    }
    this.lastCommentEnd = Math.min(this.lastCommentEnd, start + 3);
    return start;
  }

  private endOfForeignSpace(start: number): number {
    return start + (FOREIGN_SPACE.exec(byteString(this.bytes, start, start + 3))?.[0].length ?? 0);
  }
}
