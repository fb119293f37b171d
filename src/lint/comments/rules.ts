// The rules about irlint's own comments.
import type { RuleDoc } from "../../source/documentation";

const commentExample = (step: string): string => `; irlint-run: ${step}
define i32 @f(i32 %x) {
  %spare = add i32 %x, 1
  ret i32 %x
}`;

export const invalidComment: RuleDoc = {
  name: "invalid-comment",
  summary: "An irlint comment has an unknown keyword or name, or a step that cannot be read.",
  why: "A comment with a slip in it would otherwise do nothing, and a test would pass that checks nothing.",
  broken: { ir: commentExample("erase %spar") },
  mended: { ir: commentExample("erase %spare") },
};

export const unusedSuppression: RuleDoc = {
  name: "unused-suppression",
  summary: "An irlint-disable comment hides no finding.",
  why: "It has outlived its fault, and would hide the next one.",
  broken: {
    ir: `define i32 @f(i32 %x) {
  ; irlint-disable-next-line dominance
  ret i32 %x
}`,
  },
  mended: {
    ir: `define i32 @f(i32 %x) {
  ret i32 %x
}`,
  },
};

const expectationExample = (operand: string): string => `define i32 @f(i32 %x) {
  ret i32 ${operand} ; irlint-expect: undefined-value
}`;

export const unmetExpectation: RuleDoc = {
  name: "unmet-expectation",
  summary: "An irlint-expect comment names a finding that does not occur.",
  why: "The file no longer shows the fault that it was written to test.",
  broken: { ir: expectationExample("%x") },
  mended: { ir: expectationExample("%missing") },
};
