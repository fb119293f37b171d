import type { IrFunction } from "../ir/global";
import { groupBy } from "../ir/group-by";
import type { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";

/** The entries of a PHI for each block that it lists more than once. */
export function repeatedEntries(phi: Instruction): Use[][] {
  return groupBy(phi.operands, ({ index }) => phi.incomingBlocks[index]).filter((entries) => entries.length > 1);
}

export function somePhi(fn: IrFunction, fits: (phi: Instruction) => boolean): boolean {
  for (let block = fn.first; block !== null; block = block.next) {
    for (let phi = block.first; phi?.isPhi; phi = phi.next) if (fits(phi)) return true;
  }
  return false;
}
