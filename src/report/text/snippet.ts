import type { Place, RelatedPlace } from "../../source/diagnostic";
import type { Severity } from "../../source/fault";
import { groupBy } from "../../source/group-by";
import type { Excerpt } from "../../source/source";
import { inert } from "../../source/terminal-text";
import type { Palette } from "../format";
import { placeName } from "../sentences";
import { displayed, keepEnd, keepStart, widthOf } from "./columns";

/** A line that wrapped in the terminal would part from its carets. */
const MAX_LINE_WIDTH = 120;
const CONTEXT_WIDTH = 30;

/** The source lines of one finding, with a label under each place. */
export class Snippet {
  /** Blank, and as wide as the longest line number. */
  readonly margin: string;
  private readonly places: readonly RelatedPlace[];

  constructor(
    private readonly primary: RelatedPlace,
    related: readonly RelatedPlace[],
    private readonly severity: Severity,
    private readonly palette: Palette,
  ) {
    this.places = [primary, ...related];
    this.margin = " ".repeat(this.places.reduce((width, { line }) => Math.max(width, String(line).length), 1));
  }

  *lines(): Iterable<string> {
    const { frame } = this.palette;
    for (const places of groupBy(this.places, ({ file }) => file)) {
      const isFirst = places[0] === this.primary;
      if (!isFirst) yield this.row();
      yield `${this.margin}${frame(isFirst ? "-->" : ":::")} ${inert(placeName(places[0]))}`;
      yield this.row();
      yield* this.linesOfFile(places.toSorted(byPosition));
    }
  }

  /** A row with no line number. */
  row(text = ""): string {
    return `${this.margin} ${this.palette.frame("|")}${text && ` ${text}`}`;
  }

  private *linesOfFile(places: readonly RelatedPlace[]): Iterable<string> {
    const { frame } = this.palette;
    let shown = { line: places[0].line, text: "" };
    for (const place of places) {
      const { line } = place;
      const excerpt = fitted(place.excerpt);
      const text = `${excerpt.before}${excerpt.marked}${excerpt.after}`.trimEnd();
      if (line > shown.line + 1) yield frame("...");
      if (place === places[0] || line !== shown.line || text !== shown.text) {
        yield `${frame(`${String(line).padStart(this.margin.length)} |`)}${text && ` ${text}`}`;
      }
      shown = { line, text };
      yield this.row(this.underline(place, excerpt));
    }
  }

  private underline(place: RelatedPlace, { before, marked }: Excerpt): string {
    const [mark, paint] = place === this.primary ? ["^", this.palette[this.severity]] : ["-", this.palette.frame];
    const marks = mark.repeat(Math.max(1, widthOf(marked)));
    return " ".repeat(widthOf(before)) + paint(`${marks} ${inert(place.label)}`.trimEnd());
  }
}

function byPosition(first: Place, second: Place): number {
  return first.line - second.line || first.column - second.column;
}

/** Cuts a long line around its marked part, from the right where that is enough. */
function fitted(excerpt: Excerpt): Excerpt {
  const marked = keepStart(displayed(excerpt.marked), MAX_LINE_WIDTH - CONTEXT_WIDTH);
  const room = MAX_LINE_WIDTH - widthOf(marked);
  const whole = displayed(excerpt.before);
  const before = widthOf(whole) < room ? whole : keepEnd(whole, CONTEXT_WIDTH);
  const isMarkCut = marked !== displayed(excerpt.marked);
  return { before, marked, after: isMarkCut ? "" : keepStart(displayed(excerpt.after), room - widthOf(before)) };
}
