import type { Draft } from "./draft";

/** Null where some removal cannot be made. */
export type Candidate = string | Uint8Array | null;

/** What a failure points to in a draft. */
export interface Blame {
  /** As `@f`. */
  readonly functionName: string | undefined;
  /** The lines of the values concerned. They may take as long to find as the draft takes to check. */
  lines(draft: Draft): readonly number[];
}

/** The things of one kind that a draft might do without. */
export interface Removals<Item> {
  readonly items: readonly Item[];
  without(items: readonly Item[]): Candidate;
}

/** One way to make a module smaller. */
export interface Step {
  /** What it removes, for the line that shows progress. */
  readonly name: string;
  /** Whole candidates to try in turn, until one is taken. */
  guesses?(draft: Draft, blame: Blame): Iterable<Candidate>;
  /** Tried in halves. */
  removals?(draft: Draft): Removals<unknown>;
}
