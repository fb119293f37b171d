import type { Rule } from "./rule";

const EXAMPLE = `define void @f(i32 %x) {
entry:
  %sum = add i32 %x, 1
  %twice = mul i32 %x, 2
  ret void
}`;

export const staleIterator: Rule = {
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
