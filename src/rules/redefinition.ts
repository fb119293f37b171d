import type { Rule } from "./rule";

export const redefinition: Rule = {
  name: "redefinition",
  summary: "A name or number has two definitions, or numbers do not rise.",
  why: "In SSA form each name stands for one definition, so LLVM's parser rejects a second.",
  broken: {
    ir: `define i32 @f(i32 %x) {
  %sum = add i32 %x, 1
  %sum = add i32 %x, 2
  ret i32 %sum
}`,
  },
  mended: {
    ir: `define i32 @f(i32 %x) {
  %first = add i32 %x, 1
  %sum = add i32 %first, 2
  ret i32 %sum
}`,
  },
};
