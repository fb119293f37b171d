import type { EntryList } from "../ir/details";
import type { Instruction } from "../ir/instruction";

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
