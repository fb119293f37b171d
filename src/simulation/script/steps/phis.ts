import { DIAMOND, ORPHAN } from "../../../source/examples";
import { deleteDeadPhis } from "../../../transforms/delete-dead";
import { addIncoming, foldPhi, removeIncoming, removePredecessor, setIncoming } from "../../../transforms/phi";
import type { StepDefinition } from "../step-definition";

export const PHI_STEPS: readonly StepDefinition[] = [
  {
    name: "add-incoming",
    syntax: "PHI from BB with W",
    summary: "Adds an entry to a PHI.",
    llvm: "addIncoming",
    example: {
      ir: ORPHAN,
      steps: ["remove-incoming %result from %orphan", "add-incoming %result from %orphan with 5"],
    },
    read(args) {
      const phi = args.instruction();
      args.keyword("from");
      const block = args.block();
      args.keyword("with");
      const value = args.operand(phi.type);
      return () => addIncoming(phi, value, block);
    },
  },
  {
    name: "set-incoming",
    syntax: "PHI from BB to W",
    summary: "Sets every entry of a PHI for one block.",
    llvm: "setIncomingValueForBlock",
    example: { ir: DIAMOND, steps: ["set-incoming %result from %entry to %x"] },
    read(args) {
      const phi = args.instruction();
      args.keyword("from");
      const block = args.block();
      args.keyword("to");
      const value = args.operand(phi.type);
      return () => setIncoming(phi, block, value);
    },
  },
  {
    name: "remove-incoming",
    syntax: "PHI from BB [keep-phis]",
    summary:
      "Removes the first entry for a block; the last entry takes its place. An emptied PHI becomes poison, unless it is kept.",
    llvm: "removeIncomingValue",
    example: { ir: ORPHAN, steps: ["remove-incoming %result from %orphan", "erase %orphan"] },
    read(args) {
      const phi = args.instruction();
      args.keyword("from");
      const block = args.block();
      const keepPhis = args.flag("keep-phis");
      return () => removeIncoming(phi, block, { keepPhis });
    },
  },
  {
    name: "remove-predecessor",
    syntax: "BB from BB [keep-phis]",
    summary:
      "Each PHI of the second block loses one entry for the first, and folds if one input is left, unless PHIs are kept. The branch stays.",
    llvm: "removePredecessor",
    example: { ir: ORPHAN, steps: ["remove-predecessor %orphan from %join", "erase %orphan"] },
    read(args) {
      const predecessor = args.block();
      args.keyword("from");
      const block = args.block();
      const keepPhis = args.flag("keep-phis");
      return () => removePredecessor(block, predecessor, { keepPhis });
    },
  },
  {
    name: "fold-phi",
    syntax: "PHI",
    summary: "Replaces a PHI that has one distinct input with that input, and erases it.",
    llvm: "hasConstantValue",
    example: { ir: DIAMOND, steps: ["remove-edge %entry to %join keep-phis", "fold-phi %result"] },
    read(args) {
      const phi = args.instruction();
      return () => foldPhi(phi);
    },
  },
  {
    name: "delete-dead-phis",
    syntax: "BB",
    summary:
      "Follows single users from each PHI of a block, once, and deletes a chain that ends unused or comes back on itself.",
    llvm: "DeleteDeadPHIs",
    example: { ir: DIAMOND, steps: ["rauw %result with %x", "delete-dead-phis %join"] },
    read(args) {
      const block = args.block();
      return () => deleteDeadPhis(block);
    },
  },
];
