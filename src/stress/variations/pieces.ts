// What several variations insert.
import type { Block } from "../../ir/block";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { insertBlock, type Position } from "../../transforms/build";
import { Cloner } from "../../transforms/clone";
import { insertInstruction, ir } from "../../transforms/insert-text";

/** A new condition, for a choice that does not matter. It comes from a parameter if it can, so that no pass knows it. */
export function insertCondition(fn: IrFunction, position: Position): Instruction {
  const input = fn.arguments.find(({ type }) => type.kind === "integer");
  if (input === undefined) return insertInstruction("freeze i1 poison", position, "either");
  const frozen = insertInstruction(ir`freeze ${input.type} ${input}`, position, "any");
  return insertInstruction(ir`icmp eq ${input.type} ${frozen}, 0`, position, "either");
}

export function inUnreachableBlock(near: Instruction, fill: (block: Block) => void): void {
  const block = insertBlock("unreached", near.function);
  fill(block);
  insertInstruction("unreachable", block);
}

/** Puts a copy of an instruction at the end of another block. */
export function copyInto(block: Block, original: Instruction, name: string): Instruction {
  const cloner = new Cloner(() => name);
  cloner.copies.set(original.parent, block);
  return cloner.copy([original])[0];
}
