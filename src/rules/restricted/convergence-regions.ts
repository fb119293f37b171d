import { outerLoops } from "../../analysis/block-cycles";
import { components } from "../../analysis/cycles";
import type { FunctionFacts } from "../../analysis/function-facts";
import type { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import type { Instruction } from "../../ir/instruction";
import type { Use } from "../../ir/use";
import type { Context } from "../context";

/** Each block and use may cost a step for every open region, so the check gives up on deeper nesting than this. */
const MAX_DEPTH = 1000;

/** The stretch of code in which a token may be used. */
interface Region {
  readonly token: Instruction;
  readonly outer: Region | null;
  readonly depth: number;
}

/** A token enters a cycle only through a heart: a loop intrinsic in its one entry. Returns whether all do. */
export function checkCycles(
  facts: FunctionFacts,
  tokenUses: ReadonlyMap<Instruction, Use>,
  hearts: ReadonlySet<Instruction>,
  context: Context,
): boolean {
  const tangles = irreducibleCycles(facts);
  let areSound = true;
  for (const [user, use] of tokenUses) {
    const token = use.value as Instruction;
    const header = crossedHeader(facts, token, user, hearts.has(user));
    const tangle = tangles.get(user.parent);
    if (header === null && (tangle === undefined || tangle.has(token.parent))) continue;
    areSound = false;
    const cycle = header === null ? "a cycle that has several entries" : `the loop at ${describe(header)}`;
    const help =
      "pass it to @llvm.experimental.convergence.loop in the loop's one header, and use the token that gives";
    context.report(
      "token-enters-cycle",
      use,
      `${describe(token)} is made outside ${cycle}, so it cannot be used here`,
      { help },
    );
  }
  return areSound;
}

/** The outermost cycles that have no header, by block. */
function irreducibleCycles({ flow, loops }: FunctionFacts): Map<Block, ReadonlySet<Block>> {
  const found = new Map<Block, ReadonlySet<Block>>();
  for (const cycle of outerLoops(new Set(flow.reachable))) {
    const blocks = [...cycle];
    const first = blocks.reduce((one, other) => (flow.numberOf(one) < flow.numberOf(other) ? one : other));
    if (loops.of(first)?.blocks().length !== cycle.size) for (const block of blocks) found.set(block, cycle);
  }
  return found;
}

/** The header of a loop that the token enters without a heart. */
function crossedHeader(
  { loops, dominators }: FunctionFacts,
  token: Instruction,
  user: Instruction,
  isHeart: boolean,
): Block | null {
  const inner = loops.of(user.parent);
  const loop = isHeart && inner?.header === user.parent ? inner.parent : inner;
  // The token dominates its use, so it is in a loop around that use just if the header dominates it.
  return loop === null || dominators.dominates(loop.header, token.parent) ? null : loop.header;
}

/** Regions nest: the use of a token ends the regions of all tokens made since. */
export function checkRegions(
  { flow, dominators }: FunctionFacts,
  tokens: ReadonlySet<Instruction>,
  tokenUses: ReadonlyMap<Instruction, Use>,
  context: Context,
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
        context.report(
          "token-region-ended",
          use,
          `the region of ${name} has ended, since an older token was used after it`,
          { help },
        );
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
