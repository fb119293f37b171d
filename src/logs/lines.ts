import { countKept } from "../source/memory";
import { kindOfLine, LINE_KINDS, type LineKind } from "./line-kinds";

const PAGE_BITS = 10;
const PAGE_LINES = 1 << PAGE_BITS;
/** The cells of one line: where it starts and ends in its page's text, and what `Lines` tells of it. `Kind` is 0 until it is asked for. */
enum Cell {
  Start,
  End,
  Number,
  Margin,
  Kind,
  Count,
}

export interface NumberedLine {
  readonly text: string;
  /** Its number in the file. */
  readonly number: number;
}

/** The lines of a log, by index from 0. A log may have millions, so they share a few long strings and arrays. */
export class Lines {
  readonly length: number = 0;
  private readonly texts: string[] = [];
  private readonly cells: Int32Array[] = [];

  constructor(lines: Iterable<NumberedLine>) {
    let page: string[] = [];
    let end = 0;
    const closePage = (): void => {
      this.texts.push(page.join(""));
      countKept("the log", end >> 6);
      [page, end] = [[], 0];
    };
    for (const { text, number } of lines) {
      if (page.length === 0) this.cells.push(new Int32Array(PAGE_LINES * Cell.Count));
      const index = this.length++;
      this.write(index, Cell.Start, end);
      end += text.length;
      this.write(index, Cell.End, end);
      this.write(index, Cell.Number, number);
      if (page.push(text) === PAGE_LINES) closePage();
    }
    closePage();
  }

  /** Empty past either end. */
  text(index: number): string {
    if (!this.has(index)) return "";
    return this.texts[index >> PAGE_BITS].slice(this.read(index, Cell.Start), this.read(index, Cell.End));
  }

  /** Undefined past either end. */
  kind(index: number): LineKind | undefined {
    if (!this.has(index)) return undefined;
    if (this.read(index, Cell.Kind) === 0)
      this.write(index, Cell.Kind, 1 + LINE_KINDS.indexOf(kindOfLine(this.text(index))));
    return LINE_KINDS[this.read(index, Cell.Kind) - 1];
  }

  /** Its number in the file. Several lines may come from one, and one from several. */
  number(index: number): number {
    return this.read(index, Cell.Number);
  }

  /** The width of what was trimmed from its start. */
  margin(index: number): number {
    return this.read(index, Cell.Margin);
  }

  some(test: (text: string, index: number) => boolean): boolean {
    for (let index = 0; index < this.length; index++) if (test(this.text(index), index)) return true;
    return false;
  }

  /** Takes characters off the start and the end of a line. */
  trim(index: number, fromStart: number, fromEnd = 0): void {
    for (const cell of [Cell.Start, Cell.Margin]) this.write(index, cell, this.read(index, cell) + fromStart);
    this.write(index, Cell.End, this.read(index, Cell.End) - fromEnd);
    this.write(index, Cell.Kind, 0);
  }

  private has(index: number): boolean {
    return index >= 0 && index < this.length;
  }

  private read(index: number, cell: Cell): number {
    return this.cells[index >> PAGE_BITS][(index % PAGE_LINES) * Cell.Count + cell];
  }

  private write(index: number, cell: Cell, value: number): void {
    this.cells[index >> PAGE_BITS][(index % PAGE_LINES) * Cell.Count + cell] = value;
  }
}

/** Where the line feed at or after `from` is, or the end of the text. */
export function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
