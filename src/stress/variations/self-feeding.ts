import { isDebugCall } from "../../analysis/effects";
import type { Block } from "../../ir/block";
import type { Instruction } from "../../ir/instruction";
import type { Value } from "../../ir/value";
import { insertBlock } from "../../transforms/build";
import { Cloner } from "../../transforms/clone";
import { insertInstruction, ir } from "../../transforms/insert-text";
import { addIncoming, inputFrom } from "../../transforms/phi";
import { insertCondition } from "./pieces";
import { freeUsesIn, isCopyable } from "./places";
import type { Edit, Subject, Variation } from "./variation";

/**
 * Adds a copy of a block that only it leads to, in which the last value of each type stands for the inputs of that
 * type. The copy has the very patterns that a pass looks for, but a walk up their operands never ends.
 */
export const selfFeeding: Variation = { name: "self-feeding", edits };

const MAX_INSTRUCTIONS = 200;

function* edits(subject: Subject, random: () => number): Iterable<Edit> {
  if (!subject.readsOpaquePointers) return;
  for (const block of subject.functions.flatMap((fn) => fn.blocks())) {
    const body = bodyOf(block);
    if (body.length === 0 || body.length > MAX_INSTRUCTIONS) continue;
    const share = random() < 0.5 ? 1 : 2;
    yield {
      description: `add an unreachable copy of ${block} that feeds itself`,
      fits: true,
      apply: () => copy(subject, block, share),
    };
  }
}

function bodyOf(block: Block): Instruction[] {
  return block.instructions().filter((one) => !one.isPhi && !one.isTerminator && !isDebugCall(one) && isCopyable(one));
}

/** One input in `share` is replaced. */
function copy(subject: Subject, block: Block, share: number): void {
  const dead = insertBlock("dead", block.parent);
  const cloner = new Cloner((name) => `dead.${name.raw}`);
  cloner.copies.set(block, dead);
  const copies = cloner.copy(bodyOf(block));
  const last = new Map(copies.map((one) => [one.type, one]));
  const inputs = copies
    .flatMap((one) => freeUsesIn(subject, one))
    .filter(({ value }) => value?.kind !== "instruction" || value.parent !== dead);
  for (const [at, use] of inputs.entries())
    if (at % share === 0) use.set(last.get((use.value as Value).type) ?? (use.value as Value));
  const exit = block.successors().find((next) => !next.isPad);
  for (const phi of exit?.phis() ?? []) addIncoming(phi, cloner.map(inputFrom(phi, block)) as Value, dead);
  insertInstruction(
    exit ? ir`br i1 ${insertCondition(block.parent, dead)}, label ${dead}, label ${exit}` : ir`br label ${dead}`,
    dead,
  );
}
