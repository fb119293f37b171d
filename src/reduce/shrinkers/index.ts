import type { Draft } from "../draft";
import { blocks, bodies, deadEnds, edges, joins } from "./blocks";
import { elements } from "./elements";
import { globals, unused } from "./entities";
import { instructions, links, operands } from "./instructions";
import { fields, parameters } from "./lists";
import { names } from "./names";
import { allOf, groupMembers, options } from "./options";
import { type Proposal, type Shrinker, together } from "./shrinker";
import { inputs, results } from "./signatures";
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
  together("all but the code", [allOf("metadata", "use order", "attributes"), unused, layout]),
  layout,
  allOf("metadata"),
  allOf("use order"),
  slice,
  unused,
];

/** Tried in turn until none removes anything. */
export const STRUCTURE: readonly Shrinker[] = [
  blocks,
  instructions,
  joins,
  edges,
  deadEnds,
  together("what is unused", [unused, parameters]),
  unused,
  globals,
  elements,
  links,
  inputs,
  operands,
  results,
];

/** Tried in turn until none removes anything, once `STRUCTURE` is done. */
export const DETAILS: readonly Shrinker[] = [unused, parameters, options, unused, globals, groupMembers, fields, lines];

/** Tried once, at the end. */
export const FINISH: readonly Shrinker[] = [together("long names", [names, layout]), names];
