import type { Excerpt } from "../source/source";

export type FailureKind =
  "match" | "crash" | "hang" | "broken-output" | "wrong-code" | "order-dependent" | "nondeterministic";

/** What went wrong in a run, or between two. */
export interface Failure {
  readonly kind: FailureKind;
  /** One line for the user. */
  readonly detail: string;
  /** The compiler's words or irlint's check, without what depends on the input. Null for a bare signal or a hang. */
  readonly message: string | null;
  readonly signal?: string;
  /** The functions on the stack, innermost first. Present whenever the command stopped, though it may be empty. */
  readonly frames?: readonly string[];
  /** What the log says was running. */
  readonly pass?: string;
  /** The function that was being compiled, as `@f`. */
  readonly functionName?: string;
  /** It looks like a use after free, which shows in another way on each input. */
  readonly isUseAfterFree?: boolean;
  /** For wrong code, the number of the input that shows it. */
  readonly inputNumber?: number;
}

const SHOWN_FRAMES = 3;

/** Whether `other` is probably the same bug as `known`, met on another input. */
export function isSameFailure(known: Failure, other: Failure): boolean {
  if (known.pass !== undefined && other.pass !== undefined && !isSamePass(known.pass, other.pass)) return false;
  const isBare = ({ kind, message }: Failure): boolean => kind === "crash" && message === null;
  if (known.isUseAfterFree)
    return (
      other.isUseAfterFree === true || isBare(other) || (other.kind === "broken-output" && other.frames !== undefined)
    );
  if (isBare(known) && known.signal !== "SIGABRT" && other.isUseAfterFree) return true;
  if (known.kind !== other.kind || known.message !== other.message) return false;
  if (!isBare(known)) return true;
  // Within one pass, freed memory may be met anywhere.
  const [top, otherTop] = [known.frames?.[0], other.frames?.[0]];
  const isSamePlace = known.pass !== undefined || top === undefined || otherTop === undefined || top === otherTop;
  return known.signal === other.signal && isSamePlace;
}

/** Within one pass, broken IR shows as any of the verifier's messages, or as a crash of the verifier itself. */
export function isDamage({ kind, isUseAfterFree }: Failure): boolean {
  return kind === "broken-output" || isUseAfterFree === true;
}

/** A looser test than `isSameFailure`: only the kind must agree, and a use after free may show as either of two. */
export function isSameKind(known: Failure, other: Failure | null): other is Failure {
  return other?.kind === known.kind || (known.isUseAfterFree === true && other?.isUseAfterFree === true);
}

/**
 * What makes two of irlint's findings the same in different modules. One check may serve many attributes or fields, so
 * the keyword that it marks counts too. Syntax errors differ by all the text that they mark.
 */
export function identityOf({ rule, check = "" }: { rule: string; check?: string }, { marked }: Excerpt): string {
  // Names and numbers change as a module shrinks.
  const text = rule === "syntax" ? marked.replace(/([%@])(?:"[^"]*"|[-\w.$]+)|\d+/g, "$1") : "";
  return [rule, check, text, /^[a-z_]+(?=$|\(| \d+$)/.exec(marked)].join(" ");
}

/** An older LLVM logs a pass by the name of its class. */
export function isSamePass(first: string, second: string): boolean {
  const letters = (name: string): string => name.replace(/^.*::|Pass$|-/g, "").toLowerCase();
  return letters(first) === letters(second);
}

/** A line with the innermost frames, if a crash has several. */
export function stackNoteOn({ kind, frames = [] }: Failure): string[] {
  return kind === "crash" && frames.length > 1 ? [`stack: ${frames.slice(0, SHOWN_FRAMES).join(" < ")}`] : [];
}
