import type { Rule } from "./rule";

const example = (operand: string): string => `define i32 @f(i32 %x) {
  ret i32 ${operand} ; irlint-expect: undefined-value
}`;

export const unmetExpectation: Rule = {
  name: "unmet-expectation",
  summary: "An irlint-expect comment names a finding that does not occur.",
  why: "The file no longer shows the fault that it was written to test.",
  broken: { ir: example("%x") },
  mended: { ir: example("%missing") },
};
