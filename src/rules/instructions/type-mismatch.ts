import type { Rule } from "../rule";

export const typeMismatch: Rule = {
  name: "type-mismatch",
  summary: "A use, or a replacement, does not have the type of its definition.",
  why: "LLVM never converts an operand: its parser rejects the text, and replaceAllUsesWith asserts.",
  broken: {
    ir: `define i64 @f(i32 %x) {
  ret i64 %x
}`,
  },
  mended: {
    ir: `define i64 @f(i32 %x) {
  %wide = zext i32 %x to i64
  ret i64 %wide
}`,
  },
};
