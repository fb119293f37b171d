import type { Block } from "../ir/block";
import { describe } from "../ir/describe";
import { spliceRest } from "../ir/edit/placement";
import { renameIncoming } from "../ir/edit/replace";
import type { Instruction } from "../ir/instruction";
import { build, insertBlock } from "./build";
import { foldPhi } from "./phi";

/** `splitBasicBlock`: `first` and all after it move to a new block, which the old one branches to. Null if that is refused. */
export function splitBlock(first: Instruction, nameHint: string): Block | null {
  const { editor } = first.module;
  return editor.perform(["split-block", first, "as", `%${nameHint}`], () => {
    if (!editor.requireAttached(first, "split a block at")) return null;
    const head = first.parent;
    if (first.isPhi || first.isExceptionPad) {
      editor.refuse(first, `cannot split ${describe(head)} at ${describe(first)}, which must stay at its top`);
      return null;
    }
    const tail = insertBlock(nameHint, head.next ?? head.parent);
    moveRest(first, tail);
    build({ opcode: "br", operands: [tail], like: first }, head);
    return tail;
  });
}

/** `MergeBlockIntoPredecessor`. Returns false, and changes nothing, unless one plain branch is the only use of the block. */
export function mergeBlock(block: Block): boolean {
  const { editor } = block.module;
  return editor.perform(["merge-block", block], () => {
    const [branch, other] = editor.requireAttached(block, "merge") ? block.users() : [];
    if (branch?.kind !== "instruction" || other !== undefined || branch.opcode !== "br" || branch.operands.length > 1)
      return false;
    const { parent } = branch;
    if (parent === block || parent.last !== branch || block.phis().some((phi) => phi.operand(0) === phi)) return false;
    for (const phi of block.phis()) foldPhi(phi);
    branch.erase();
    if (block.first !== null) moveRest(block.first, parent);
    block.erase();
    return true;
  });
}

/** Moves `first` and all after it to the end of `tail`. */
export function moveRest(first: Instruction, tail: Block): void {
  const head = first.parent;
  const { editor } = head.module;
  for (const successor of new Set(head.successors())) renameIncoming(editor, successor, head, tail);
  spliceRest(editor, first, tail);
  editor.note(["moved", first, "and all after it to", tail]);
}
