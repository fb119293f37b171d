import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { ESCAPE, MAX_MARGIN_LENGTH, undecorate, withoutMargin, withPlainSpace } from "../logs/decoration";
import { HEADER_MARK, type Header, readHeader } from "../logs/header";
import { countLines, endOfLine } from "../logs/lines";
import { LimitError } from "../source/errors";

/** One header, and everything up to the next. */
export interface Section {
  /** Null for what comes before the first header. */
  readonly header: Header | null;
  /** The header's line in the dump. */
  readonly line: number;
  /** It starts with the header's line, in which the header itself is blanked. Its lines end in line feeds. */
  readonly text: string;
  readonly isLast: boolean;
}

/** A section is held as one string, and JavaScript has none much longer. */
const MAX_SECTION_LENGTH = 500 << 20;
/** The header of a pass on a large SCC lists every function in it. */
const MAX_HEADER_LENGTH = 1 << 20;

/** Splits a stream at its dump headers, and holds one section at a time. */
export class SectionSplitter {
  private decoder: InstanceType<typeof TextDecoder> | null = null;
  private unfinishedLine = "";
  private header: Header | null = null;
  /** The header had a timestamp or colour, so the section's other lines may have them too. */
  private hasDecoration = false;
  private line = 1;
  private parts: string[] = [];
  private length = 0;

  constructor(
    private readonly file: string,
    private readonly onSection: (section: Section) => void,
  ) {}

  /** The first chunk must be long enough to hold a byte-order mark. */
  write(chunk: Uint8Array): void {
    this.decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    const text = this.decoder.decode(chunk, { stream: true });
    // A carriage return at the very end may be half of a line end.
    const end = text.lastIndexOf("\n") + 1 || text.slice(0, -1).lastIndexOf("\r") + 1;
    this.checkLength(this.unfinishedLine.length + text.length);
    if (end > 0) {
      this.takeLines(this.unfinishedLine + text.slice(0, end));
      this.unfinishedLine = "";
    }
    this.unfinishedLine += text.slice(end);
  }

  end(): void {
    this.takeLines(this.unfinishedLine);
    this.close(null);
  }

  private takeLines(raw: string): void {
    const lines = withPlainSpace(raw);
    let taken = 0;
    for (let mark = lines.indexOf(HEADER_MARK); mark >= 0; ) {
      const start = lines.lastIndexOf("\n", mark) + 1;
      const end = endOfLine(lines, mark);
      mark = lines.indexOf(HEADER_MARK, end);
      const line = end - start > MAX_HEADER_LENGTH ? "" : undecorate(lines.slice(start, end));
      const header = readHeader(line);
      if (header === null) continue;
      this.parts.push(lines.slice(taken, start), header.prefix);
      this.close(header);
      this.hasDecoration = line.length < end - start;
      this.parts.push(" ".repeat(header.text.length), line.slice(header.prefix.length + header.text.length));
      taken = end;
    }
    this.parts.push(lines.slice(taken));
    this.length += lines.length - taken;
  }

  private close(next: Header | null): void {
    const { header, line } = this;
    let text = this.parts.join("");
    if (header === null || this.hasDecoration || text.includes(ESCAPE)) text = undecorate(text);
    const { prefix = "" } = header ?? next ?? {};
    if (isMargin(prefix, header === null ? text : text.slice(text.indexOf("\n") + 1)))
      text = withoutMargin(text, prefix);
    this.onSection({ header, line, text, isLast: next === null });
    this.header = next;
    this.line += countLines(text);
    this.parts = [];
    this.length = 0;
  }

  private checkLength(more: number): void {
    if (this.length + more <= MAX_SECTION_LENGTH) return;
    throw new LimitError(`a section of ${this.file} is larger than the limit of 500 MiB; use -filter-print-funcs`);
  }
}

/** Whether what stands before a header also starts the lines after it. */
function isMargin(prefix: string, lines: string): boolean {
  if (prefix.length > MAX_MARGIN_LENGTH || !/[ \t]$/.test(prefix)) return false;
  const start = lines.slice(0, MAX_MARGIN_LENGTH * 2).split("\n", 2);
  // LLVM indents instructions, but never the first two lines of a section.
  return start.every((line) => line === "" || withoutMargin(line, prefix) !== line);
}
