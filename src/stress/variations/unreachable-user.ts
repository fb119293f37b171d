import { outerLoops } from "../../analysis/block-cycles";
import type { Block } from "../../ir/block";
import { GlobalValue } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import type { TypeKind } from "../../ir/type";
import { insertBlock } from "../../transforms/build";
import { Cloner } from "../../transforms/clone";
import { insertInstruction, ir } from "../../transforms/insert-text";
import { canWriteType, type Edit, isCopyable, type Subject, type Variation } from "./variation";

/** Uses values in a new unreachable block, where a pass that walks only reachable code does not look. */
export const unreachableUser: Variation = { name: "unreachable-user", edits };

const FREEZABLE: readonly TypeKind[] = ["integer", "float", "pointer", "vector", "array", "struct"];

function* edits(subject: Subject): Iterable<Edit> {
  for (const fn of subject.module.functions()) {
    const inLoops = new Set(outerLoops(new Set(fn.blocks())).flatMap((loop) => [...loop]));
    for (const instruction of fn.instructions()) {
      if (canFreeze(subject, instruction)) {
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

function canFreeze(subject: Subject, value: Instruction): boolean {
  // Only loads, stores and calls may use a `swifterror` slot, and LLVM 22 drops the result of `llvm.coro.end`.
  if (value.hasFlag("swifterror") || value.callee?.name?.raw.startsWith("llvm.coro.end")) return false;
  return FREEZABLE.includes(value.type.kind) && canWriteType(subject, value.type);
}

function inUnreachableBlock(near: Instruction, fill: (block: Block) => void): void {
  const block = insertBlock("unreached", near.function);
  fill(block);
  insertInstruction("unreachable", block);
}

function freeze(value: Instruction, block: Block): void {
  insertInstruction(ir`freeze ${value.type} ${value}`, block, "dead.user");
}

function copyAndUse(subject: Subject, original: Instruction, block: Block): void {
  const cloner = new Cloner(() => "dead.copy");
  cloner.copies.set(original.parent, block);
  const [copy] = cloner.copy([original]);
  if (canFreeze(subject, copy)) freeze(copy, block);
}
