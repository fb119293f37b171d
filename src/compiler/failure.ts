export type FailureKind = "crash" | "hang" | "broken-output" | "order-dependent" | "nondeterministic";

/** What went wrong in a run, or between two. */
export interface Failure {
  readonly kind: FailureKind;
  /** One line for the user. */
  readonly detail: string;
  /** What the compiler or irlint said, without what depends on the input. Null for a bare signal or a hang. */
  readonly message: string | null;
  readonly signal?: string;
  /** The functions on the stack, innermost first. It is there if the command stopped, even with no names to give. */
  readonly frames?: readonly string[];
  /** What the log says was running. */
  readonly pass?: string;
  /** As `@f`. */
  readonly functionName?: string;
  /** It looks like a use after free, which shows in another way on each input. */
  readonly isUseAfterFree?: boolean;
}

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

/** An older LLVM logs a pass by the name of its class. */
export function isSamePass(first: string, second: string): boolean {
  const letters = (name: string): string => name.replace(/^.*::|Pass$|-/g, "").toLowerCase();
  return letters(first) === letters(second);
}
