// Undoes what terminals, build tools, mail and web pages do to a compiler's output.
import type { Diagnostic, Place } from "../source/diagnostic";
import { Source, type Span } from "../source/source";
import { TIMESTAMP, withoutColour, withPlainSpace } from "./decoration";
import { kindOfLine, type LineKind } from "./line-kinds";

interface RawLine {
  text: string;
  /** Its number in the file. Several lines may come from one, and one from several. */
  readonly number: number;
  /** The width of the margin that was taken off. */
  margin: number;
}

export interface Line extends Readonly<RawLine> {
  readonly kind: LineKind;
}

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
  readonly lines: readonly Line[];

  constructor(source: Source) {
    this.file = source.file;
    const text = withoutColour(withPlainSpace(source.text(0, source.bytes.length - 1)));
    let lines: RawLine[] = text.split("\n").map((one, index) => ({ text: one, number: index + 1, margin: 0 }));
    if (/^Content-Transfer-Encoding: quoted-printable/im.test(text)) lines = unquoted(lines);
    lines = unwrapped(lines).flatMap(decoded);
    for (const line of lines) cut(line, COMMON_MARGIN);
    cutToolMargins(lines);
    for (const line of lines) cut(line, /^\s*`+(?=[^`]*[ =])/);
    this.lines = lines.map((line) => {
      const bare = /^\s*`/.test(line.text) ? line.text : line.text.trimEnd().replace(/`{1,3}$/, "");
      return { ...line, text: bare, kind: kindOfLine(bare) };
    });
  }

  /** The words of a line, or the first `word` among them. */
  span(index: number, word = ""): Span {
    const { text } = this.lines[index];
    const source = new Source(this.file, text, index + 1);
    const marked = word !== "" && text.includes(word) ? word : text.trim();
    const start = new TextEncoder().encode(text.slice(0, text.indexOf(marked))).length;
    return source.span(start, start + new TextEncoder().encode(marked).length);
  }

  /** Gives the places of a finding that are in this report the lines and columns that they have in the file. */
  inFile(diagnostic: Diagnostic): Diagnostic {
    const at = (line: number): Line => this.lines[Math.min(Math.max(line, 1), this.lines.length) - 1];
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

function cut(line: RawLine, margin: RegExp): boolean {
  const width = margin.exec(line.text.slice(0, MAX_MARGIN_LENGTH))?.[0].length;
  line.text = line.text.slice(width);
  line.margin += width ?? 0;
  return width !== undefined;
}

function joined(lines: readonly RawLine[], goesOn: (text: string, next: string) => boolean): RawLine[] {
  const whole: RawLine[] = [];
  for (const [index, line] of lines.entries()) {
    if (index > 0 && goesOn(lines[index - 1].text, line.text)) whole[whole.length - 1].text += line.text;
    else whole.push({ ...line });
  }
  return whole;
}

/** Mail's quoted-printable, for the ASCII that LLVM prints. */
function unquoted(lines: readonly RawLine[]): RawLine[] {
  const marked = lines.map((line) => ({ ...line, text: line.text.replace(/=$/, "=\n") }));
  const character = (_: string, code?: string): string => (code ? String.fromCharCode(Number.parseInt(code, 16)) : "");
  return joined(marked, (text) => text.endsWith("\n")).map((line) => ({
    ...line,
    text: line.text.replace(/=\n|=(09|[2-7][\dA-F])/g, character),
  }));
}

/** A terminal breaks every long line at one column, even inside a word. Breaks between words are left to the readers. */
function unwrapped(lines: RawLine[]): RawLine[] {
  const width = lines.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  const full = lines.filter(({ text }) => text.length === width).length;
  const nearlyFull = lines.filter(({ text }) => text.length < width && text.length > width - 4).length;
  if (full <= nearlyFull || !(TERMINAL_WIDTHS.includes(width) || (full > 2 && width >= 40))) return lines;
  // A line may also just happen to be that long.
  const startsLine = /^(?:\d+\.\s+[A-Z]| *#\d+ 0x|[A-Z]\w+ \w+ \w|LLVM ERROR|Stack dump|label %|ptr @\S+$|\$ )/;
  const isRest = (next: string): boolean =>
    ["other", "rest", "operand"].includes(kindOfLine(next)) && !startsLine.test(next);
  return joined(lines, (text, next) => text.length === width && !text.endsWith("!") && isRest(next));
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
function cutToolMargins(lines: readonly RawLine[]): void {
  for (let index = 0, done = 0; index < lines.length; index++) {
    const { text } = lines[index];
    const prefix = text.slice(0, Math.max(0, text.slice(0, 2 * MAX_MARGIN_LENGTH).search(LINE_START)));
    const margin = prefix.trim() === "" ? null : sharedMargin(prefix, lines[index + 1]?.text ?? "");
    if (margin === null) continue;
    for (let at = index - 1; at >= done && cut(lines[at], margin); at--);
    while (index < lines.length && cut(lines[index], margin)) index++;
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
