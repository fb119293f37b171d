import type { Draft } from "../draft";
import type { Candidate, Step } from "../step";
import { blocks, bodies, edges, joins, loops } from "./blocks";
import { functions, globals, unused } from "./entities";
import { inputs, instructions, links, operands } from "./instructions";
import { fields, parameters } from "./lists";
import { allOf, options } from "./options";
import { slice } from "./slice";

/** Other steps count on one statement a line. */
const layout: Step = {
  name: "comments",
  *guesses(draft: Draft): Iterable<Candidate> {
    yield draft.edited(() => {});
  },
};

/** Text that does not parse has no sound graph, and no sure outline. */
const lines: Step = {
  name: "lines",
  removals({ bytes, faults }) {
    const all = faults.length === 0 ? [] : bytes.toString("latin1").split("\n");
    const without = (removed: number[]): Candidate => {
      const gone = new Set(removed);
      return Buffer.from(all.filter((_, at) => !gone.has(at)).join("\n"), "latin1");
    };
    return { items: [...all.keys()].filter((at) => all[at] !== "").reverse(), without };
  },
};

export const FUNCTIONS = functions;

/** Each is tried once, and mostly takes one run. They leave little for the others to search. */
export const OPENING: readonly Step[] = [
  bodies,
  layout,
  allOf("metadata"),
  allOf("use order"),
  slice,
  unused,
  allOf("attributes"),
];

/** Tried in turn until none removes anything. */
export const STRUCTURE: readonly Step[] = [blocks, instructions, joins, edges, loops, links, inputs, operands, globals];

/** The same, afterwards. */
export const DETAILS: readonly Step[] = [unused, parameters, options, globals, fields, lines];
