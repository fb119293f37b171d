import { callAttributes, callSiteOf, functionAttributes, hasAttribute } from "../analysis/attributes";
import { calleeName } from "../analysis/effects";
import { isNullOrUndefined } from "../analysis/undefined-edges";
import type { Block } from "../ir/block";
import { Constant } from "../ir/constant";
import type { IrFunction } from "../ir/global";
import type { Instruction } from "../ir/instruction";
import type { Value } from "../ir/value";
import { deleteDeadBlocks } from "./delete-blocks";
import { deleteDead } from "./delete-dead";
import { changeToUnreachable, foldBranch, removeEdge } from "./edges";

/**
 * `removeUnreachableBlocks`. Like LLVM's, it first simplifies live code: it folds constant branches,
 * turns invokes that cannot throw into calls, and ends a block at what is sure to be undefined.
 */
export function removeUnreachableBlocks(fn: IrFunction): void {
  const { editor } = fn.module;
  editor.perform(["remove-unreachable-blocks", fn], () => {
    if (!editor.requireAlive(fn, "simplify") || fn.first === null) return;
    const allowsNull = hasAttribute(functionAttributes(fn), "null_pointer_is_valid");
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
  const { terminator } = block;
  if (
    terminator?.opcode === "invoke" &&
    hasAttribute(callAttributes(callSiteOf(terminator)), "nounwind") &&
    !catchesFaults(block.parent)
  ) {
    const unwind = block.successors().at(1);
    if (unwind !== undefined) removeEdge(block, unwind);
  }
  const condition = block.terminator?.operand(0);
  foldBranch(block);
  if (condition?.kind === "instruction" && condition.state === "attached" && !condition.isUsed) {
    deleteDead(condition as Instruction);
  }
}

/** Windows' structured exceptions also catch hardware faults, which `nounwind` does not rule out. */
function catchesFaults(fn: IrFunction): boolean {
  return ["__C_specific_handler", "_except_handler3", "_except_handler4"].includes(fn.operand(0)?.name?.raw ?? "");
}

function isUndefined(instruction: Instruction, allowsNull: boolean): boolean {
  const isBadAddress = (value: Value | null): boolean =>
    value instanceof Constant && (value.isUndefined || (value.isZero && value.type.addressSpace === 0 && !allowsNull));
  if (instruction.opcode === "store") return isBadAddress(instruction.operand(1)) && !instruction.hasFlag("volatile");
  if (calleeName(instruction) !== "llvm.assume") return isBadAddress(instruction.callee);
  return isNullOrUndefined(instruction.operand(0));
}

function neverReturns(instruction: Instruction): boolean {
  if (instruction.opcode !== "call" || instruction.hasFlag("musttail")) return false;
  return hasAttribute(callAttributes(callSiteOf(instruction)), "noreturn");
}
