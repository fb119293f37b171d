import type { Block } from "../ir/block";
import { describe } from "../ir/describe";
import { Instruction } from "../ir/instruction";
import { Form } from "../ir/opcode";
import { build } from "./build";
import { poisonAndErase } from "./operands";
import { removePhiEntries } from "./phi";

/** `DeleteDeadBlocks`: every predecessor must be among the blocks. Uses of their values become poison. */
export function deleteDeadBlocks(blocks: readonly Block[]): void {
  if (blocks.length === 0) return;
  blocks[0].module.editor.perform(["delete-dead-block", ...blocks], () => {
    const doomed = new Set(blocks);
    if (![...doomed].every((block) => isDead(block, doomed))) return;
    for (const block of doomed) {
      for (const exit of funcletExits(block)) {
        empty(exit);
        build({ opcode: "unreachable" }, exit);
      }
      empty(block);
    }
    for (const block of doomed) block.erase();
  });
}

function isDead(block: Block, doomed: ReadonlySet<Block>): boolean {
  const { editor } = block.module;
  if (!editor.requireAttached(block, "delete")) return false;
  const live = block.predecessors().find((predecessor) => !doomed.has(predecessor));
  const reason = block.previous === null ? "it is the entry block" : live && `${describe(live)} still branches to it`;
  if (reason) editor.refuse(block, `cannot delete ${describe(block)} as dead: ${reason}`);
  return !reason;
}

/** The blocks that return from a funclet which starts in `block`: they cannot do without its token. */
function funcletExits(block: Block): Set<Block> {
  const pad = block.instructions().find((instruction) => !instruction.isPhi);
  const users = pad?.operation.form === Form.FuncletPad ? pad.users() : [];
  const exits = users
    .filter((user) => user instanceof Instruction)
    .filter(({ opcode }) => opcode === "catchret" || opcode === "cleanupret");
  return new Set(exits.map((exit) => exit.parent));
}

function empty(block: Block): void {
  for (const successor of block.successors()) removePhiEntries(successor, block);
  while (block.last !== null) poisonAndErase(block.last);
}
