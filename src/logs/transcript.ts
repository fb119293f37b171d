// Undoes what terminals, build tools, mail and web pages do to a compiler's output.
import type { Diagnostic, Place } from "../source/diagnostic";
import { countKept } from "../source/memory";
import { Source, type Span } from "../source/source";
import { TIMESTAMP, withoutColour, withPlainSpace } from "./decoration";
import { kindOfLine } from "./line-kinds";
import { Lines } from "./lines";

interface RawLine {
  readonly text: string;
  /** Its number in the file. */
  readonly number: number;
}

const CHUNK_BYTES = 1 << 18;
/** E-mail quoting, lit's margin and timestamps, in any order. */
const COMMON_MARGIN = new RegExp(String.raw`^(?:\s*(?:>|# \||\|(?= )|${TIMESTAMP}) ?)*`);
/** LLVM starts a line with each of these, so whatever stands before one may be a margin. */
const LINE_START =
  /While deleting: |Use still stuck |Stack dump:|LLVM ERROR: |\bdefine [^"]{0,300}@|\b[A-Z][a-zA-Z]+ [^:!]{8,200}!$/;
const MAX_MARGIN_LENGTH = 200;
const TAG =
  /<\/?(?:html|head|body|pre|code|tt|span|div|p|br|a|b|i|em|strong|li|[uo]l|t[dr]|h\d|blockquote|details|summary)(?:\s[^<>]{0,500})?\/?>/gi;
const BREAKING_TAG = /<br\s*\/?>(?=.)|<\/(?:p|div|tr|li|h\d|pre)>(?=.)|(?<=.)<pre\b[^<>]{0,500}>/i;
const ENTITIES: Readonly<Record<string, string>> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", nbsp: " " };
/** A log that a program put in a string, or that a page has run together. */
const ESCAPED_BREAK = /\\n(?: {2}[%a-z]|label |Use still|Stack dump)/;
const LOST_BREAK = /! +%\S+ = /;
/** Text copied from a terminal may have spaces up to its edge in place of a line break. */
const PADDING =
  /(?<=[^\s"]) {16,300}(?=While deleting|Use still|Stack dump|LLVM ERROR|%\S+ = |[\w+-]+: \S|[A-Z]\w+ [a-z ]+!)/;
const TERMINAL_WIDTHS = [60, 72, 76, 78, 79, 80, 100, 120, 132];

/** A report as the lines that were printed or typed. A place in it has the number of its line in `lines`, from 1. */
export class Transcript {
  readonly file: string;
  readonly lines: Lines;

  constructor(source: Source) {
    this.file = source.file;
    const lines = new Lines(mended(source));
    const all = (act: (index: number) => void): void => {
      for (let index = 0; index < lines.length; index++) act(index);
    };
    all((index) => cut(lines, index, COMMON_MARGIN));
    cutToolMargins(lines);
    all((index) => cutCodeMarks(lines, index));
    this.lines = lines;
  }

  /** The words of a line, or the first `word` among them. */
  span(index: number, word = ""): Span {
    const text = this.lines.text(index);
    const source = new Source(this.file, text, index + 1);
    const marked = word !== "" && text.includes(word) ? word : text.trim();
    const start = new TextEncoder().encode(text.slice(0, text.indexOf(marked))).length;
    return source.span(start, start + new TextEncoder().encode(marked).length);
  }

  /** Gives the places of a finding that are in this report the lines and columns that they have in the file. */
  inFile(diagnostic: Diagnostic): Diagnostic {
    const at = (line: number): { number: number; margin: number } => {
      const index = Math.min(Math.max(line, 1), this.lines.length) - 1;
      return { number: this.lines.number(index), margin: this.lines.margin(index) };
    };
    const moved = <Kind extends Place>(place: Kind): Kind => {
      if (place.file !== this.file) return place;
      const [first, last] = [at(place.line), at(place.endLine)];
      const columns = { column: place.column + first.margin, endColumn: place.endColumn + last.margin };
      return { ...place, line: first.number, endLine: last.number, ...columns };
    };
    const { part, file, related } = diagnostic;
    const lines = part && file === this.file && { line: at(part.line).number, endLine: at(part.endLine).number };
    return { ...moved(diagnostic), related: related.map(moved), ...(lines && { part: { ...part, ...lines } }) };
  }
}

/** The lines with their breaks where they were printed. */
function* mended(source: Source): Iterable<RawLine> {
  let isMail = false;
  for (const text of chunksOf(source)) isMail ||= /^Content-Transfer-Encoding: quoted-printable/im.test(text);
  const read = (): Iterable<RawLine> => (isMail ? unquoted(linesOf(source)) : linesOf(source));
  const width = wrapWidth(read());
  for (const line of width === null ? read() : unwrapped(read(), width)) yield* decoded(line);
}

/** The text in stretches of whole lines, each ending in a line feed. */
function* chunksOf(source: Source): Iterable<string> {
  const { bytes } = source;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = Math.min(start + CHUNK_BYTES, bytes.length);
    while (!source.isLineBreak(end - 1) || (bytes[end - 1] === 0x0d && bytes[end] === 0x0a)) end++;
    yield withoutColour(withPlainSpace(source.text(start, end)));
  }
}

function* linesOf(source: Source): Iterable<RawLine> {
  let number = 0;
  for (const chunk of chunksOf(source))
    for (const text of chunk.slice(0, -1).split("\n")) yield { text, number: ++number };
}

function cut(lines: Lines, index: number, margin: RegExp): boolean {
  const width = margin.exec(lines.text(index).slice(0, MAX_MARGIN_LENGTH))?.[0].length;
  if (width) lines.trim(index, width);
  return width !== undefined;
}

/** Markdown's backticks around a line. */
function cutCodeMarks(lines: Lines, index: number): void {
  cut(lines, index, /^\s*`+(?=[^`]*[ =])/);
  const text = lines.text(index);
  const bare = /^\s*`/.test(text) ? text : text.trimEnd().replace(/`{1,3}$/, "");
  if (bare.length < text.length) lines.trim(index, 0, text.length - bare.length);
}

