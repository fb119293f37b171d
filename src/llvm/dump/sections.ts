import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { LimitError } from "../../ir/errors";
import { MAX_INPUT_BYTES } from "../../text/limits";
import { ESCAPE, undecorate } from "../decoration";
import { HEADER_MARK, type Header, readHeader } from "./header";

/** One header, and everything up to the next. */
export interface Section {
  readonly header: Header;
  readonly headerText: string;
  /** The header's line in the dump. */
  readonly line: number;
  /** UTF-8. It starts with the header's line, in which the header itself is blanked. */
  readonly body: Buffer;
  readonly isLast: boolean;
  /** The line at which LLVM reports a crash, if it does so before the next header. */
  readonly crashLine: number | null;
}

export const CRASH_MARK = "Stack dump:";
const LF = 0x0a;
const CR = 0x0d;
/** The header of a pass on a large SCC lists every function in it. */
const MAX_HEADER_BYTES = 1 << 20;

/** Splits a stream at its dump headers, holding one section at a time. What precedes the first is dropped. */
export async function* readSections(chunks: AsyncIterable<Buffer>, file: string): AsyncIterable<Section> {
  let open: Omit<Section, "body" | "isLast" | "crashLine"> | null = null;
  let crashLine: number | null = null;
  let body = new Parts(file);
  let line = 1;
  const take = (lines: Buffer): void => {
    if (open !== null && open.header.moment !== "none") body.add(lines);
    const crash = crashOffset(lines);
    if (crash >= 0) crashLine ??= line + countLines(lines.subarray(0, crash));
    line += countLines(lines);
  };
  for await (const lines of wholeLines(asUtf8(chunks), file)) {
    let taken = 0;
    for (let mark = lines.indexOf(HEADER_MARK); mark >= 0; ) {
      const start = lines.lastIndexOf(LF, mark) + 1;
      const end = lines.indexOf(LF, mark) + 1 || lines.length;
      mark = lines.indexOf(HEADER_MARK, end);
      const text = lines.toString("utf8", start, Math.min(end, start + MAX_HEADER_BYTES));
      const header = readHeader(text);
      if (header === null) continue;
      take(lines.subarray(taken, start));
      if (open !== null) yield { ...open, body: plain(body.join(), open.header), isLast: false, crashLine };
      crashLine = null;
      open = { header, headerText: text.slice(0, header.length), line };
      body = new Parts(file);
      body.add(Buffer.alloc(header.length, " "));
      taken = start + Buffer.byteLength(open.headerText);
    }
    take(lines.subarray(taken));
  }
  if (open !== null) yield { ...open, body: plain(body.join(), open.header), isLast: true, crashLine };
}

export function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(LF); at >= 0; at = bytes.indexOf(LF, at + 1)) count++;
  return count;
}

/** The mark ends its line, as it cannot inside a string of the IR. -1 if there is none. */
function crashOffset(lines: Buffer): number {
  for (let at = lines.indexOf(CRASH_MARK); at >= 0; at = lines.indexOf(CRASH_MARK, at + 1)) {
    const next = lines[at + CRASH_MARK.length];
    if (next === LF || next === CR) return at;
  }
  return -1;
}

function plain(body: Buffer, { hasTimestamp }: Header): Buffer {
  return hasTimestamp || body.includes(ESCAPE) ? Buffer.from(undecorate(body.toString("latin1")), "latin1") : body;
}

/** The first chunk must be long enough to hold a byte-order mark. */
async function* asUtf8(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let convert: ((chunk: Buffer) => Buffer) | null = null;
  for await (const chunk of chunks) {
    convert ??= converterFor(getBOMEncoding(chunk));
    yield convert(chunk);
  }
}

function converterFor(encoding: string | null): (chunk: Buffer) => Buffer {
  if (encoding === null) return (chunk) => chunk;
  const decoder = new TextDecoder(encoding);
  return (chunk) => Buffer.from(decoder.decode(chunk, { stream: true }));
}

/** Cuts the stream only after line feeds. */
async function* wholeLines(chunks: AsyncIterable<Buffer>, file: string): AsyncIterable<Buffer> {
  let unfinished = new Parts(file);
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf(LF) + 1;
    if (end > 0) {
      unfinished.add(chunk.subarray(0, end));
      yield unfinished.join();
      unfinished = new Parts(file);
    }
    unfinished.add(chunk.subarray(end));
  }
  yield unfinished.join();
}

/** Bytes that are gathered up to the size limit. */
class Parts {
  private readonly parts: Buffer[] = [];
  private size = 0;

  constructor(private readonly file: string) {}

  add(part: Buffer): void {
    this.size += part.length;
    if (this.size > MAX_INPUT_BYTES) {
      throw new LimitError(`a section of ${this.file} is larger than the limit of 1 GiB; use -filter-print-funcs`);
    }
    this.parts.push(part);
  }

  join(): Buffer {
    return Buffer.concat(this.parts);
  }
}
