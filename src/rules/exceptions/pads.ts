import { Block } from "../../ir/block";
import { Instruction } from "../../ir/instruction";
import type { Use } from "../../ir/use";

/** The pad of each block that has one. */
export type Pads = ReadonlyMap<Block, Instruction>;

/** Null for a pad that is within none. */
export function parentOf(pad: Instruction): Instruction | null {
  const parent = pad.padUse?.value;
  return parent instanceof Instruction ? parent : null;
}

export function padAt(edge: Use | null, pads: Pads): Instruction | null {
  return edge?.value instanceof Block ? (pads.get(edge.value) ?? null) : null;
}