/** `joint` is how many characters to drop from the end of a line that the next goes on with, or null if it does not. */
function* joined(lines: Iterable<RawLine>, joint: (text: string, next: string) => number | null): Iterable<RawLine> {
  let [start, last, number] = ["", "", 0];
  for (const line of lines) {
    const dropped = number === 0 ? null : joint(last, line.text);
    if (dropped === null && number > 0) yield { text: start + last, number };
    if (dropped === null) [start, number] = ["", line.number];
    else start += last.slice(0, last.length - dropped);
    countKept("the log", Number(dropped !== null));
    last = line.text;
  }
  yield { text: start + last, number };
}

/** Mail's quoted-printable, for the ASCII that LLVM prints. */
function* unquoted(lines: Iterable<RawLine>): Iterable<RawLine> {
  const character = (_: string, code: string): string => String.fromCharCode(Number.parseInt(code, 16));
  for (const { text, number } of joined(lines, (one) => (one.endsWith("=") ? 1 : null)))
    yield { text: text.replace(/=(09|[2-7][\dA-F])/g, character), number };
}

/** The column at which a terminal has broken every long line, if one has. */
function wrapWidth(lines: Iterable<RawLine>): number | null {
  const counts = new Map<number, number>();
  let width = 0;
  for (const { text } of lines) {
    width = Math.max(width, text.length);
    counts.set(text.length, (counts.get(text.length) ?? 0) + 1);
  }
  const [full, ...nearly] = [0, 1, 2, 3].map((less) => counts.get(width - less) ?? 0);
  const isWrapped =
    full > nearly[0] + nearly[1] + nearly[2] && (TERMINAL_WIDTHS.includes(width) || (full > 2 && width >= 40));
  return isWrapped ? width : null;
}

/** A terminal breaks a line even inside a word. Breaks between words are left to the readers. */
function unwrapped(lines: Iterable<RawLine>, width: number): Iterable<RawLine> {
  // A line may also just happen to be that long.
  const startsLine = /^(?:\d+\.\s+[A-Z]| *#\d+ 0x|[A-Z]\w+ \w+ \w|LLVM ERROR|Stack dump|label %|ptr @\S+$|\$ )/;
  const isRest = (next: string): boolean =>
    ["other", "rest", "operand"].includes(kindOfLine(next)) && !startsLine.test(next);
  return joined(lines, (text, next) => (text.length === width && !text.endsWith("!") && isRest(next) ? 0 : null));
}

function decoded(line: RawLine): RawLine[] {
  const { text } = line;
  const padded = text.split(PADDING);
  if (padded.length > 1) return padded.flatMap((part) => decoded({ ...line, text: part }));
  if (!/[<&!\\]/.test(text)) return [line];
  const isEscaped = ESCAPED_BREAK.test(text) && !/^\s*[@!]/.test(text);
  const plain = isEscaped ? text.replaceAll("\\t", "\t").replace(/\\(["'])/g, "$1") : text;
  return plain
    .split(isEscaped ? "\\n" : LOST_BREAK.test(text) ? / (?=%\S+ = |LLVM ERROR)/ : BREAKING_TAG)
    .map((part) => ({ ...line, text: part.replace(TAG, "").replace(/&(#?\w{2,4});/g, entity) }));
}

function entity(written: string, name: string): string {
  const code = Number(name.replace(/^#/, "0"));
  if (name.startsWith("#")) return code === 160 ? " " : code >= 32 ? String.fromCharCode(code) : written;
  return Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : written;
}

/** Takes off a prefix such as `[build] ` or `#7 1.25 `, where a line of LLVM's shares it with its neighbours. */
function cutToolMargins(lines: Lines): void {
  for (let index = 0, done = 0; index < lines.length; index++) {
    const text = lines.text(index);
    const prefix = text.slice(0, Math.max(0, text.slice(0, 2 * MAX_MARGIN_LENGTH).search(LINE_START)));
    const margin = prefix.trim() === "" ? null : sharedMargin(prefix, lines.text(index + 1));
    if (margin === null) continue;
    for (let at = index - 1; at >= done && cut(lines, at, margin); at--);
    while (index < lines.length && cut(lines, index, margin)) index++;
    done = index--;
  }
}

/** Numbers may differ from line to line. */
function sharedMargin(prefix: string, next: string): RegExp | null {
  const parts = (text: string): string[] => text.slice(0, MAX_MARGIN_LENGTH).match(/\s*\d+|[a-z_]+|./gi) ?? [];
  const pattern = (part: string): string => (/\d/.test(part) ? "\\s*\\d+" : part.replace(/[^\w\s]/, "\\$&"));
  const [own, others] = [parts(prefix).map(pattern), parts(next).map(pattern)];
  const differs = own.findIndex((part, at) => part !== others[at]);
  const shared = own.slice(0, differs < 0 ? own.length : differs).join("");
  return shared.trim() === "" ? null : new RegExp(`^${shared.trimEnd()}${shared.endsWith(" ") ? "(?: |$)" : ""}`);
}
