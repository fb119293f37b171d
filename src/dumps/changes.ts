import { type Diagnostic, type Place, type RelatedPlace, toPlace } from "../source/diagnostic";
import { Source } from "../source/source";
import { isOperand, type Piece, piecesOf, unnumbered, withoutNumbers } from "../text/lexer/pieces";
import { Token } from "../text/lexer/token";
import type { View } from "./fragments";

const MAX_SHOWN = 3;
/** A changed line counts as near if it is this close to a place of the fault, or shares a name with it. */
const NEAR_LINES = 6;

interface Line {
  readonly number: number;
  readonly text: string;
  readonly key: string;
}

/** How a view differs from earlier ones of the same function. Renumbering is no change. */
export class Changes {
  /** The lines of any earlier view that are no longer there. */
  private readonly gone: Line[];
  private readonly lines: readonly string[];
  private readonly added: Line[];
  private readonly removed: Line[];

  /** `earlier` is newest first. Only the newest can tell what this pass removed. */
  constructor(
    private readonly file: string,
    private readonly view: View,
    earlier: readonly View[],
  ) {
    this.lines = view.text.split("\n");
    const keyOf = ({ key }: Line): string => key;
    const now = linesOf(view);
    const before = earlier.map(linesOf);
    // If only a loop was shown before, every line outside it would count as added.
    const isComparable = earlier.some(({ extent }) => extent !== "loop" || view.extent === "loop");
    this.gone = before.flatMap((lines) => unpaired(lines, now, keyOf));
    this.added = isComparable ? unpaired(now, before.flat(), keyOf) : [];
    this.removed = view.extent === "cut" ? [] : unpaired(before[0] ?? [], now, keyOf);
  }

  /** The changed lines near a fault. `who` is the pass. */
  near(fault: Diagnostic, who: string): RelatedPlace[] {
    const places = [fault, ...fault.related];
    const erased = this.erasedOperand(fault);
    const names = new Set([erased, ...places.flatMap((place) => localsIn(lineOf(place)))]);
    const sharesName = ({ text }: Line): boolean => localsIn(text).some((name) => names.has(name));
    const distance = ({ number }: Line): number => Math.min(...places.map(({ line }) => Math.abs(line - number)));
    const added = this.added
      .filter((line) => distance(line) <= NEAR_LINES || sharesName(line))
      .sort((first, second) => distance(first) - distance(second));
    const defines = ({ text }: Line): boolean => text.trimStart().startsWith(`${erased} =`);
    const removed = this.removed
      .filter((line) => sharesName(line) && (this.view.extent !== "loop" || defines(line)))
      .sort((first, second) => Number(defines(second)) - Number(defines(first)));
    return [
      ...added.slice(0, MAX_SHOWN).map((line) => this.place(line, `${who} wrote this line`)),
      ...removed
        .slice(0, MAX_SHOWN)
        .map((line) =>
          this.place(line, `${who} ${defines(line) ? `erased ${erased}` : "changed or removed this line"}`),
        ),
    ];
  }

  /** The name that a `<badref>` had, if one earlier line is the same but for it. */
  erasedOperand(fault: Diagnostic): string | null {
    if (fault.excerpt.marked !== "<badref>") return null;
    // The excerpt of a long line is clipped.
    const line = this.lines[fault.line - this.view.firstLine] ?? "";
    const operandsOf = (text: string): Piece[] => piecesOf(text).filter(isOperand);
    const frameOf = (text: string): string =>
      withoutNumbers(text, (piece) => (isOperand(piece) ? "%" : unnumbered(piece)));
    const position = operandsOf(line.slice(0, fault.column - 1)).length;
    const operands = operandsOf(line);
    const frame = frameOf(line);
    const names = this.gone.flatMap(({ text }) => {
      const old = frameOf(text) === frame ? operandsOf(text) : [];
      const fits = (operand: Piece, at: number): boolean =>
        operand.text === "<badref>" || unnumbered(operand) === unnumbered(old[at]);
      return old.length === operands.length && position < old.length && operands.every(fits)
        ? [old[position].text]
        : [];
    });
    return new Set(names).size === 1 ? names[0] : null;
  }

  private place({ number, text }: Line, label: string): RelatedPlace {
    return { ...placeOfLine(this.file, number, text), label };
  }
}

export function placeOfLine(file: string, number: number, text: string): Place {
  const source = new Source(file, text.trimEnd(), number);
  const indent = text.length - text.trimStart().length;
  return toPlace(source.span(Math.min(indent, source.bytes.length - 1), source.bytes.length - 1));
}

export function lineOf({ excerpt }: Place): string {
  return excerpt.before + excerpt.marked + excerpt.after;
}

function localsIn(line: string): string[] {
  return piecesOf(line).flatMap(({ token, text }) => (token === Token.Local ? [text] : []));
}

function linesOf({ text, firstLine }: View): Line[] {
  return text
    .split("\n")
    .map((line, index) => ({ number: firstLine + index, text: line, key: withoutNumbers(line) }))
    .filter(({ key }) => key !== "" && !key.startsWith("#dbg_"));
}

/** The items that are left when each of `others` has been paired with the first one that has its key. */
export function unpaired<Item>(
  items: readonly Item[],
  others: readonly Item[],
  keyOf: (item: Item) => unknown,
): Item[] {
  const counts = new Map<unknown, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}
