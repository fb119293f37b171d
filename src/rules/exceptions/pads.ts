import { Block } from "../../ir/block";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";

/** The pad of each block that has one. */
export type Pads = ReadonlyMap<Block, Instruction>;

/** The operand after `within`. A landingpad has none. */
export function parentUse({ operation, operands }: Instruction): Use | null {
  if (operation.form === Form.LandingPad) return null;
  return operands[operation.form === Form.CatchSwitch ? 0 : operands.length - 1];
}

/** Null for a pad that is within none. */
export function parentOf(pad: Instruction): Instruction | null {
  const parent = parentUse(pad)?.value;
  return parent instanceof Instruction ? parent : null;
}

/** Null if the terminator unwinds to the caller, or not at all. */
export function unwindEdge({ operation, operands, detail }: Instruction): Use | null {
  if (operation.form === Form.Invoke) return operands[operands.length - 2];
  const hasEdge = operation.form === Form.CleanupReturn || (operation.form === Form.CatchSwitch && detail === true);
  return hasEdge ? (operands[1] ?? null) : null;
}

export function padAt(edge: Use | null, pads: Pads): Instruction | null {
  return edge?.value instanceof Block ? (pads.get(edge.value) ?? null) : null;
}
