import type { RuleDoc } from "../source/documentation";

const TWICE = `define i32 @twice(i32 %x) {
entry:
  %doubled = add i32 %x, %x
  %shifted = shl i32 %x, 1
  ret i32 %doubled
}`;

/** Apart from the evaluator, since plain checking lists this rule and loads nothing else of the folder. */
export const changedMeaning: RuleDoc = {
  name: "changed-meaning",
  summary: "On some input, a function no longer does what it did; `compare` and `run --keep-meaning` look for this.",
  why: "The IR is valid, so no verifier objects, and the compiled program gives a wrong answer.",
  broken: { ir: TWICE, steps: ["rauw %doubled with %x"], keepsMeaning: true },
  mended: { ir: TWICE, steps: ["rauw %doubled with %shifted"], keepsMeaning: true },
};
