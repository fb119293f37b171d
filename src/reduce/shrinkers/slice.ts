import { Block } from "../../ir/block";
import { Instruction } from "../../ir/instruction";
import type { Value } from "../../ir/value";
import type { Draft } from "../draft";
import { bypassBlocks } from "./bypass";
import { discard, isDiscardable } from "./instructions";
import type { Proposal, Shrinker, Suspects } from "./shrinker";

/** Smallest first: how many operands deep a slice goes, and whether it takes the rest of each block that it enters. */
const SLICES = [
  [1, false],
  [1, true],
  [4, true],
] as const;

/** Keeps the blamed values, what they are made from, and the paths between their blocks. */
export const slice: Shrinker = {
  name: "all but the blamed values",
  *guesses(draft: Draft, suspects: Suspects): Iterable<Proposal> {
    const blamed = suspects.values(draft).filter((value) => value instanceof Instruction || value instanceof Block);
    if (blamed.length === 0) return;
    for (const [depth, takesBlocks] of SLICES)
      yield draft.edited(() => keepOnly(withInputs(blamed, depth), takesBlocks));
  },
};

function withInputs(blamed: readonly Value[], depth: number): Set<Value> {
  const kept = new Set(blamed);
  for (let level = 0; level < depth; level++) {
    for (const user of [...kept].filter((value) => value instanceof Instruction))
      for (const { value } of user.operands) if (value instanceof Instruction) kept.add(value);
  }
  return kept;
}

function keepOnly(kept: ReadonlySet<Value>, takesBlocks: boolean): void {
  const blocks = new Set([...kept].map((value) => (value instanceof Instruction ? value.parent : (value as Block))));
  for (const fn of new Set([...blocks].map(({ parent }) => parent))) {
    const [, ...afterEntry] = fn.blocks();
    bypassBlocks(fn, new Set(afterEntry.filter((block) => !blocks.has(block))));
    for (const one of fn.instructions().reverse())
      if (isDiscardable(one) && !kept.has(one) && !(takesBlocks && blocks.has(one.parent))) discard(one);
  }
}
