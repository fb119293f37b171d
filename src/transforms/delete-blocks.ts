import { callHas, intrinsicName } from "../analysis/calls";
import { hasSideEffects } from "../analysis/effects";
import { isNullOrUndefined } from "../analysis/undefined-edges";
import type { Block } from "../ir/block";
import { Constant } from "../ir/constant";
import { describe } from "../ir/describe";
import type { IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import { Form } from "../ir/opcode";
import type { Value } from "../ir/value";
import { build, insertBlock } from "./build";
import { deleteDead } from "./delete-dead";
import { changeToUnreachable, foldBranch, removeEdge, replaceTerminator } from "./edges";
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

/**
 * `removeUnreachableBlocks`. Like LLVM's, it first simplifies live code: it folds constant branches,
 * turns invokes that cannot throw into calls, and ends a block at what is sure to be undefined.
 */
export function removeUnreachableBlocks(fn: IrFunction): void {
  const { editor } = fn.module;
  editor.perform(["remove-unreachable-blocks", fn], () => {
    if (!editor.requireAlive(fn, "simplify") || fn.first === null) return;
    const allowsNull = fn.attributes.has("null_pointer_is_valid");
    const live = new Set([fn.first]);
    const waiting = [fn.first];
    for (let block = waiting.pop(); block !== undefined; block = waiting.pop()) {
      simplify(block, allowsNull);
      for (const successor of block.successors()) {
        if (!live.has(successor)) waiting.push(successor);
        live.add(successor);
      }
    }
    deleteDeadBlocks(fn.blocks().filter((block) => !live.has(block)));
  });
}

function simplify(block: Block, allowsNull: boolean): void {
  for (const instruction of block.instructions()) {
    const end = isUndefined(instruction, allowsNull)
      ? instruction
      : neverReturns(instruction)
        ? instruction.next
        : null;
    if (end === null) continue;
    if (end.opcode !== "unreachable") changeToUnreachable(end);
    return;
  }
  if (block.terminator?.opcode === "invoke") simplifyInvoke(block.terminator);
  const condition = block.terminator?.operand(0);
  foldBranch(block);
  if (condition?.kind === "instruction" && condition.state === "attached" && !condition.isUsed) {
    deleteDead(condition);
  }
}

function simplifyInvoke(invoke: Instruction): void {
  const { parent: block } = invoke;
  const [edge, unwindEdge] = invoke.edges();
  if (unwindEdge === undefined) return;
  const [normal, unwind] = block.successors();
  if (callHas(invoke, "noreturn") && normal.first?.opcode !== "unreachable") {
    removePhiEntries(normal, block);
    const end = insertBlock(`${normal.name.raw}.unreachable`, normal);
    build({ opcode: "unreachable" }, end);
    edge.set(end);
  }
  if (!callHas(invoke, "nounwind") || catchesFaults(block.parent)) return;
  if (invoke.isUsed || hasSideEffects(invoke) || letsExceptionsPass(unwind)) removeEdge(block, unwind);
  else {
    removePhiEntries(unwind, block);
    replaceTerminator(invoke, { opcode: "br", operands: [edge.value] });
  }
}

/** Whether a block's landing pad catches only some exceptions. LLVM then counts an invoke as throwing. */
function letsExceptionsPass(block: Block): boolean {
  const pad = block.instructions().find(({ isPhi }) => !isPhi);
  if (pad?.opcode !== "landingpad" || pad.hasFlag("cleanup")) return false;
  return !pad.operands.some(({ value }) =>
    value?.type.kind === "array" ? value.type.length === 0 : value instanceof Constant && value.isZero,
  );
}

/** Windows' structured exceptions also catch hardware faults, which `nounwind` does not rule out. */
function catchesFaults(fn: IrFunction): boolean {
  const isStructured = ["__C_specific_handler", "_except_handler3", "_except_handler4"].includes(
    fn.operand(0)?.name?.raw ?? "",
  );
  return isStructured || fn.module.metadata.moduleFlag("eh-asynch") !== null;
}

function isUndefined(instruction: Instruction, allowsNull: boolean): boolean {
  const isBadAddress = (value: Value | null): boolean =>
    value instanceof Constant && (value.isUndefined || (value.isZero && value.type.addressSpace === 0 && !allowsNull));
  if (instruction.opcode === "store") return isBadAddress(instruction.operand(1)) && !instruction.hasFlag("volatile");
  if (intrinsicName(instruction) !== "assume") return isBadAddress(instruction.callee);
  return isNullOrUndefined(instruction.operand(0));
}

function neverReturns(instruction: Instruction): boolean {
  if (instruction.opcode !== "call" || instruction.hasFlag("musttail")) return false;
  const condition = intrinsicName(instruction) === "experimental.guard" ? instruction.operand(0) : null;
  return (condition instanceof Constant && condition.isZero) || callHas(instruction, "noreturn");
}
