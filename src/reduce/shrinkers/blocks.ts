import type { Block } from "../../ir/block";
import type { Instruction } from "../../ir/instruction";
import { groupBy } from "../../source/group-by";
import { foldBranch, isRemovable, removeEdge } from "../../transforms/edges";
import { dropReferences } from "../../transforms/operands";
import { removePhiEntries } from "../../transforms/phi";
import { mergeBlock } from "../../transforms/split-block";
import type { Draft } from "../draft";
import { branchTo, bypassBlocks } from "./bypass";
import { byEditing, type Shrinker } from "./shrinker";

/** All but the entry blocks. */
function blocksOf({ module }: Draft): Block[] {
  return module.functions().flatMap((fn) => fn.blocks().slice(1));
}

/** Removes bodies by editing the graph. Cutting the text, as `functions` does, would lose the use order of globals. */
export const bodies: Shrinker = {
  name: "functions",
  removals(draft) {
    const definitions = draft.bytes.includes("\nuselistorder") ? draft.module.definedFunctions() : [];
    return byEditing(draft, definitions, dropReferences);
  },
};

export const blocks: Shrinker = {
  name: "blocks",
  removals: (draft) => ({
    items: blocksOf(draft).reverse(),
    without: (doomed: Block[]) =>
      draft.edited(() => {
        for (const group of groupBy(doomed, ({ parent }) => parent)) bypassBlocks(group[0].parent, new Set(group));
      }),
  }),
};

export const joins: Shrinker = {
  name: "plain branches",
  removals(draft) {
    const isJoinable = (block: Block): boolean => {
      const [source, other] = block.predecessors();
      return other === undefined && source !== block && source?.successors().length === 1;
    };
    return byEditing(draft, blocksOf(draft).filter(isJoinable), mergeBlock);
  },
};

export const edges: Shrinker = {
  name: "edges",
  removals(draft) {
    const all = draft.module.functions().flatMap((fn) => fn.blocks());
    const items = all.flatMap((from) => {
      const own = from.terminator?.edges() ?? [];
      return own.length < 2 ? [] : own.filter(isRemovable).map(({ value }) => [from, value as Block] as const);
    });
    // A block keeps one way out, so that it does not end in undefined behaviour.
    return byEditing(draft, items, ([from, to]) => {
      if (from.successors().length > 1) removeEdge(from, to, { keepPhis: true });
      if (from.terminator?.opcode === "switch" && from.successors().length === 1) foldBranch(from);
    });
  },
};

/** A loop that has lost its exits ends in a return, and so does a block that ends in `unreachable`. */
export const deadEnds: Shrinker = {
  name: "dead ends",
  removals(draft) {
    const goesBack = (block: Block): boolean => {
      const [next, other] = block.successors();
      return other === undefined && block.terminator?.opcode === "br" && next.start <= block.start;
    };
    const all = draft.module.functions().flatMap((fn) => fn.blocks());
    const ends = all.filter((block) => goesBack(block) || block.terminator?.opcode === "unreachable");
    return byEditing(draft, ends, (block) => {
      for (const next of block.successors()) removePhiEntries(next, block);
      branchTo(block.terminator as Instruction, []);
    });
  },
};
