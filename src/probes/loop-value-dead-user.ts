import { outerLoops } from "../analysis/block-cycles";
import { ControlFlow } from "../analysis/control-flow";
import { blockOfUse } from "../analysis/dominators";
import { hasSideEffects } from "../analysis/effects";
import type { Block } from "../ir/block";
import { describe } from "../ir/describe";
import type { IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import { spanOfUse } from "../ir/value";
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
  byDefault: "when the loop must progress and has no effect",
  summary: "A value from a reachable loop with no exit is used in an unreachable block.",
  why: "Loop deletion looks for outside users at the loop's exits, and such a loop has none, so the use survives the loop, as in LLVM 19.",
  broken: { ir: example("%half") },
  mended: { ir: example("%x") },
  survey: (budget, isFull) =>
    functionSurvey(
      ({ fn, flow }) =>
        flow.unreachable.length > 0 &&
        (isFull || fn.attributes.has("mustprogress")) &&
        hazards(flow, isFull).length > 0,
      (fn) => candidatesIn(fn, isFull),
      budget,
    ),
};

interface Hazard {
  readonly loop: ReadonlySet<Block>;
  readonly use: Use;
}

function hazards(flow: ControlFlow, isFull: boolean): Hazard[] {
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
    if (loop !== undefined && !found.has(loop) && !loop.has(use.instruction.parent)) found.set(loop, { loop, use });
  }
  return [...found.values()].filter(({ loop }) => isFull || mustEnd(loop));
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

function* candidatesIn(fn: IrFunction, isFull: boolean): Iterable<Candidate> {
  for (const hazard of hazards(new ControlFlow(fn), isFull)) {
    const { use } = hazard;
    const value = use.value as Instruction;
    yield {
      plans: [plan(hazard)],
      explain: () => ({
        message: `a pass that deletes the endless loop around ${describe(value)} would erase it while it is still used`,
        span: spanOfUse(use),
        label: "this use is unreachable, so no exit of the loop leads to it",
        related: [{ span: value.span, label: `${describe(value)} is defined in a loop with no exit` }],
        help: "replace every remaining use of the loop's values with poison before erasing its blocks",
        value: String(value),
        ...(!mustEnd(hazard.loop) && { caveat: MAY_RUN_FOR_EVER }),
      }),
    };
  }
}

const MAY_RUN_FOR_EVER =
  "this loop may be meant to run for ever; deleting it is right only if it must progress and has no effect";

/** Whether running this loop for ever is certainly undefined, so that no program depends on it. */
function mustEnd(loop: ReadonlySet<Block>): boolean {
  const blocks = [...loop];
  const hasEffect = blocks.some((block) => block.instructions().some(hasSideEffects));
  return !hasEffect && blocks[0].parent.attributes.has("mustprogress");
}

function plan({ loop, use }: Hazard): Plan {
  const blocks = [...loop].sort((first, second) => first.index - second.index);
  const users = new Set(blocks.flatMap((block) => block.users()));
  const entries = [...users].filter((user) => user instanceof Instruction).filter(({ parent }) => !loop.has(parent));
  return {
    witness: [
      // Cutting the user's own edge would replace it, and take the use along.
      ...entries.filter((entry) => entry !== use.user).flatMap((entry) => cuts(entry, loop)),
      ...blocks.map((block) => `drop-references ${block}`),
      ...blocks.map((block) => `erase ${block}`),
    ],
    remedy: [...entries.flatMap((entry) => cuts(entry, loop)), `delete-dead-block ${blocks.join(" ")}`],
  };
}

/** The steps that keep a terminator from entering the loop. */
function cuts(terminator: Instruction, loop: ReadonlySet<Block>): string[] {
  const edges = terminator.edges().filter(({ value }) => loop.has(value as Block));
  if (!edges.every(isRemovable)) return [`change-to-unreachable ${terminator}`];
  return edges.map(({ value }) => `remove-edge ${terminator.parent} to ${value} keep-phis`);
}
