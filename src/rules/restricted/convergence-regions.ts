import { components } from "../../analysis/cycles";
import type { FunctionFacts } from "../../analysis/function-facts";
import type { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import type { Instruction } from "../../ir/instruction";
import type { Use } from "../../ir/use";
import { faultAt } from "../fault-at";
import type { ReportFault } from "../rule";

/** Following the open regions may cost their number at each block and use, so a function with more is let be. */
const MAX_DEPTH = 1000;

/** The stretch of code in which a token may be used. */
interface Region {
  readonly token: Instruction;
  readonly outer: Region | null;
  readonly depth: number;
}

/** Regions nest: the use of a token ends the regions of all tokens made since. */
export function checkRegions(
  { flow, dominators }: FunctionFacts,
  tokens: ReadonlySet<Instruction>,
  tokenUses: ReadonlyMap<Instruction, Use>,
  report: ReportFault,
): void {
  const onward = (block: Block): Block[] => block.successors().filter((next) => !dominators.dominates(next, block));
  const groups = components(flow.reachable.slice(0, 1), onward).reverse();
  // A cycle with several entries has no one order.
  if (groups.some((group) => group.length > 1)) return;
  const entering = new Map<Block, Region | null>();
  for (const [block] of groups) {
    let open = entering.get(block) ?? null;
    for (const instruction of block.instructions()) {
      const use = tokenUses.get(instruction);
      while (use !== undefined && open !== null && open.token !== use.value) open = open.outer;
      if (use !== undefined && open === null) {
        const name = describe(use.value as Instruction);
        const help = "convergence regions must nest: finish with the inner token before the outer one is used";
        report(faultAt(use, `the region of ${name} has ended, since an older token was used after it`, { help }));
        return;
      }
      if (tokens.has(instruction)) open = { token: instruction, outer: open, depth: (open?.depth ?? 0) + 1 };
      if (open !== null && open.depth > MAX_DEPTH) return;
    }
    for (const next of onward(block)) {
      const known = entering.get(next);
      entering.set(next, known === undefined ? open : commonRegion(known, open));
    }
  }
}

function commonRegion(first: Region | null, second: Region | null): Region | null {
  let [one, other] = [first, second];
  while (one !== other && one !== null && other !== null) {
    if (one.depth > other.depth) one = one.outer;
    else other = other.outer;
  }
  return one === other ? one : null;
}
