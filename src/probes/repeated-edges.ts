import type { FunctionFacts } from "../analysis/function-facts";
import type { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import { groupBy } from "../source/group-by";

/** The entries of a PHI for each block that it lists more than once. */
export function repeatedEntries(phi: Instruction): Use[][] {
  return groupBy(phi.operands, ({ index }) => phi.incomingBlocks[index]).filter((entries) => entries.length > 1);
}

export function somePhi({ phiBlocks }: FunctionFacts, fits: (phi: Instruction) => boolean): boolean {
  for (const block of phiBlocks) {
    for (let phi = block.first; phi?.isPhi; phi = phi.next) if (fits(phi)) return true;
  }
  return false;
}
