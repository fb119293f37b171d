import { ControlFlow } from "../analysis/control-flow";
import { blockOfUse } from "../analysis/dominators";
import type { FunctionFacts } from "../analysis/function-facts";
import { outerLoops } from "../analysis/loops";
import type { Block } from "../ir/block";
import type { IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import { spanOfUse } from "../ir/value";
import { describe } from "../ir/wording";
import { isRemovable } from "../transforms/edges";
import { type Candidate, functionSurvey, type Plan, type Probe } from "./probe";

const example = (result: string): string => `define i32 @f(i32 %x) mustprogress {
entry:
  br label %loop
loop:
  %half = lshr i32 %x, 1
  br label %loop
orphan:
  ret i32 ${result}
}`;

export const loopValueDeadUser: Probe = {
  name: "loop-value-dead-user",
  rule: "dangling-use",
  byDefault: "on",
  summary: "A value from a reachable loop with no exit is used in an unreachable block.",
  why: "Loop deletion looks for outside users at the loop's exits, and such a loop has none, so the use survives the loop.",
  broken: { ir: example("%half") },
  mended: { ir: example("%x") },
  survey: () => functionSurvey(mayFit, candidatesIn),
};

interface Hazard {
  readonly loop: ReadonlySet<Block>;
  readonly use: Use;
}

function mayFit({ flow }: FunctionFacts): boolean {
  return flow.unreachable.length > 0 && hazards(flow).length > 0;
}

function hazards(flow: ControlFlow): Hazard[] {
  const uses = unreachableUses(flow).filter(
    ({ value }) => value instanceof Instruction && flow.numberOf(value.parent) > 0,
  );
  if (uses.length === 0) return [];
  const endless = outerLoops(new Set(flow.reachable)).filter((loop) =>
    [...loop].every((block) => block.successors().every((successor) => loop.has(successor))),
  );
  const loopOf = new Map(endless.flatMap((loop) => [...loop].map((block) => [block, loop] as const)));
  const found = new Map<ReadonlySet<Block>, Hazard>();
  for (const use of uses) {
    const loop = loopOf.get((use.value as Instruction).parent);
    if (loop !== undefined && !found.has(loop) && !loop.has((use.user as Instruction).parent))
      found.set(loop, { loop, use });
  }
  return [...found.values()];
}

/** A PHI uses its input at the end of the incoming block, so a reachable PHI can have such a use too. */
function unreachableUses(flow: ControlFlow): Use[] {
  const joins = new Set(flow.unreachable.flatMap((block) => block.successors()));
  const phis = [...joins].flatMap((block) => (flow.isReachable(block) ? block.phis() : []));
  const users = [...flow.unreachable.flatMap((block) => block.instructions()), ...phis];
  return users.flatMap((user) =>
    user.operands.filter((use) => !flow.isReachable(user.parent) || !flow.isReachable(blockOfUse(use))),
  );
}

function* candidatesIn(fn: IrFunction): Iterable<Candidate> {
  for (const { loop, use } of hazards(new ControlFlow(fn))) {
    const value = use.value as Instruction;
    yield {
      plans: [plan(loop)],
      explain: () => ({
        message: `a pass that deletes the endless loop around ${describe(value)} would erase it while it is still used`,
        span: spanOfUse(use),
        label: "this use is unreachable, so no exit of the loop leads to it",
        related: [{ span: value.span, label: `${describe(value)} is defined in a loop with no exit` }],
        help: "replace every remaining use of the loop's values with poison before erasing its blocks",
        value: String(value),
      }),
    };
  }
}

function plan(loop: ReadonlySet<Block>): Plan {
  const blocks = [...loop].sort((first, second) => first.index - second.index);
  const edges = blocks
    .flatMap((block) => block.uses())
    .filter(({ user }) => user instanceof Instruction && !loop.has(user.parent));
  const cuts = edges.map((edge) =>
    isRemovable(edge)
      ? `remove-edge ${(edge.user as Instruction).parent} to ${edge.value} keep-phis`
      : `change-to-unreachable ${edge.user}`,
  );
  return {
    witness: [
      ...cuts,
      ...blocks.map((block) => `drop-references ${block}`),
      ...blocks.map((block) => `erase ${block}`),
    ],
    remedy: [...cuts, `delete-dead-block ${blocks.join(" ")}`],
  };
}
