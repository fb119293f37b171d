import { CHAIN } from "./examples";
import type { Rule } from "./rule";

export const invalidEdit: Rule = {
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
