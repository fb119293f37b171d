// The rules that an edit raises at the moment when it breaks them.
import type { RuleDoc } from "../../source/documentation";
import { CHAIN } from "../../source/examples";

export const assertingHandle: RuleDoc = {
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

export const staleHandle: RuleDoc = {
  name: "stale-handle",
  summary: "A handle is read after it became null or poisoned.",
  why: "The code that reads it goes on with a null or freed pointer; only builds with assertions notice.",
  broken: {
    ir: CHAIN,
    steps: ["hold cache poisoning %sum", "rauw %sum with %x", "read cache"],
  },
  mended: {
    ir: CHAIN,
    steps: ["hold cache tracking %sum", "rauw %sum with %x", "read cache"],
  },
};

export const invalidEdit: RuleDoc = {
  name: "invalid-edit",
  summary: "An edit's precondition fails, as in erasing twice or replacing a value with itself.",
  why: "LLVM checks these only with assertions; a release build hangs or corrupts memory.",
  broken: {
    ir: CHAIN,
    steps: ["erase %twice", "erase %twice"],
  },
  mended: {
    ir: CHAIN,
    steps: ["erase %twice", "erase %sum"],
  },
};
