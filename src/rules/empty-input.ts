import type { Rule } from "./rule";

export const emptyInput: Rule = {
  name: "empty-input",
  summary: "The input has nothing but white space or NUL bytes.",
  why: "LLVM reads it as an empty module, but it is what a generator or compiler leaves when it dies.",
  broken: { ir: "" },
  mended: { ir: "; This module is meant to be empty." },
};
