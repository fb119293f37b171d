import type { Rule } from "./rule";

const EXAMPLE = `define i32 @f(i32 %x) {
entry:
  %sum = add i32 %x, 1
  %twice = mul i32 %sum, 2
  ret i32 %x
}`;

export const assertingHandle: Rule = {
  name: "asserting-handle",
  summary: "A value is erased while an asserting handle points at it.",
  why: "With assertions LLVM aborts with 'An asserting value handle still pointed to this value'; without them the holder keeps a freed pointer.",
  broken: {
    ir: EXAMPLE,
    steps: ["hold cache asserting %sum", "delete-dead %twice"],
  },
  mended: {
    ir: EXAMPLE,
    steps: ["hold cache asserting %sum", "release cache", "delete-dead %twice"],
  },
};
