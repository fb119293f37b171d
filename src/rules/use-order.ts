import { MAYBE_NULL } from "./examples";
import type { Rule } from "./rule";

export const useOrder: Rule = {
  name: "use-order",
  summary: "A decision depends on the order of a use-list.",
  why: "The order is a trace of earlier edits and is lost in printed IR, so the same text compiles differently alone and in a pipeline.",
  broken: {
    ir: MAYBE_NULL,
    steps: ["ask-first-user %p"],
  },
  mended: {
    ir: MAYBE_NULL,
    steps: ["ask-all-users %p"],
  },
};
