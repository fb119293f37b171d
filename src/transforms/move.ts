import { Block } from "../ir/block";
import { describe } from "../ir/describe";
import { attachBlock, attachInstruction, detachBlock, detachInstruction } from "../ir/edit/placement";
import type { Instruction } from "../ir/instruction";
import { type Position, positionWords } from "./build";

/** `removeFromParent`: the value leaves its parent, and keeps its operands and its uses. */
export function detach(value: Instruction | Block): void {
  const { editor } = value.module;
  editor.perform(["detach", value], () => {
    if (!editor.requireAttached(value, "detach")) return;
    if (value instanceof Block) detachBlock(editor, value);
    else detachInstruction(editor, value);
    editor.note(["detached", value]);
  });
}

/** `moveBefore`. It also puts a detached instruction back. */
export function moveInstruction(instruction: Instruction, position: Position): void {
  const { editor } = instruction.module;
  const [block, before] = position instanceof Block ? [position, null] : [position.parent, position];
  editor.perform(["move", instruction, ...positionWords(position)], () => {
    if (!canMove(instruction, position)) return;
    if (instruction.state === "attached") detachInstruction(editor, instruction);
    attachInstruction(editor, instruction, block, before);
    editor.note(["moved", instruction, ...positionWords(position)]);
  });
}

/** Moves a block, attached or not, to just before another. */
export function moveBlock(block: Block, before: Block): void {
  const { editor } = block.module;
  editor.perform(["move", block, "before", before], () => {
    if (!canMove(block, before)) return;
    if (block.state === "attached") detachBlock(editor, block);
    attachBlock(editor, block, before.parent, before);
    for (const instruction of block.instructions()) for (const user of instruction.users()) editor.touch(user);
    editor.note(["moved", block, "before", before]);
  });
}

function canMove(value: Instruction | Block, position: Position): boolean {
  const { editor } = value.module;
  if (!editor.requireAlive(value, "move") || !editor.requireAttached(position, "move anything to")) return false;
  const obstacle = value === position ? "before itself" : value.module === position.module ? null : "to another module";
  if (obstacle !== null) editor.refuse(value, `cannot move ${describe(value)} ${obstacle}`);
  return obstacle === null;
}
