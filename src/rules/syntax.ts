import type { Rule } from "./rule";

export const syntax: Rule = {
  name: "syntax",
  summary: "The text is not LLVM IR.",
  why: "LLVM's parser stops here, so no tool can read the module.",
  broken: {
    ir: `define i32 @f(i32 %x) {
  %sum = add i32 %x 1
  ret i32 %sum
}`,
  },
  mended: {
    ir: `define i32 @f(i32 %x) {
  %sum = add i32 %x, 1
  ret i32 %sum
}`,
  },
};
