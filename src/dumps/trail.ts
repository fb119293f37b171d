import type { Header } from "../logs/header";
import type { Diagnostic } from "../source/diagnostic";
import { unnumbered, withoutNumbers } from "../text/lexer/pieces";
import { Token } from "../text/lexer/token";
import { lineOf } from "./changes";
import type { View } from "./fragments";

/** Ways to know a fault again after later passes have renumbered, renamed or moved its lines; the surest first. */
const LIKENESSES: readonly ((fault: Diagnostic) => string | undefined)[] = [
  (fault) => withoutNumbers(lineOf(fault)),
  ({ value }) => value && withoutNumbers(value),
  ({ message }) => withoutNumbers(message, (piece) => (piece.token === Token.Local ? "%" : unnumbered(piece))),
];

/** What the dump has shown of one function so far. Its size follows the function, not the dump. */
export class Trail {
  /** The pass that the last header announced, if the dump has not shown its result yet. */
  running: string | null = null;
  /** The loop passes since the function was last shown whole. */
  readonly loopPasses = new Set<string>();
  /** Those that the function had when it was last shown. */
  faults: readonly Diagnostic[] = [];
  private whole: View | null = null;
  private loop: View | null = null;

  /** Newest first. */
  get earlier(): View[] {
    return [this.loop, this.whole].filter((view) => view !== null);
  }

  isUnchanged({ extent, text }: View): boolean {
    return extent !== "cut" && (extent === "loop" ? this.loop : this.whole)?.text === text;
  }

  /** Returns the faults that are new. Only a whole view can show that a fault is gone. */
  admit(faults: readonly Diagnostic[], isWhole: boolean): Diagnostic[] {
    const fresh = unmatched(faults, this.faults);
    this.faults = isWhole ? faults : [...this.faults, ...fresh];
    return fresh;
  }

  advance(view: View, header: Header | null): void {
    this.running = header?.moment === "before" ? header.pass : null;
    if (view.extent === "loop") {
      this.loop = view;
      if (header !== null) this.loopPasses.add(header.pass);
    } else if (view.extent === "whole") {
      this.whole = view;
      this.loop = null;
      this.loopPasses.clear();
    }
  }
}

/** The faults that are left when each known one has been paired with at most one like it. */
export function unmatched(faults: readonly Diagnostic[], known: readonly Diagnostic[]): Diagnostic[] {
  let fresh = [...faults];
  const unpaired = new Set(known);
  for (const likeness of LIKENESSES) {
    const keyOf = (fault: Diagnostic): string => `${fault.rule} ${fault.severity} ${likeness(fault)}`;
    const waiting = new Map<string, Diagnostic[]>();
    for (const fault of unpaired) {
      const key = keyOf(fault);
      if (likeness(fault) !== undefined) (waiting.get(key) ?? waiting.set(key, []).get(key))?.push(fault);
    }
    fresh = fresh.filter((fault) => {
      const twin = waiting.get(keyOf(fault))?.pop();
      return twin === undefined || !unpaired.delete(twin);
    });
  }
  return fresh;
}
