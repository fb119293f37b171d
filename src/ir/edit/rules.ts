// The rules that edits, walks and questions to users raise at the moment when they are broken.
import type { RuleDoc } from "../../source/documentation";
import { CHAIN, MAYBE_NULL } from "../../source/examples";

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

const TWO_USERS = `define void @f(i32 %x) {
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
    ir: TWO_USERS,
    steps: ["for-each-user %x erase"],
  },
  mended: {
    ir: TWO_USERS,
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
