import { nestedLoops } from "../../analysis/block-cycles";
import { ControlFlow } from "../../analysis/control-flow";
import { isDebugCall } from "../../analysis/effects";
import type { Block } from "../../ir/block";
import type { Instruction } from "../../ir/instruction";
import type { Value } from "../../ir/value";
import { insertBlock } from "../../transforms/build";
import { Cloner } from "../../transforms/clone";
import { addIncoming, foldPhi, inputFrom, soleInput } from "../../transforms/phi";
import { canWriteValue, isCopyable } from "./places";
import type { Edit, Subject, Variation } from "./variation";

/**
 * Adds a copy of a loop that nothing enters, and that leaves to the same blocks. Once its PHIs are folded,
 * its instructions are their own operands: this is what passes leave behind when they cut a loop off.
 */
export const unreachableLoop: Variation = { name: "unreachable-loop", edits };

const MAX_LOOP_INSTRUCTIONS = 1000;
const MAX_LOOP_DEPTH = 16;

function* edits(subject: Subject): Iterable<Edit> {
  for (const fn of subject.functions) {
    for (const loop of nestedLoops(new Set(new ControlFlow(fn).reachable), MAX_LOOP_DEPTH)) {
      const blocks = [...loop].sort((first, second) => first.index - second.index);
      const body = bodyOf(blocks);
      if (body.length > MAX_LOOP_INSTRUCTIONS || !body.every(isCopyable)) continue;
      if (!blocks.every((block) => exitEntries(block, loop).every(({ value }) => canWriteValue(subject, value))))
        continue;
      const description = `add an unreachable copy of the loop at ${blocks[0]}`;
      yield { description, fits: false, apply: () => copyLoop(blocks) };
      if (!body.some(({ isPhi }) => isPhi)) continue;
      yield {
        description: `${description}, with its PHIs folded`,
        fits: true,
        apply: () => foldPhis(copyLoop(blocks)),
      };
    }
  }
}

function bodyOf(blocks: readonly Block[]): Instruction[] {
  const instructions = blocks.flatMap((block) => block.instructions());
  return instructions.filter((instruction) => !isDebugCall(instruction));
}

/** What the PHIs outside the loop receive from one of its blocks, once for each edge. */
function exitEntries(block: Block, loop: ReadonlySet<Block>): { phi: Instruction; value: Value }[] {
  const phis = block.successors().flatMap((successor) => (loop.has(successor) ? [] : successor.phis()));
  return phis.map((phi) => ({ phi, value: inputFrom(phi, block) }));
}

function copyLoop(blocks: readonly Block[]): Instruction[] {
  const cloner = new Cloner((name) => `dead.${name.raw}`);
  const loop = new Set(blocks);
  for (const block of blocks) cloner.copies.set(block, insertBlock(`dead.${block.name.raw}`, block.parent));
  const copies = cloner.copy(bodyOf(blocks));
  for (const block of blocks) {
    for (const { phi, value } of exitEntries(block, loop)) {
      addIncoming(phi, cloner.map(value) as Value, cloner.map(block) as Block);
    }
  }
  return copies;
}

function foldPhis(instructions: readonly Instruction[]): void {
  for (const phi of instructions) if (phi.isPhi && soleInput(phi) !== null) foldPhi(phi);
}
