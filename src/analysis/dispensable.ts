import { Block } from "../ir/block";
import { Constant } from "../ir/constant";
import { GlobalValue, type IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Value } from "../ir/value";
import { ControlFlow } from "./control-flow";
import { blockOfUse } from "./dominators";
import { isObservable } from "./effects";

/** The opcodes that are undefined on a poison operand, even when nothing uses their result. */
const TRAPS_ON_POISON: ReadonlySet<string> = new Set(["load", "call", "udiv", "sdiv", "urem", "srem"]);

/** Whether the program certainly means the same once the value's uses are poison and the value is gone. */
export function isDispensable(value: Value): boolean {
  const flows = new Map<IrFunction, ControlFlow>();
  const isReachable = (block: Block): boolean => {
    const flow = flows.get(block.parent) ?? new ControlFlow(block.parent);
    flows.set(block.parent, flow);
    return flow.isReachable(block);
  };
  if (value instanceof Block) return !isReachable(value);
  if (value instanceof GlobalValue && !value.hasLocalLinkage && !value.isDeclaration) return false;
  if (value instanceof Instruction && isReachable(value.parent) && isObservable(value)) return false;
  const poisoned = new Set([value]);
  for (const one of poisoned) {
    for (const use of one.uses()) {
      const { user } = use;
      if (user instanceof Constant) poisoned.add(user);
      else if (!(user instanceof Instruction)) return false;
      else if (!isReachable(blockOfUse(use))) continue;
      else if (isObservable(user) || TRAPS_ON_POISON.has(user.opcode)) return false;
      else poisoned.add(user);
    }
  }
  return true;
}
