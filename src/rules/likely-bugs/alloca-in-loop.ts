import { intrinsicName } from "../../analysis/calls";
import { cycles } from "../../analysis/cycles";
import type { FunctionFacts } from "../../analysis/function-facts";
import type { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import { groupBy } from "../../source/group-by";
import type { Span } from "../../source/source";
import { MAX_LISTED } from "../../source/wording";
import type { Context } from "../context";
import type { Rule } from "../rule";

const example = (before: string, inside: string): string => `declare i1 @fill(ptr)

define void @f() {
entry:
${before}  br label %loop
loop:
${inside}  %more = call i1 @fill(ptr %line)
  br i1 %more, label %loop, label %exit
exit:
  ret void
}`;
const ALLOCA = "  %line = alloca [64 x i8]\n";

export const allocaInLoop: Rule = {
  name: "alloca-in-loop",
  summary: "An alloca is in a cycle of blocks that never restores the stack.",
  why: "Each pass through the loop takes more stack, so a long loop overflows it.",
  broken: { ir: example("", ALLOCA) },
  mended: { ir: example(ALLOCA, "") },
  on: { body: checkBody },
};

function checkBody({ fn, flow, allocas, calls, known }: FunctionFacts, context: Context): void {
  const late = allocas.filter(({ parent }) => parent !== fn.first && flow.isReachable(parent));
  if (late.length === 0) return;
  const { live } = known;
  // A cycle through a block that restores the stack does not grow it.
  const restoring = new Set(calls.filter((call) => intrinsicName(call) === "stackrestore").map(({ parent }) => parent));
  const blocks = new Set(flow.reachable.filter((block) => !restoring.has(block)));
  const loops = cycles(blocks, (block) => live.successors(block).filter((next) => blocks.has(next))).map(
    (loop) => new Set(loop),
  );
  const loopOf = new Map(loops.flatMap((loop) => [...loop].map((block) => [block, loop] as const)));
  // One finding for each loop, since its allocas have one cause.
  for (const [slot, ...others] of groupBy(late, ({ parent }) => loopOf.get(parent))) {
    const loop = loopOf.get(slot.parent);
    if (loop === undefined || !live.mayRun(slot)) continue;
    context.report("alloca-in-loop", slot.span, `the alloca ${describe(slot)} is in a loop`, {
      label: "this takes new stack space each time, and frees none until the function returns",
      related: [
        { span: closingBranch(loop), label: "the loop goes round here" },
        ...others.slice(0, MAX_LISTED).map((other) => ({ span: other.span, label: "so does this" })),
      ],
      help: "move it to the entry block; if its size varies, put llvm.stacksave and llvm.stackrestore around it",
      value: String(slot),
    });
  }
}

/** The terminator of the loop's last block in the text, which can only stay in the loop by branching back. */
function closingBranch(loop: ReadonlySet<Block>): Span {
  const last = [...loop].reduce((one, other) => (one.index > other.index ? one : other));
  return (last.terminator ?? last).span;
}
