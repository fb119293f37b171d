import type { FunctionFacts } from "../../analysis/function-facts";
import { describe } from "../../ir/describe";
import type { Use } from "../../ir/use";
import type { Context } from "../context";
import type { Rule } from "../rule";

export const useList: Rule = {
  name: "use-list",
  summary: "A use-list disagrees with the operands, or a uselistorder directive does not fit its value.",
  why: "Every transform finds users through use-lists, and LLVM's parser rejects a directive that is not a permutation of one.",
  broken: {
    ir: `define i32 @f(i32 %x) {
  %square = mul i32 %x, %x
  ret i32 %square
  uselistorder i32 %x, { 2, 0, 1 }
}`,
  },
  mended: {
    ir: `define i32 @f(i32 %x) {
  %square = mul i32 %x, %x
  ret i32 %square
  uselistorder i32 %x, { 1, 0 }
}`,
  },
  // Edits keep the lists right; a program that assigns to a use's fields does not.
  onlyAfterEdits: true,
  on: { body },
};

function body({ fn }: FunctionFacts, context: Context): void {
  for (const use of fn.instructions().flatMap((instruction) => instruction.operands)) {
    if (use.value === null || !use.value.hasUseList || isOnItsList(use)) continue;
    const message = `operand ${use.index} of ${describe(use.user)} is not on the use-list of ${describe(use.value)}`;
    context.report("unlisted-use", use, message, {
      help: "change an operand with `use.set(value)`, which keeps the lists right",
    });
  }
}

function isOnItsList(use: Use): boolean {
  const { value, previous } = use;
  return previous === null ? value?.firstUse === use : previous.next === use && previous.value === value;
}
