import { countKept } from "../source/memory";
import { kindOfLine, LINE_KINDS, type LineKind } from "./line-kinds";

const PAGE_BITS = 10;
const PAGE_LINES = 1 << PAGE_BITS;
/** The cells of one line: its stretch of the page's text, and so on. `Kind` is 0 until it is asked for. */
enum Cell {
  Start,
  End,
  Number,
  Margin,
  Kind,
  Count,
}

/** The lines of a log, by index from 0. A log may have millions, so they share a few long strings and arrays. */
export class Lines {
  readonly length: number = 0;
  private readonly texts: string[] = [];
  private readonly cells: Int32Array[] = [];

  /** Each line comes with its number in the file. */
  constructor(lines: Iterable<{ readonly text: string; readonly number: number }>) {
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
