import type { Rule } from "./rule";

const EXAMPLE = `define i32 @f(i32 %x) {
entry:
  %sum = add i32 %x, 1
  %twice = mul i32 %sum, 2
  ret i32 %x
}`;

export const invalidEdit: Rule = {
  name: "invalid-edit",
  summary: "An edit's precondition fails, as in erasing twice or replacing a value with itself.",
  why: "LLVM checks these only with assertions; a release build hangs or corrupts memory.",
  broken: {
    ir: EXAMPLE,
    steps: ["erase %twice", "erase %twice"],
  },
  mended: {
    ir: EXAMPLE,
    steps: ["erase %twice", "erase %sum"],
  },
};
