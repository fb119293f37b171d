import type { Value } from "../../ir/value";
import { Draft } from "../draft";

/** The text of a smaller module. Null if the removal cannot be made. */
export type Proposal = string | Uint8Array | null;

/** What a failure points to in a draft. */
export interface Suspects {
  /** The function at fault, as `@f`. */
  readonly functionName?: string;
  /** Whether the module must go on naming its target, since nothing else does. */
  readonly keepsTarget?: boolean;
  /** The values concerned. They may take as long to find as the draft takes to check. */
  values(draft: Draft): readonly Value[];
  /** The lines of irlint's own finding, which may be about metadata and so about no value. */
  lines?(): readonly number[];
}

/** The things of one kind that a draft might do without. */
export interface Removals<Item> {
  readonly items: readonly Item[];
  without(items: readonly Item[]): Proposal;
}

/** One way to make a module smaller. */
export interface Shrinker {
  /** What it removes, for the line that shows progress. */
  readonly name: string;
  /** Who may find more once it has removed something. By default, the other shrinkers. */
  readonly helps?: "all" | "none";
  /** Whole proposals to try in turn, until one is taken. */
  guesses?(draft: Draft, suspects: Suspects): Iterable<Proposal>;
  /** Items to remove, which are tried in halves. */
  removals?(draft: Draft, suspects: Suspects): Removals<unknown>;
}

/** Removals that are edits of the graph. */
export function byEditing<Item>(draft: Draft, items: readonly Item[], edit: (item: Item) => void): Removals<Item> {
  return {
    items,
    without: (some) =>
      draft.edited(() => {
        for (const item of some) edit(item);
      }),
  };
}

/** The boldest proposal of each shrinker, one upon another, for the price of one run. */
export function together(name: string, shrinkers: readonly Shrinker[]): Shrinker {
  return {
    name,
    helps: "none",
    *guesses(start: Draft, suspects: Suspects): Iterable<Proposal> {
      let draft = start;
      for (const { guesses, removals } of shrinkers) {
        const all = removals?.(draft, suspects);
        const [proposal = null] = all?.items.length ? [all.without(all.items)] : (guesses?.(draft, suspects) ?? []);
        if (proposal !== null) draft = new Draft(proposal, draft.settings);
      }
      yield draft.bytes;
    },
  };
}
