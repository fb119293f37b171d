import type { Block } from "../ir/block";
import { describe } from "../ir/describe";
import type { EntryList } from "../ir/details";
import { hasTypeOf } from "../ir/edit/replace";
import type { Instruction } from "../ir/instruction";
import { Use } from "../ir/use";
import type { Value } from "../ir/value";
import { writable } from "../ir/writable";
import { removeEntry } from "./operands";

export interface PhiOptions {
  /** Leave a PHI in place however few entries it has left, like LLVM's `KeepOneInputPHIs`. */
  readonly keepPhis?: boolean;
}

export function phiOptionWords({ keepPhis }: PhiOptions): string[] {
  return keepPhis ? ["keep-phis"] : [];
}

/** `hasConstantValue`: the one input that is not the PHI itself; poison if there is none; null if several. */
export function soleInput(phi: Instruction): Value | null {
  let sole: Value | null = null;
  for (const { value } of phi.operands) {
    if (value === phi || value === sole) continue;
    if (sole !== null) return null;
    sole = value;
  }
  return sole ?? phi.module.constants.poison(phi.type);
}

/** `getIncomingValueForBlock`, for a block that the PHI lists. */
export function inputFrom(phi: Instruction, block: Block): Value {
  return phi.operand(phi.incomingBlocks.indexOf(block)) as Value;
}

/** `addIncoming`. A full PHI grows first, which moves each of its uses to the head of its list. */
export function addIncoming(phi: Instruction, value: Value, block: Block): void {
  const { editor } = phi.module;
  const { journal } = editor;
  editor.perform(["add-incoming", phi, "from", block, "with", value], () => {
    if (!requirePhi(phi) || ![value, block].every((input) => editor.requireAlive(input, "use"))) return;
    if (!hasTypeOf(editor, phi, value, null)) return;
    const { operands } = phi;
    const list = phi.detail as EntryList<Block>;
    if (operands.length >= list.capacity) {
      journal.write(list, "capacity", Math.max(2, operands.length + (operands.length >> 1)));
      for (const use of operands) editor.setOperand(use, use.value);
    }
    const use = writable(new Use(phi, null, 0, 0));
    use.index = operands.length;
    journal.push(operands, use);
    journal.push(list.items, block);
    editor.setOperand(use, value);
    editor.note(["added an entry for", block, "to", phi]);
  });
}

/** `setIncomingValueForBlock`: sets every entry for `block`. */
export function setIncoming(phi: Instruction, block: Block, value: Value): void {
  phi.module.editor.perform(["set-incoming", phi, "from", block, "to", value], () => {
    if (!requireEntry(phi, block)) return;
    for (const use of phi.operands) if (phi.incomingBlocks[use.index] === block) use.set(value);
  });
}

/** `removeIncomingValue`: removes the first entry for `block`. An emptied PHI becomes poison. */
export function removeIncoming(phi: Instruction, block: Block, options: PhiOptions = {}): void {
  const { editor, constants } = phi.module;
  editor.perform(["remove-incoming", phi, "from", block, ...phiOptionWords(options)], () => {
    if (!requireEntry(phi, block)) return;
    removeEntry(phi, phi.incomingBlocks.indexOf(block));
    editor.note(["removed the entry for", block, "from", phi]);
    if (phi.operands.length === 0 && !options.keepPhis) foldTo(phi, constants.poison(phi.type));
  });
}

/** Replaces a PHI that has one distinct input with that input. Like LLVM, it does not ask where the input comes from. */
export function foldPhi(phi: Instruction): void {
  const { editor } = phi.module;
  editor.perform(["fold-phi", phi], () => {
    if (!requirePhi(phi)) return;
    const input = soleInput(phi);
    if (input === null) editor.refuse(phi, `cannot fold ${describe(phi)}: it has several different inputs`);
    else foldTo(phi, input);
  });
}

/** `removePredecessor`: each PHI of `block` loses one entry, and folds if one input is left. The branch stays. */
export function removePredecessor(block: Block, predecessor: Block, options: PhiOptions = {}): void {
  const { editor } = block.module;
  editor.perform(["remove-predecessor", predecessor, "from", block, ...phiOptionWords(options)], () => {
    if (!editor.requireAlive(block, "change")) return;
    if (!predecessor.successors().includes(block)) {
      editor.refuse(block, `${describe(predecessor)} is not a predecessor of ${describe(block)}`);
      return;
    }
    removePhiEntries(block, predecessor, options);
  });
}

/** `removePredecessor`, for a caller that knows the edge to exist. */
export function removePhiEntries(block: Block, predecessor: Block, options: PhiOptions = {}): void {
  for (const phi of block.phis()) {
    removeIncoming(phi, predecessor, options);
    const input = options.keepPhis || phi.state === "erased" ? null : soleInput(phi);
    if (input !== null) foldTo(phi, input);
  }
}

function foldTo(phi: Instruction, input: Value): void {
  phi.replaceAllUsesWith(input);
  phi.erase();
}

export function requirePhi(phi: Instruction): boolean {
  const { editor } = phi.module;
  if (!phi.isPhi) editor.refuse(phi, `${describe(phi)} is not a PHI`);
  return phi.isPhi && editor.requireAlive(phi, "use the PHI");
}

function requireEntry(phi: Instruction, block: Block): boolean {
  if (!requirePhi(phi)) return false;
  const hasEntry = phi.incomingBlocks.includes(block);
  if (!hasEntry) phi.module.editor.refuse(phi, `${describe(phi)} has no entry for ${describe(block)}`);
  return hasEntry;
}
