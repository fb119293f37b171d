import { FunctionFacts } from "../../analysis/function-facts";
import type { Block } from "../../ir/block";
import type { Instruction } from "../../ir/instruction";
import { insertBlock } from "../../transforms/build";
import { insertInstruction, ir } from "../../transforms/insert-text";
import { addIncoming } from "../../transforms/phi";
import { splitBlock } from "../../transforms/split-block";
import { canWriteType, hasRoomBefore } from "./places";
import type { Edit, Subject, Variation } from "./variation";

/**
 * Adds an edge that is never taken: one more latch, entry or exit of a loop, or a short cut. A pass that sees
 * through it cuts code off in the middle of its work, and one that does not meets an unusual graph.
 */
export const untakenEdge: Variation = {
  name: "untaken-edge",
  edits: (subject, random) => edits(subject, random, (next, never) => ir`br i1 true, label ${next}, label ${never}`),
};

/** Such an edge from an `indirectbr` or an `asm goto` cannot be split, though many passes split edges at will. */
export const indirectEdge: Variation = {
  name: "indirect-edge",
  edits: (subject, random) =>
    subject.readsOpaquePointers ? edits(subject, random, random() < 0.5 ? computedGoto : asmGoto) : [],
};

function computedGoto(next: Block, never: Block): string {
  const { parent: fn } = next;
  return ir`indirectbr ${fn.type} blockaddress(${fn}, ${next}), [label ${next}, label ${never}]`;
}

function asmGoto(next: Block, never: Block): string {
  return ir`callbr void asm "", "!i"() to label ${next} [label ${never}]`;
}

type Branch = (next: Block, never: Block) => string;

const TARGETS_TRIED = 8;

function* edits(subject: Subject, random: () => number, branch: Branch): Iterable<Edit> {
  for (const fn of subject.functions) {
    const { flow, dominators } = new FunctionFacts(fn);
    // Funclets and convergence tokens have rules about cycles and about who may reach whom.
    if (fn.instructions().some(({ type }) => type.kind === "token")) continue;
    const targets = flow.reachable.filter(
      (block) => block !== fn.first && !block.isPad && block.phis().every(({ type }) => canWriteType(subject, type)),
    );
    for (const from of flow.reachable) {
      const terminator = from.terminator as Instruction;
      if (!hasRoomBefore(terminator)) continue;
      yield { description: `add a dead end to ${from}`, fits: false, apply: () => addEdge(terminator, null, branch) };
      // An edge from under the target's dominator leaves all dominance as it was. The result of an invoke is the exception.
      const keepsDominance = (to: Block): boolean => {
        const above = dominators.immediateDominator(to) as Block;
        return dominators.dominates(above, from) && above.terminator?.callee === null;
      };
      const tried = Array.from({ length: TARGETS_TRIED }, () => targets[Math.floor(random() * targets.length)]);
      for (const to of [...new Set(tried)].filter((one) => one !== undefined && keepsDominance(one)).slice(0, 2))
        yield {
          description: `add an edge from ${from} to ${to}`,
          fits: true,
          apply: () => addEdge(terminator, to, branch),
        };
    }
  }
}

function addEdge(terminator: Instruction, to: Block | null, branch: Branch): void {
  const from = terminator.parent;
  const next = terminator.state === "attached" ? splitBlock(terminator, "taken") : null;
  if (next === null) return;
  const never = to ?? insertBlock("never", from.parent);
  if (to === null) insertInstruction("unreachable", never);
  for (const phi of never.phis()) addIncoming(phi, from.module.constants.poison(phi.type), from);
  from.terminator?.erase();
  insertInstruction(branch(next, never), from);
}
