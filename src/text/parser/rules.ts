// The rules that only text can break, so the parser raises them.
import type { RuleDoc } from "../../source/documentation";

export const syntax: RuleDoc = {
  name: "syntax",
  summary: "The text is not LLVM IR.",
  why: "LLVM's parser stops here, so no tool can read the module.",
  broken: {
    ir: `define i32 @f(i32 %x) {
  %sum = add i32 %x 1
  ret i32 %sum
}`,
  },
  mended: {
    ir: `define i32 @f(i32 %x) {
  %sum = add i32 %x, 1
  ret i32 %sum
}`,
  },
};

export const emptyInput: RuleDoc = {
  name: "empty-input",
  summary: "The input has nothing but white space or NUL bytes.",
  why: "LLVM reads it as an empty module, but it is what a generator or compiler leaves when it dies.",
  broken: { ir: "" },
  mended: { ir: "; This module is meant to be empty." },
};

export const undefinedValue: RuleDoc = {
  name: "undefined-value",
  summary: "A value, block, named type, comdat, metadata node or attribute group is used and never defined.",
  why: "Every use needs a definition, and LLVM's parser rejects a module that lacks one, but for an attribute group, which is only a warning.",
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

export const redefinition: RuleDoc = {
  name: "redefinition",
  summary: "A name or number has two definitions, or numbers do not rise.",
  why: "In SSA form each name stands for one definition, so LLVM's parser rejects a second.",
  broken: {
    ir: `define i32 @f(i32 %x) {
  %sum = add i32 %x, 1
  %sum = add i32 %x, 2
  ret i32 %sum
}`,
  },
  mended: {
    ir: `define i32 @f(i32 %x) {
  %first = add i32 %x, 1
  %sum = add i32 %first, 2
  ret i32 %sum
}`,
  },
};

export const unknownWord: RuleDoc = {
  name: "unknown-word",
  summary: "A flag, attribute or other word is one that no LLVM from 14 to 23 takes in its place.",
  why: "LLVM's parser stops at it, mostly with a message about something else.",
  broken: {
    ir: `define i32 @f(i32 %x) {
  %sum = add nws i32 %x, 1
  ret i32 %sum
}`,
  },
  mended: {
    ir: `define i32 @f(i32 %x) {
  %sum = add nsw i32 %x, 1
  ret i32 %sum
}`,
  },
};

export const wrongRelease: RuleDoc = {
  name: "wrong-release",
  summary: "Text that only some releases read, where the named release, or the rest of the module, needs another.",
  why: "Each release of LLVM adds and removes syntax, and a module must suit one release as a whole.",
  broken: {
    ir: `@g = global i8 0
@odd = global i64 or (i64 ptrtoint (ptr @g to i64), i64 1)
declare void @f(ptr captures(none))`,
  },
  mended: {
    ir: `@g = global i8 0
@odd = global i64 add (i64 ptrtoint (ptr @g to i64), i64 1)
declare void @f(ptr captures(none))`,
  },
};
