import { CHAIN } from "./examples";
import type { Rule } from "./rule";

export const assertingHandle: Rule = {
  name: "asserting-handle",
  summary: "A value is erased while an asserting handle points at it.",
  why: "With assertions LLVM aborts with 'An asserting value handle still pointed to this value'; without them the holder keeps a freed pointer.",
  broken: {
    ir: CHAIN,
    steps: ["hold cache asserting %sum", "delete-dead %twice"],
  },
  mended: {
    ir: CHAIN,
    steps: ["hold cache asserting %sum", "release cache", "delete-dead %twice"],
  },
};
