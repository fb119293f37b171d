import type { Draft } from "../draft";
import { blocks, bodies, edges, joins, loops } from "./blocks";
import { globals, unused } from "./entities";
import { inputs, instructions, links, operands } from "./instructions";
import { fields, parameters } from "./lists";
import { allOf, options } from "./options";
import type { Proposal, Shrinker } from "./shrinker";
import { slice } from "./slice";

/** Prints the module afresh, since other shrinkers count on one statement a line. */
const layout: Shrinker = {
  name: "comments",
  *guesses(draft: Draft): Iterable<Proposal> {
    yield draft.edited(() => {});
  },
};

/** Text that does not parse has no sound graph, and no reliable top level. */
const lines: Shrinker = {
  name: "lines",
  removals({ bytes, faults }) {
    const all = faults.length === 0 ? [] : bytes.toString("latin1").split("\n");
    const without = (removed: number[]): Proposal => {
      const gone = new Set(removed);
      return Buffer.from(all.filter((_, at) => !gone.has(at)).join("\n"), "latin1");
    };
    return { items: [...all.keys()].filter((at) => all[at] !== "").reverse(), without };
  },
};

/** Each is tried once, and mostly takes one run. They leave little for the others to search. */
export const OPENING: readonly Shrinker[] = [
  bodies,
  layout,
  allOf("metadata"),
  allOf("use order"),
  slice,
  unused,
  allOf("attributes"),
];

/** Tried in turn until none removes anything. */
export const STRUCTURE: readonly Shrinker[] = [
  blocks,
  instructions,
  joins,
  edges,
  loops,
  links,
  inputs,
  operands,
  globals,
];

/** Tried in turn until none removes anything, once `STRUCTURE` is done. */
export const DETAILS: readonly Shrinker[] = [unused, parameters, options, globals, fields, lines];
