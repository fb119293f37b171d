import type { Rule } from "./rule";

export const undefinedValue: Rule = {
  name: "undefined-value",
  summary: "A value, block, named type, comdat or metadata node is used and never defined.",
  why: "Every use needs a definition, and LLVM's parser rejects a module that lacks one.",
  broken: {
    ir: `define i32 @f(i32 %x) {
  %total = add i32 %x, 1
  ret i32 %totl
}`,
  },
  mended: {
    ir: `define i32 @f(i32 %x) {
  %total = add i32 %x, 1
  ret i32 %total
}`,
  },
};
