import { checkTextLength } from "./limits";
import { countKept } from "./memory";
import { partitionPoint } from "./partition-point";

/** A stretch of a source's bytes; `end` is exclusive. */
export interface Span {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
}

/** Both count from 1. Columns are UTF-16 code units, as editors count them. */
export interface LineAndColumn {
  readonly line: number;
  readonly column: number;
}

/** A place in the program that the IR was compiled from, as its debug information gives it. */
export interface DebugLocation {
  readonly file: string;
  readonly line: number;
  readonly column?: number;
}

/** The first line of a span, in three parts. A clipped part has "…" at the cut. */
export interface Excerpt {
  readonly before: string;
  readonly marked: string;
  readonly after: string;
}

const LF = 0x0a;
const CR = 0x0d;
const CHECKPOINT_BYTES = 1024;
const EXCERPT_BYTES = 160;
/** Up to this length, appending characters is quicker than making a view. */
const SHORT_STRING = 12;
const LONG_STRING = 64;
const CHARACTERS_PER_CALL = 8192;
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** One character for each byte, so that text which is not UTF-8 survives. */
export function byteString(bytes: Uint8Array, start: number, end: number): string {
  let text = "";
  if (end - start <= SHORT_STRING) {
    for (let at = start; at < Math.min(end, bytes.length); at++) text += String.fromCharCode(bytes[at]);
    return text;
  }
  checkTextLength("the input", end - start);
  if (end - start > LONG_STRING) {
    // Decoding is ten times quicker, and gives the same for ASCII. Any other byte shortens the text or is replaced.
    const decoded = utf8.decode(bytes.subarray(start, end));
    if (decoded.length === end - start && !decoded.includes("\ufffd")) return decoded;
  }
  for (let at = start; at < end; at += CHARACTERS_PER_CALL) {
    const chunk = bytes.subarray(at, Math.min(end, at + CHARACTERS_PER_CALL));
    text += Reflect.apply(String.fromCharCode, null, chunk);
  }
  return text;
}

/** The stretch of a module's text that one function fills. As a string it is the function's name. */
export interface FunctionText {
  readonly start: number;
  readonly end: number;
}

/** A named text: a module, a script, or the text of an instruction that an edit built. */
export class Source {
  readonly file: string;
  /** UTF-8, ending in a line feed, so that no scan of a token runs off the end. */
  readonly bytes: Uint8Array;
  /** @internal The functions that are written here, in order. The parser fills this in. */
  functions: readonly FunctionText[] = [];
  /** @internal For text that an edit built, the place where it was put. */
  origin: Span | null = null;
  /** @internal The number of the first line in its file. */
  readonly firstLine: number;
  /** @internal It is one of several modules in its file. */
  isPart = false;
  /** @internal Finds what the statement at an offset was compiled from. The parser sets it. */
  debugLocationAt: ((offset: number) => DebugLocation | undefined) | null = null;
  /** Positions at fixed distances, so that a line of any length is located in constant time. */
  private readonly checkpoints: LineAndColumn[];

  constructor(file: string, text: string | Uint8Array, firstLine = 1) {
    this.file = file;
    this.firstLine = firstLine;
    this.bytes = withFinalNewline(typeof text === "string" ? new TextEncoder().encode(text) : text);
    this.checkpoints = [{ line: firstLine, column: 1 }];
  }

  span(start: number, end: number): Span {
    // Every fault, note and comment has one, so this sees a flood of any of them.
    countKept(this.file);
    return { source: this, start, end };
  }

  text(start: number, end: number): string {
    checkTextLength(this.file, end - start);
    return utf8.decode(this.bytes.subarray(start, end));
  }

  locate(offset: number): LineAndColumn {
    const { checkpoints } = this;
    const index = Math.floor(offset / CHECKPOINT_BYTES);
    while (checkpoints.length <= index) {
      const last = checkpoints.length - 1;
      checkpoints.push(this.advance(last, this.characterStart((last + 1) * CHECKPOINT_BYTES)));
    }
    return this.advance(index, offset);
  }

  /** The name of the function whose text holds an offset. */
  functionAt(offset: number): string | undefined {
    const fn = this.functions[firstAtOrAfter(this.functions, offset + 1) - 1];
    return fn !== undefined && offset < fn.end ? String(fn) : undefined;
  }

  excerpt(start: number, end: number): Excerpt {
    let from = start;
    while (from > 0 && from > start - EXCERPT_BYTES && !this.isLineBreak(from - 1)) from--;
    const markEnd = this.scanLine(start, Math.min(end, start + EXCERPT_BYTES));
    const to = markEnd < end ? markEnd : this.scanLine(markEnd, markEnd + EXCERPT_BYTES);
    const isClippedLeft = from > 0 && !this.isLineBreak(from - 1);
    return {
      before: (isClippedLeft ? "…" : "") + this.text(this.characterStart(from), start),
      marked: this.text(start, markEnd),
      after: this.text(markEnd, to) + (to < this.bytes.length && !this.isLineBreak(to) ? "…" : ""),
    };
  }

  /** @internal Whether an ASCII word occurs in a stretch of the text, found without making a string of it. */
  includes(word: string, start: number, end: number): boolean {
    const { bytes } = this;
    const first = word.charCodeAt(0);
    for (let at = start; at <= end - word.length; at++) {
      if (bytes[at] !== first) continue;
      let matched = 1;
      while (matched < word.length && bytes[at + matched] === word.charCodeAt(matched)) matched++;
      if (matched === word.length) return true;
    }
    return false;
  }

  /** @internal */
  isLineBreak(offset: number): boolean {
    return this.bytes[offset] === LF || this.bytes[offset] === CR;
  }

  private scanLine(start: number, limit: number): number {
    let at = start;
    while (at < limit && at < this.bytes.length && !this.isLineBreak(at)) at++;
    return Math.max(start, this.characterStart(at));
  }

  private characterStart(offset: number): number {
    let at = offset;
    while (at > offset - 3 && (this.bytes[at] & 0xc0) === 0x80) at--;
    return this.bytes[at] >= 0xc0 ? at : offset;
  }

  private advance(checkpoint: number, offset: number): LineAndColumn {
    const { bytes } = this;
    let { line, column } = this.checkpoints[checkpoint];
    let from = this.characterStart(checkpoint * CHECKPOINT_BYTES);
    let isAscii = true;
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = from; at < offset; at++) {
      // Most of the text is passed four bytes at a time: a byte outside 0x0e to 0x7f sets a high bit here.
      for (; at + 4 < offset; at += 4) {
        const word = words.getInt32(at, true);
        if ((((word - 0x0e0e0e0e) | word) & 0x80808080) !== 0) break;
      }
      const byte = bytes[at];
      if (byte >= 0x80) isAscii = false;
      else if (byte === LF || (byte === CR && bytes[at + 1] !== LF)) {
        line++;
        column = 1;
        from = at + 1;
      }
    }
    return { line, column: column + (isAscii ? offset - from : this.text(from, offset).length) };
  }
}

function withFinalNewline(bytes: Uint8Array): Uint8Array {
  // A plain view, also of a Buffer: the lexer then sees one kind of array.
  if (bytes.at(-1) === LF) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const padded = new Uint8Array(bytes.length + 1);
  padded.set(bytes);
  padded[bytes.length] = LF;
  return padded;
}

/** The index of the first item that starts at or after `offset`, among items in order of their starts. */
export function firstAtOrAfter(items: readonly { readonly start: number }[], offset: number): number {
  return partitionPoint(items.length, (index) => items[index].start < offset);
}

/** The reverse of `byteString`. On a short string it is ten times as quick as a `TextEncoder`. */
export function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
