import { Block } from "../ir/block";
import type { EntryList } from "../ir/details";
import { deleteBody, removeDeadConstantUsers } from "../ir/edit/erase";
import { type GlobalValue, IrFunction } from "../ir/global";
import type { Instruction } from "../ir/instruction";
import type { User, Value } from "../ir/value";

/** `replaceUsesOfWith`: sets each operand of `user` that is `value`. A PHI's blocks are not operands. */
export function replaceUsesIn(user: User, value: Value, replacement: Value): void {
  const { editor } = user.module;
  editor.perform(["replace", value, "in", user, "with", replacement], () => {
    if (value === replacement || !editor.requireAlive(user, "change")) return;
    for (const use of user.operands) if (use.value === value) use.set(replacement);
  });
}

/** `dropAllReferences`: nulls the operands of an instruction, a global or a whole block; deletes a function's body. */
export function dropReferences(value: Instruction | Block | GlobalValue): void {
  const { editor } = value.module;
  editor.perform(["drop-references", value], () => {
    if (!editor.requireAlive(value, "drop the references of")) return;
    editor.note(["dropped the references of", value]);
    if (value instanceof IrFunction) deleteBody(editor, value);
    else for (const user of value instanceof Block ? value.instructions() : [value]) dropOperands(user);
  });
}

function dropOperands(user: User): void {
  const { editor } = user.module;
  for (const use of user.operands) if (use.value !== null) editor.dropped.set(use, use.value);
  editor.dropOperands(user);
}

/** `removeDeadConstantUsers`: destroys the constants over `value` that reach no instruction or global. */
export function removeDeadConstants(value: Value): void {
  const { editor } = value.module;
  editor.perform(["remove-dead-constants", value], () => {
    if (editor.requireAlive(value, "clean up")) removeDeadConstantUsers(editor, value);
  });
}

/** Replaces whatever uses an instruction still has with poison, and erases it. */
export function poisonAndErase(instruction: Instruction): void {
  if (instruction.isUsed) instruction.replaceAllUsesWith(instruction.module.constants.poison(instruction.type));
  instruction.erase();
}

/** Removes an entry of a PHI or a case of a switch as LLVM does: the last one moves into the hole. */
export function removeEntry(instruction: Instruction, operandIndex: number): void {
  const { editor } = instruction.module;
  const { journal } = editor;
  const { operands } = instruction;
  const { items } = instruction.detail as EntryList<unknown>;
  const last = operands[operands.length - 1];
  if (operandIndex !== last.index) {
    editor.setOperand(operands[operandIndex], last.value);
    journal.write(items, operandIndex - (operands.length - items.length), items[items.length - 1]);
  }
  editor.setOperand(last, null);
  journal.pop(operands);
  journal.pop(items);
}
