// Undoes what terminals, build tools, mail and web pages do to a compiler's output.
import { countKept } from "../source/memory";
import type { Source } from "../source/source";
import { MAX_MARGIN_LENGTH, marginPattern, TIMESTAMP, withoutColour, withPlainSpace } from "./decoration";
import { isUnfinished, kindOfLine, type LineKind } from "./line-kinds";
import { Lines, type NumberedLine } from "./lines";

const CHUNK_BYTES = 1 << 18;
/** E-mail quoting, lit's margin and timestamps, in any order. */
const COMMON_MARGIN = new RegExp(String.raw`^(?:\s*(?:>|# \||\|(?= )|${TIMESTAMP}) ?)*`);
/** LLVM starts a line with each of these, so whatever stands before one may be a margin. */
const LINE_START =
  /While deleting: |Use still stuck |Stack dump:|LLVM ERROR: |\bdefine [^"]{0,300}@|\b[A-Z][a-zA-Z]+ [^:!]{8,200}!$/;
const TAG =
  /<\/?(?:html|head|body|pre|code|tt|span|div|p|br|a|b|i|em|strong|li|[uo]l|t[dr]|h\d|blockquote|details|summary)(?:\s[^<>]{0,500})?\/?>/gi;
const BREAKING_TAG = /<br\s*\/?>(?=.)|<\/(?:p|div|tr|li|h\d|pre)>(?=.)|(?<=.)<pre\b[^<>]{0,500}>/i;
const ENTITIES: Readonly<Record<string, string>> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", nbsp: " " };
/** A log that a program put in a string. */
const ESCAPED_BREAK = /\\n(?: {2}[%a-z]|label |Use still|Stack dump)/;
/** A log whose lines a web page has run together. */
const LOST_BREAK = /! +%\S+ = /;
/** Text copied from a terminal may have spaces up to its edge in place of a line break. */
const PADDING =
  /(?<=[^\s"]) {16,300}(?=While deleting|Use still|Stack dump|LLVM ERROR|%\S+ = |[\w+-]+: \S|[A-Z]\w+ [a-z ]+!)/;
const STRING = /"[^"]*"/g;
const OF_IR: readonly LineKind[] = ["define", "entity", "instruction"];
/** Stands for a string while its line is decoded. No text has it, since it is taken for a space. */
const HELD = "\ufffd";
const TERMINAL_WIDTHS = [60, 72, 76, 78, 79, 80, 100, 120, 132];

/** The lines of a pasted report, as they were printed or typed. */
export function repairedLines(source: Source): Lines {
  const lines = new Lines(mended(source));
  for (let index = 0; index < lines.length; index++) cut(lines, index, COMMON_MARGIN);
  cutToolMargins(lines);
  for (let index = 0; index < lines.length; index++) cutCodeMarks(lines, index);
  return lines;
}

/** The lines with their breaks where they were printed. */
function* mended(source: Source): Iterable<NumberedLine> {
  let isMail = false;
  for (const text of chunksOf(source)) isMail ||= /^Content-Transfer-Encoding: quoted-printable/im.test(text);
  const read = (): Iterable<NumberedLine> => (isMail ? unquoted(linesOf(source)) : linesOf(source));
  const width = wrapWidth(read());
  for (const line of width === null ? read() : withoutWraps(read(), width)) yield* decoded(line);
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

function* linesOf(source: Source): Iterable<NumberedLine> {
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
function* joined(
  lines: Iterable<NumberedLine>,
  joint: (text: string, next: string) => number | null,
): Iterable<NumberedLine> {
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
function* unquoted(lines: Iterable<NumberedLine>): Iterable<NumberedLine> {
  const character = (_: string, code: string): string => String.fromCharCode(Number.parseInt(code, 16));
  for (const { text, number } of joined(lines, (one) => (one.endsWith("=") ? 1 : null)))
    yield { text: text.replace(/=(09|[2-7][\dA-F])/g, character), number };
}

/** The column at which a terminal has broken every long line, if one has. */
function wrapWidth(lines: Iterable<NumberedLine>): number | null {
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
function withoutWraps(lines: Iterable<NumberedLine>, width: number): Iterable<NumberedLine> {
  // A line may have the full width by chance, so the next must not look like the start of one.
  const startsLine =
    /^(?:\d+\.\s+[A-Z]| *#\d+ 0x|[A-Z]\w+ \w+ \w|LLVM ERROR|Stack dump|[Ii]n function|Segmentation fault|Aborted|label %|ptr @\S+$|\$ )/;
  const isRest = (text: string, next: string): boolean => {
    const kind = kindOfLine(next);
    if (!["other", "rest", "operand"].includes(kind) || startsLine.test(next)) return false;
    const mayBeWhole = kindOfLine(text) === "instruction" && !/[";]/.test(text) && !isUnfinished(text);
    // The break may split a word, but what follows that word is IR again.
    return !mayBeWhole || (kind !== "operand" && kindOfLine(next.replace(/^\S*/, "")) !== "other");
  };
  return joined(lines, (text, next) => (text.length === width && !text.endsWith("!") && isRest(text, next) ? 0 : null));
}

/** A string of the IR may hold anything, so it is kept out of the repairs. */
function decoded(line: NumberedLine): NumberedLine[] {
  const { text } = line;
  if (!text.includes('"') || !/[<&\\]| {16}/.test(text)) return unmarked(line);
  const isIr = OF_IR.includes(
    kindOfLine(
      text
        .slice(0, 2 * MAX_MARGIN_LENGTH)
        .replace(COMMON_MARGIN, "")
        .replace(TAG, ""),
    ),
  );
  const held: string[] = [];
  const rest = text.replace(STRING, (string, at: number) => {
    const isData =
      /(?:\] c|[!@%])$/.test(text.slice(Math.max(0, at - 3), at)) || (isIr && !/\w=/.test(text.slice(at - 2, at)));
    if (isData) held.push(string);
    return isData ? HELD : string;
  });
  held.reverse();
  const restored = (part: string): string => part.replaceAll(HELD, () => held.pop() ?? "");
  return unmarked({ ...line, text: rest }).map((part) => ({ ...part, text: restored(part.text) }));
}

function unmarked(line: NumberedLine): NumberedLine[] {
  const { text } = line;
  const padded = text.split(PADDING);
  if (padded.length > 1) return padded.flatMap((part) => unmarked({ ...line, text: part }));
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

/** The pattern for as much of a prefix as also starts the next line. Null if that is nothing. */
function sharedMargin(prefix: string, next: string): RegExp | null {
  const partsOf = (text: string): string[] => text.slice(0, MAX_MARGIN_LENGTH).match(/\s*\d+|[a-z_]+|./gi) ?? [];
  const [own, others] = [partsOf(prefix), partsOf(next)];
  const differs = own.findIndex((part, at) => marginPattern(part) !== marginPattern(others[at] ?? ""));
  const shared = own.slice(0, differs < 0 ? own.length : differs).join("");
  if (shared.trim() === "") return null;
  return new RegExp(`^${marginPattern(shared.trimEnd())}${shared.endsWith(" ") ? "(?: |$)" : ""}`);
}
