import type { Rule } from "./rule";

const example = (step: string): string => `; irlint-run: ${step}
define i32 @f(i32 %x) {
  %spare = add i32 %x, 1
  ret i32 %x
}`;

export const invalidComment: Rule = {
  name: "invalid-comment",
  summary: "An irlint comment has an unknown keyword or name, or a step that cannot be read.",
  why: "A comment with a slip in it would otherwise do nothing, and a test would pass that checks nothing.",
  broken: { ir: example("erase %spar") },
  mended: { ir: example("erase %spare") },
};
