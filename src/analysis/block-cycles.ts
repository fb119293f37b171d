import type { Block } from "../ir/block";
import { cycles } from "./cycles";

/** The outermost loops among `blocks`: the largest groups in which each block leads to every other. */
export function outerLoops(blocks: ReadonlySet<Block>): Set<Block>[] {
  const successorsOf = (block: Block): Block[] => block.successors().filter((successor) => blocks.has(successor));
  return cycles(blocks, successorsOf).map((members) => new Set(members));
}

/**
 * The loops among `blocks`, outer ones first. Those inside a loop are what is left without its entry blocks.
 * Each level searches the blocks of the level above again, so a caller must bound the depth or stop in time.
 */
export function* nestedLoops(blocks: ReadonlySet<Block>, maxDepth = Number.POSITIVE_INFINITY): Iterable<Set<Block>> {
  let level = outerLoops(blocks);
  for (let depth = 0; depth < maxDepth && level.length > 0; depth++) {
    yield* level;
    level = level.flatMap((loop) => {
      const inner = [...loop].filter((block) => block.predecessors().every((source) => loop.has(source)));
      inner.sort((first, second) => first.index - second.index);
      return outerLoops(new Set(inner.length < loop.size ? inner : inner.slice(1)));
    });
  }
}
