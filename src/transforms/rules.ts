// The rules that walks and questions to users raise.
import type { RuleDoc } from "../source/documentation";
import { MAYBE_NULL } from "../source/examples";

const EXAMPLE = `define void @f(i32 %x) {
entry:
  %sum = add i32 %x, 1
  %twice = mul i32 %x, 2
  ret void
}`;

export const staleIterator: RuleDoc = {
  name: "stale-iterator",
  summary: "An edit made during a walk removes the use or instruction that the walk stands on.",
  why: "LLVM's iterators step from the current element, so the walk goes on in freed memory or in another list.",
  broken: {
    ir: EXAMPLE,
    steps: ["for-each-user %x erase"],
  },
  mended: {
    ir: EXAMPLE,
    steps: ["for-each-user %x safely erase"],
  },
};

export const useOrder: RuleDoc = {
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
