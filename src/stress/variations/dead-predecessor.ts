import type { Block } from "../../ir/block";
import { Instruction } from "../../ir/instruction";
import { insertBlock } from "../../transforms/build";
import { insertInstruction, ir } from "../../transforms/insert-text";
import { addIncoming } from "../../transforms/phi";
import { copyInto } from "./pieces";
import { canWriteValue, isCopyable } from "./places";
import type { Edit, Subject, Variation } from "./variation";

/**
 * Gives a live block one more predecessor, which nothing reaches: a lone block, or a cycle whose values feed
 * themselves and then the live block's PHIs. A pass that walks back from a PHI or a block then leaves live code.
 */
export const deadPredecessor: Variation = { name: "dead-predecessor", edits };

function* edits(subject: Subject): Iterable<Edit> {
  for (const block of subject.functions.flatMap((fn) => fn.blocks().slice(1))) {
    const phis = block.phis();
    if (block.isPad || !phis.every((phi) => phi.operands.length > 0 && canWriteValue(subject, phi.operand(0))))
      continue;
    const fits = phis.length > 0;
    yield {
      description: `add an unreachable predecessor to ${block}`,
      fits,
      apply: () => addPredecessor(block, false),
    };
    yield {
      description: `add an unreachable cycle that leads to ${block}`,
      fits,
      apply: () => addPredecessor(block, true),
    };
  }
}

function addPredecessor(block: Block, isCycle: boolean): void {
  const dead = insertBlock("dead", block.parent);
  for (const phi of block.phis()) {
    const model = phi.operands
      .map(({ value }) => value)
      .find((value) => value instanceof Instruction && canFeedItself(value));
    const input = isCycle && model instanceof Instruction ? selfFeedingCopy(model, dead) : phi.operand(0);
    if (input !== null) addIncoming(phi, input, dead);
  }
  insertInstruction(isCycle ? ir`br i1 poison, label ${dead}, label ${block}` : ir`br label ${block}`, dead);
}

function canFeedItself(instruction: Instruction): boolean {
  const { isPhi, isTerminator, callee, operands, type } = instruction;
  return (
    !isPhi &&
    !isTerminator &&
    callee === null &&
    isCopyable(instruction) &&
    operands.some(({ value }) => value?.type === type)
  );
}

function selfFeedingCopy(model: Instruction, dead: Block): Instruction {
  const copy = copyInto(dead, model, "dead.cycle");
  copy.operands.find(({ value }) => value?.type === copy.type)?.set(copy);
  return copy;
}
