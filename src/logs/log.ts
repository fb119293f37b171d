import type { Diagnostic, Place } from "../source/diagnostic";
import { Source, type Span } from "../source/source";
import { withoutColour } from "./decoration";
import { failuresIn, type LoggedFailure } from "./failures";
import { endOfLine, Lines, type NumberedLine } from "./lines";
import { repairedLines } from "./repair";

/** `-opt-bisect-limit` lists the passes that it skips, and those must not be taken for the pass that ran. */
const BISECT_LINE = "BISECT: ";

/**
 * The one reader of logs: checking, triage, reduce and stress all get their failures here.
 * A `Span` in a log has for its line the index in `lines` plus 1, until `inFile` maps it back.
 */
export class Log {
  /** In order. */
  readonly failures: readonly LoggedFailure[];

  private constructor(
    readonly file: string,
    readonly lines: Lines,
  ) {
    this.failures = failuresIn(lines);
  }

  /** A report, which may have been through a terminal, a build tool, e-mail or a web page. */
  static pasted(source: Source): Log {
    return new Log(source.file, repairedLines(source));
  }

  /** A compiler's own output, which needs no repair. */
  static printed(output: string): Log {
    return new Log("<log>", new Lines(printedLines(withoutColour(output))));
  }

  /** The words of a line, or the first `word` among them. */
  span(index: number, word = ""): Span {
    const text = this.lines.text(index);
    const source = new Source(this.file, text, index + 1);
    const marked = word !== "" && text.includes(word) ? word : text.trim();
    const start = new TextEncoder().encode(text.slice(0, text.indexOf(marked))).length;
    return source.span(start, start + new TextEncoder().encode(marked).length);
  }

  /** Gives the places of a finding that are in this log the lines and columns that they have in the file. */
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

function* printedLines(output: string): Iterable<NumberedLine> {
  for (let start = 0, number = 1; start < output.length; number++) {
    const end = endOfLine(output, start);
    if (!output.startsWith(BISECT_LINE, start)) yield { text: output.slice(start, end).trimEnd(), number };
    start = end + 1;
  }
}
