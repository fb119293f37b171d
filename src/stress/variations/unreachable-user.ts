import { outerLoops } from "../../analysis/block-cycles";
import type { Block } from "../../ir/block";
import { GlobalValue } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { insertInstruction, ir } from "../../transforms/insert-text";
import { copyInto, inUnreachableBlock } from "./pieces";
import { canUse, isCopyable } from "./places";
import type { Edit, Subject, Variation } from "./variation";

/** Uses values in a new unreachable block, where a pass that walks only reachable code does not look. */
export const unreachableUser: Variation = { name: "unreachable-user", edits };

function* edits(subject: Subject): Iterable<Edit> {
  for (const fn of subject.functions) {
    const inLoops = new Set(outerLoops(new Set(fn.blocks())).flatMap((loop) => [...loop]));
    for (const instruction of fn.instructions()) {
      if (canUse(subject, instruction)) {
        yield {
          description: `use ${instruction} in an unreachable block`,
          fits: inLoops.has(instruction.parent),
          apply: () => inUnreachableBlock(instruction, (block) => freeze(instruction, block)),
        };
      }
      if (!instruction.isPhi && !instruction.isTerminator && isCopyable(instruction)) {
        yield {
          description: `copy ${instruction} to an unreachable block`,
          fits: instruction.operands.some(({ value }) => value instanceof GlobalValue && value.hasLocalLinkage),
          apply: () => inUnreachableBlock(instruction, (block) => copyAndUse(subject, instruction, block)),
        };
      }
    }
  }
}

function freeze(value: Instruction, block: Block): void {
  insertInstruction(ir`freeze ${value.type} ${value}`, block, "dead.user");
}

function copyAndUse(subject: Subject, original: Instruction, block: Block): void {
  const copy = copyInto(block, original, "dead.copy");
  if (canUse(subject, copy)) freeze(copy, block);
}
