import { DIAMOND, ORPHAN } from "../../../source/examples";
import { deleteDeadBlocks } from "../../../transforms/delete-blocks";
import { changeToUnreachable, foldBranch, removeEdge } from "../../../transforms/edges";
import { removeUnreachableBlocks } from "../../../transforms/remove-unreachable";
import type { StepDefinition } from "../step-definition";

export const CONTROL_FLOW_STEPS: readonly StepDefinition[] = [
  {
    name: "remove-edge",
    syntax: "BB to BB [keep-phis]",
    summary: "Does `remove-predecessor`, and the terminator loses that edge. An invoke can lose only its unwind edge.",
    llvm: "removePredecessor",
    example: { ir: DIAMOND, steps: ["remove-edge %entry to %join"] },
    read(args) {
      const from = args.block();
      args.keyword("to");
      const to = args.block();
      const keepPhis = args.flag("keep-phis");
      return () => removeEdge(from, to, { keepPhis });
    },
  },
  {
    name: "fold-branch",
    syntax: "BB",
    summary: "Makes a plain branch of a branch or switch that can go only one way.",
    llvm: "ConstantFoldTerminator",
    example: { ir: DIAMOND, steps: ["rauw %c with true", "fold-branch %entry"] },
    read(args) {
      const block = args.block();
      return () => foldBranch(block);
    },
  },
  {
    name: "change-to-unreachable",
    syntax: "INSTRUCTION",
    summary: "Ends the block with `unreachable` just before an instruction. What followed becomes poison.",
    llvm: "changeToUnreachable",
    example: { ir: DIAMOND, steps: ["change-to-unreachable %then#0"] },
    read(args) {
      const first = args.instruction();
      return () => changeToUnreachable(first);
    },
  },
  {
    name: "delete-dead-block",
    syntax: "BB...",
    summary:
      "Deletes blocks that have no predecessor but each other. Successors' PHIs fold, and uses of the blocks' values become poison.",
    llvm: "DeleteDeadBlocks",
    example: { ir: ORPHAN, steps: ["delete-dead-block %orphan"] },
    read(args) {
      const blocks = [args.block()];
      while (!args.isAtEnd) blocks.push(args.block());
      return () => deleteDeadBlocks(blocks);
    },
  },
  {
    name: "remove-unreachable-blocks",
    syntax: "FUNCTION",
    summary:
      "Folds constant branches, ends blocks at what cannot go on, and deletes every block that is then unreachable.",
    llvm: "removeUnreachableBlocks",
    example: { ir: ORPHAN, steps: ["remove-unreachable-blocks @f"] },
    read(args) {
      const fn = args.function();
      return () => removeUnreachableBlocks(fn);
    },
  },
];
