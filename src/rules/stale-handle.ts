import type { Rule } from "./rule";

const EXAMPLE = `define i32 @f(i32 %x) {
entry:
  %sum = add i32 %x, 1
  %twice = mul i32 %sum, 2
  ret i32 %x
}`;

export const staleHandle: Rule = {
  name: "stale-handle",
  summary: "A handle is read after it became null or poisoned.",
  why: "The code that reads it goes on with a null or freed pointer; only builds with assertions notice.",
  broken: {
    ir: EXAMPLE,
    steps: ["hold cache poisoning %sum", "rauw %sum with %x", "read cache"],
  },
  mended: {
    ir: EXAMPLE,
    steps: ["hold cache tracking %sum", "rauw %sum with %x", "read cache"],
  },
};
