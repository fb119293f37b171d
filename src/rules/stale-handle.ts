import { CHAIN } from "./examples";
import type { Rule } from "./rule";

export const staleHandle: Rule = {
  name: "stale-handle",
  summary: "A handle is read after it became null or poisoned.",
  why: "The code that reads it goes on with a null or freed pointer; only builds with assertions notice.",
  broken: {
    ir: CHAIN,
    steps: ["hold cache poisoning %sum", "rauw %sum with %x", "read cache"],
  },
  mended: {
    ir: CHAIN,
    steps: ["hold cache tracking %sum", "rauw %sum with %x", "read cache"],
  },
};
