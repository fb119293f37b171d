import type { Rule } from "./rule";

export const unusedSuppression: Rule = {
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
