import type { ControlFlow } from "../../analysis/control-flow";
import { blockOfUse } from "../../analysis/dominators";
import type { FunctionFacts } from "../../analysis/function-facts";
import type { Block } from "../../ir/block";
import { chainOf, describe } from "../../ir/describe";
import type { Instruction } from "../../ir/instruction";
import type { Use } from "../../ir/use";
import { spanOfUse } from "../../ir/value";
import { joining, MERGED } from "../../source/examples";
import { groupBy } from "../../source/group-by";
import type { Context } from "../context";
import type { Rule } from "../rule";

/** Each path costs a search of the function, so a flood of faults shows paths only for its first ones. */
const MAX_SEARCHED_BLOCKS = 2_000_000;
const MAX_RELATED_USES = 10;

export const dominance: Rule = {
  name: "dominance",
  summary: "A use can be reached without passing through its definition.",
  why: "On such a path the value does not exist, so LLVM's verifier rejects the function.",
  broken: { ir: joining("ret i32 %sum") },
  mended: { ir: MERGED },
  on: { body },
};

function body(facts: FunctionFacts, context: Context): void {
  if (facts.undominatedUses.length === 0) return;
  const cycleOf = new Map(facts.operandCycles.flatMap((cycle) => cycle.map((member) => [member, cycle] as const)));
  const sources = new Map<Block, ReadonlySet<Block>>();
  const uses = facts.undominatedUses.filter((use) => {
    const user = use.instruction;
    const cycle = cycleOf.get(user);
    // A use that closes a cycle is `self-reference`'s to report.
    if (!user.isPhi) return cycle === undefined || cycle !== cycleOf.get(use.value as Instruction);
    // An entry for a block that has no edge here is `phi-entries`'s to report.
    if (!sources.has(user.parent)) sources.set(user.parent, new Set(user.parent.predecessors()));
    return sources.get(user.parent)?.has(blockOfUse(use));
  });
  for (const [index, [use, ...others]] of groupBy(uses, ({ value }) => value).entries()) {
    const definition = use.value as Instruction;
    const name = describe(definition);
    const mayShowPath = index * facts.flow.blockCount < MAX_SEARCHED_BLOCKS;
    const user = use.instruction;
    const repeats = others
      .slice(0, MAX_RELATED_USES)
      .map((other) => ({ span: spanOfUse(other), label: "nor this use" }));
    context.report(
      "undominated-use",
      use,
      `${name} does not dominate this use: ${reason(facts.flow, definition, use, mayShowPath)}`,
      {
        label: user.isPhi ? `used at the end of ${describe(blockOfUse(use))}` : `used in ${describe(user.parent)}`,
        related: [{ span: definition.span, label: `${name} is defined in ${describe(definition.parent)}` }, ...repeats],
        help: advice(definition, use),
      },
    );
  }
}

function advice(definition: Instruction, use: Use): string {
  const name = describe(definition);
  if (definition.opcode === "invoke") {
    const [normal, unwind] = definition.parent.successors().map(describe);
    return `an invoke has no result when it unwinds to ${unwind}; use ${name} only after its edge to ${normal}, or merge it with a PHI that takes another value on the other paths`;
  }
  return definition.parent === blockOfUse(use)
    ? `move ${name} above its use`
    : `define ${name} in a block that every path passes through, or merge it with a PHI`;
}

function reason(flow: ControlFlow, definition: Instruction, use: Use, mayShowPath: boolean): string {
  const home = definition.parent;
  const goal = blockOfUse(use);
  const isInvoke = definition.opcode === "invoke";
  if (home === goal && !use.instruction.isPhi) return `it comes later in ${describe(home)}`;
  if (goal === flow.fn.first && !use.instruction.isPhi) return `the entry block runs before ${describe(home)}`;
  const [normalEdge] = isInvoke ? definition.edges() : [];
  const avoids = (edge: Use): boolean => (isInvoke ? edge !== normalEdge : edge.value !== home);
  const blocks: Block[] | null = mayShowPath ? flow.pathTo(goal, avoids) : null;
  if (blocks !== null && use.instruction.isPhi) blocks.push(use.instruction.parent);
  const path = blocks === null ? "a path from the entry" : `the path ${chainOf(blocks)}`;
  if (isInvoke) return `${path} avoids the normal edge of its invoke`;
  return `${path} avoids ${describe(home)}${flow.isReachable(home) ? "" : ", which is unreachable"}`;
}
