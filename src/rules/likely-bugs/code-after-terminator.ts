import type { FunctionFacts } from "../../analysis/function-facts";
import { describe } from "../../ir/describe";
import type { Context } from "../context";
import type { Rule } from "../rule";
import { isStray, STRAY_CODE_HELP } from "../stray-code";

const example = (ending: string): string => `define i32 @f(ptr %p) {
entry:
  ${ending}
}`;

export const codeAfterTerminator: Rule = {
  name: "code-after-terminator",
  summary: "Instructions other than a second terminator follow a terminator, and no label comes between.",
  why: "LLVM starts a new block there in silence, and nothing branches to it, so those instructions never run.",
  broken: { ir: example("ret i32 0\n  store i32 1, ptr %p\n  ret i32 0") },
  mended: { ir: example("store i32 1, ptr %p\n  ret i32 0") },
  on: { body: checkBody },
};

function checkBody({ flow }: FunctionFacts, context: Context): void {
  let isInRun = false;
  for (const block of flow.unreachable) {
    const { first, previous } = block;
    if (!isStray(block) || first === null || !previous?.last) continue;
    isInRun &&= isStray(previous);
    // Many front ends seal every block with a terminator, whether it has one or not.
    if (isInRun || first.isTerminator) continue;
    isInRun = true;
    context.report(
      "code-after-terminator",
      first.span,
      `this code comes after the ${previous.last.opcode} that ends ${describe(previous)}, so it never runs`,
      {
        label: `LLVM reads this as a new block, ${describe(block)}`,
        related: [{ span: previous.last.span, label: "the block ends here" }],
        help: STRAY_CODE_HELP,
      },
    );
  }
}
