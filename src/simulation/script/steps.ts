// The one table of edits. A script's grammar, its manual and the library's checks of arguments all come from it.

import { Block } from "../../ir/block";
import type { IrFunction } from "../../ir/global";
import type { Example } from "../../source/documentation";
import { CHAIN, DIAMOND, MAYBE_NULL, ORPHAN, TILE } from "../../source/examples";
import { once } from "../../source/once";
import { insertBlock } from "../../transforms/build";
import { cloneInstruction } from "../../transforms/clone";
import { deleteDeadBlocks, removeUnreachableBlocks } from "../../transforms/delete-blocks";
import { deleteDead, deleteDeadPhis } from "../../transforms/delete-dead";
import { changeToUnreachable, foldBranch, removeEdge } from "../../transforms/edges";
import { expandConstants } from "../../transforms/expand-constants";
import { inlineCall } from "../../transforms/inline";
import { insertInstruction } from "../../transforms/insert-text";
import { detach, moveBlock, moveInstruction } from "../../transforms/move";
import { dropReferences, removeDeadConstants, replaceUsesIn } from "../../transforms/operands";
import { addIncoming, foldPhi, removeIncoming, removePredecessor, setIncoming } from "../../transforms/phi";
import { rewriteGlobal } from "../../transforms/rewrite-global";
import { mergeBlock, splitBlock } from "../../transforms/split-block";
import { askAllUsers, askFirstUser, reverseUses, shuffleUses, sortUses } from "../../transforms/use-order";
import { walkInstructions, walkUses } from "../../transforms/walks";
import type { Parameter } from "./parameters";
import * as takes from "./parameters";

/** One kind of script step, as the table gives it. */
interface StepEntry<Given extends unknown[]> {
  readonly name: string;
  /** In the order that `edit` takes them. */
  readonly parameters: { readonly [Index in keyof Given]: Parameter<Given[Index]> };
  /** The words after the name, with `$1` for the first parameter. By default, the parameters in order. */
  readonly grammar?: string;
  edit(...given: Given): unknown;
  /** Why a script may not give these arguments together; null if it may. */
  objection?(...given: Given): string | null;
  /** What it does, in a sentence or two. */
  readonly summary: string;
  /** The LLVM function that it matches. */
  readonly llvm?: string;
  /** Runs without a finding. */
  readonly example: Required<Pick<Example, "ir" | "steps">>;
}

export interface StepDefinition extends StepEntry<unknown[]> {
  /** What follows the name: keywords, and the indexes of parameters. */
  readonly words: readonly (string | number)[];
  /** What follows the name, as the manual shows it. */
  readonly syntax: string;
}

/** Every step, in the order that the manual lists them. Plain checking seldom needs them, so they are built on first use. */
export const allSteps = once((): readonly StepDefinition[] =>
  [valueSteps, placementSteps, phiSteps, controlFlowSteps, constantSteps, useListSteps, handleSteps].flatMap((group) =>
    group(),
  ),
);

function step<Given extends [unknown, ...unknown[]]>(entry: StepEntry<Given>): StepDefinition {
  const parameters: readonly Parameter[] = entry.parameters;
  const written = entry.grammar?.split(" ").map((word) => (word.startsWith("$") ? Number(word.slice(1)) - 1 : word));
  const words = written ?? [...parameters.keys()];
  const syntax = words.map((word) => (typeof word === "string" ? word : parameters[word].syntax)).join(" ");
  return { ...entry, parameters, words, syntax };
}

function valueSteps(): StepDefinition[] {
  return [
    step({
      name: "erase",
      parameters: [takes.VALUE],
      edit: (value) => value.erase(),
      summary: "Destroys an instruction, block, global or function. Its users must be gone.",
      llvm: "eraseFromParent",
      example: { ir: CHAIN, steps: ["erase %twice"] },
    }),
    step({
      name: "rauw",
      parameters: [takes.VALUE, takes.OPERAND],
      grammar: "$1 with $2",
      edit: (value, replacement) => value.replaceAllUsesWith(replacement),
      summary: "Makes every user of V use W, through constants too.",
      llvm: "replaceAllUsesWith",
      example: { ir: CHAIN, steps: ["rauw %sum with i32 7", "erase %sum"] },
    }),
    step({
      name: "delete-dead",
      parameters: [takes.INSTRUCTION],
      edit: deleteDead,
      summary:
        "Erases an unused instruction with no side effects, then each operand that this leaves so. It leaves any other instruction alone.",
      llvm: "RecursivelyDeleteTriviallyDeadInstructions",
      example: { ir: CHAIN, steps: ["delete-dead %twice"] },
    }),
    step({
      name: "set-operand",
      parameters: [takes.NUMBERED_USE, takes.OPERAND],
      grammar: "$1 to $2",
      edit: (use, value) => use.set(value),
      summary: "Sets operand N, counted from 0 in LLVM's order.",
      llvm: "setOperand",
      example: { ir: CHAIN, steps: ["set-operand %entry#2 0 to %twice"] },
    }),
    step({
      name: "replace",
      parameters: [takes.USER, takes.VALUE, takes.OPERAND],
      grammar: "$2 in $1 with $3",
      edit: replaceUsesIn,
      summary: "Replaces V in the operands of one user.",
      llvm: "replaceUsesOfWith",
      example: { ir: CHAIN, steps: ["replace %sum in %twice with %x"] },
    }),
    step({
      name: "drop-references",
      parameters: [takes.OPERAND_HOLDER],
      edit: dropReferences,
      summary:
        "Nulls the operands of an instruction, a global or every instruction of a block. On a function it deletes the body.",
      llvm: "dropAllReferences",
      example: { ir: CHAIN, steps: ["drop-references %twice", "erase %sum", "erase %twice"] },
    }),
  ];
}

function placementSteps(): StepDefinition[] {
  return [
    step({
      name: "detach",
      parameters: [takes.PLACED],
      edit: detach,
      summary:
        "Takes an instruction or block out of its parent. It keeps its operands and its uses, until it is moved back or erased.",
      llvm: "removeFromParent",
      example: { ir: CHAIN, steps: ["detach %sum", "move %sum before %twice"] },
    }),
    step({
      name: "move",
      parameters: [takes.PLACED, takes.DESTINATION],
      edit: (value, to) => (value instanceof Block ? moveBlock(value, to as Block) : moveInstruction(value, to)),
      summary: "Moves an instruction, or moves a block before another block.",
      llvm: "moveBefore",
      example: { ir: CHAIN, steps: ["move %twice before %entry#2"] },
    }),
    step({
      name: "insert",
      parameters: [takes.INSTRUCTION_TEXT, takes.POSITION],
      grammar: "$2 $1",
      edit: insertInstruction,
      summary:
        "Builds an instruction from its text. Later steps name it by its name, or by the next free position of its block.",
      llvm: "IRBuilder",
      example: {
        ir: CHAIN,
        steps: ["insert before %twice %frozen = freeze i32 %sum", "replace %sum in %twice with %frozen"],
      },
    }),
    step({
      name: "insert-block",
      parameters: [takes.NEW_NAME, takes.BLOCK_POSITION],
      edit: insertBlock,
      objection: (name, position) => nameClash(name, position instanceof Block ? position.parent : position),
      summary: "Adds an empty block.",
      llvm: "BasicBlock::Create",
      example: { ir: CHAIN, steps: ["insert-block %spare at-end @f", "insert at-end %spare unreachable"] },
    }),
    step({
      name: "clone",
      parameters: [takes.INSTRUCTION, takes.POSITION],
      edit: cloneInstruction,
      summary: "Copies an instruction with its attachments. The copy of `%x` is `%x.copy`.",
      llvm: "Instruction::clone",
      example: { ir: CHAIN, steps: ["clone %sum before %twice", "replace %sum in %twice with %sum.copy"] },
    }),
    step({
      name: "split-block",
      parameters: [takes.INSTRUCTION, takes.NEW_NAME],
      grammar: "$1 as $2",
      edit: splitBlock,
      objection: (first, name) => nameClash(name, first.function),
      summary: "Moves an instruction and all after it to a new block, which the old one then branches to.",
      llvm: "BasicBlock::splitBasicBlock",
      example: { ir: CHAIN, steps: ["split-block %twice as %rest"] },
    }),
    step({
      name: "merge-block",
      parameters: [takes.BLOCK],
      edit: mergeBlock,
      summary:
        "Moves a block's instructions to its only predecessor, if that leads nowhere else, and erases the block.",
      llvm: "MergeBlockIntoPredecessor",
      example: { ir: CHAIN, steps: ["split-block %twice as %rest", "merge-block %rest"] },
    }),
    step({
      name: "inline",
      parameters: [takes.CALL],
      edit: inlineCall,
      summary:
        "Inlines a plain call. The copy of `%x` is `%x.i`, and the call's users move to the returned value in reverse order.",
      llvm: "InlineFunction",
      example: {
        ir: `define i32 @next(i32 %n) {
  %more = add i32 %n, 1
  ret i32 %more
}

define i32 @f(i32 %x) {
  %result = call i32 @next(i32 %x)
  ret i32 %result
}`,
        steps: ["inline %result", "set-operand %more.i 1 to 2"],
      },
    }),
  ];
}

function phiSteps(): StepDefinition[] {
  return [
    step({
      name: "add-incoming",
      parameters: [takes.PHI, takes.OPERAND, takes.BLOCK],
      grammar: "$1 from $3 with $2",
      edit: addIncoming,
      summary: "Adds an entry to a PHI.",
      llvm: "addIncoming",
      example: {
        ir: ORPHAN,
        steps: ["remove-incoming %result from %orphan", "add-incoming %result from %orphan with 5"],
      },
    }),
    step({
      name: "set-incoming",
      parameters: [takes.PHI, takes.BLOCK, takes.OPERAND],
      grammar: "$1 from $2 to $3",
      edit: setIncoming,
      summary: "Sets every entry of a PHI for one block.",
      llvm: "setIncomingValueForBlock",
      example: { ir: DIAMOND, steps: ["set-incoming %result from %entry to %x"] },
    }),
    step({
      name: "remove-incoming",
      parameters: [takes.PHI, takes.BLOCK, takes.KEEP_PHIS],
      grammar: "$1 from $2 $3",
      edit: removeIncoming,
      summary:
        "Removes the first entry for a block; the last entry takes its place. An emptied PHI becomes poison, unless it is kept.",
      llvm: "removeIncomingValue",
      example: { ir: ORPHAN, steps: ["remove-incoming %result from %orphan", "erase %orphan"] },
    }),
    step({
      name: "remove-predecessor",
      parameters: [takes.BLOCK, takes.BLOCK, takes.KEEP_PHIS],
      grammar: "$2 from $1 $3",
      edit: removePredecessor,
      summary:
        "Each PHI of the second block loses one entry for the first, and folds if one input is left, unless PHIs are kept. The branch stays.",
      llvm: "removePredecessor",
      example: { ir: ORPHAN, steps: ["remove-predecessor %orphan from %join", "erase %orphan"] },
    }),
    step({
      name: "fold-phi",
      parameters: [takes.PHI],
      edit: foldPhi,
      summary: "Replaces a PHI that has one distinct input with that input, and erases it.",
      llvm: "hasConstantValue",
      example: { ir: DIAMOND, steps: ["remove-edge %entry to %join keep-phis", "fold-phi %result"] },
    }),
    step({
      name: "delete-dead-phis",
      parameters: [takes.BLOCK],
      edit: deleteDeadPhis,
      summary:
        "Follows single users from each PHI of a block, once, and deletes a chain that ends unused or comes back on itself.",
      llvm: "DeleteDeadPHIs",
      example: { ir: DIAMOND, steps: ["rauw %result with %x", "delete-dead-phis %join"] },
    }),
  ];
}

function controlFlowSteps(): StepDefinition[] {
  return [
    step({
      name: "remove-edge",
      parameters: [takes.BLOCK, takes.BLOCK, takes.KEEP_PHIS],
      grammar: "$1 to $2 $3",
      edit: removeEdge,
      summary:
        "Does `remove-predecessor`, and the terminator loses that edge. An invoke can lose only its unwind edge.",
      llvm: "removePredecessor",
      example: { ir: DIAMOND, steps: ["remove-edge %entry to %join"] },
    }),
    step({
      name: "fold-branch",
      parameters: [takes.BLOCK],
      edit: foldBranch,
      summary: "Makes a plain branch of a branch or switch that can go only one way.",
      llvm: "ConstantFoldTerminator",
      example: { ir: DIAMOND, steps: ["rauw %c with true", "fold-branch %entry"] },
    }),
    step({
      name: "change-to-unreachable",
      parameters: [takes.INSTRUCTION],
      edit: changeToUnreachable,
      summary: "Ends the block with `unreachable` just before an instruction. What followed becomes poison.",
      llvm: "changeToUnreachable",
      example: { ir: DIAMOND, steps: ["change-to-unreachable %then#0"] },
    }),
    step({
      name: "delete-dead-block",
      parameters: [takes.BLOCKS],
      edit: deleteDeadBlocks,
      summary:
        "Deletes blocks that have no predecessor but each other. Successors' PHIs fold, and uses of the blocks' values become poison.",
      llvm: "DeleteDeadBlocks",
      example: { ir: ORPHAN, steps: ["delete-dead-block %orphan"] },
    }),
    step({
      name: "remove-unreachable-blocks",
      parameters: [takes.FUNCTION],
      edit: removeUnreachableBlocks,
      summary:
        "Folds constant branches, ends blocks at what cannot go on, and deletes every block that is then unreachable.",
      llvm: "removeUnreachableBlocks",
      example: { ir: ORPHAN, steps: ["remove-unreachable-blocks @f"] },
    }),
  ];
}

function constantSteps(): StepDefinition[] {
  return [
    step({
      name: "expand-constants",
      parameters: [takes.USED_BY_CONSTANTS, takes.EXPAND_OPTIONS],
      edit: expandConstants,
      summary:
        "Turns the constants over a global into instructions named after their opcodes. With `per-entry`, each entry of a PHI gets its own copy, as in a naive pass.",
      llvm: "convertUsersOfConstantsToInstructions",
      example: { ir: TILE, steps: ["expand-constants @tile", "set-operand %getelementptr 2 to 3"] },
    }),
    step({
      name: "remove-dead-constants",
      parameters: [takes.USED_BY_CONSTANTS],
      edit: removeDeadConstants,
      summary: "Destroys the constants over a global that no instruction or global uses any more.",
      llvm: "removeDeadConstantUsers",
      example: { ir: TILE, steps: ["set-operand %row 0 to null", "remove-dead-constants @tile"] },
    }),
    step({
      name: "rewrite-global",
      parameters: [takes.GLOBAL, takes.SHALLOW],
      edit: rewriteGlobal,
      summary:
        "Makes `@NAME.scalarized`, whose vectors are arrays, moves the users to it and retypes their GEPs. With `shallow` it misses a constant inside another constant.",
      example: { ir: TILE, steps: ["rewrite-global @tile", "erase @tile"] },
    }),
  ];
}

function useListSteps(): StepDefinition[] {
  return [
    step({
      name: "sort-uses",
      parameters: [takes.VALUE],
      edit: sortUses,
      summary: "Sorts a use-list into instruction order. A decision on a sorted list counts as settled.",
      llvm: "sortUseList",
      example: { ir: MAYBE_NULL, steps: ["sort-uses %p", "ask-first-user %p"] },
    }),
    step({
      name: "reverse-uses",
      parameters: [takes.VALUE],
      edit: reverseUses,
      summary: "Reverses a use-list.",
      llvm: "reverseUseList",
      example: { ir: CHAIN, steps: ["reverse-uses %x"] },
    }),
    step({
      name: "shuffle-uses",
      parameters: [takes.VALUE, takes.SEED],
      edit: shuffleUses,
      summary: "Shuffles a use-list. The same seed, 1 by default, gives the same order.",
      example: { ir: CHAIN, steps: ["shuffle-uses %x 7"] },
    }),
    step({
      name: "ask-first-user",
      parameters: [takes.PHI],
      edit: askFirstUser,
      summary:
        "Asks the first user only whether the edge that brings null to a PHI is undefined. Raises `use-order` when another order gives another answer.",
      llvm: "passingValueIsAlwaysUndefined",
      example: { ir: MAYBE_NULL, steps: ["sort-uses %p", "ask-first-user %p"] },
    }),
    step({
      name: "ask-all-users",
      parameters: [takes.PHI],
      edit: askAllUsers,
      summary: "Puts the same question to every user, so their order does not matter.",
      example: { ir: MAYBE_NULL, steps: ["ask-all-users %p"] },
    }),
    step({
      name: "for-each-user",
      parameters: [takes.VALUE, takes.SAFELY, takes.REPLACEMENT_OR_ERASURE],
      edit: (value, options, replacement) => {
        for (const use of walkUses(value, options)) {
          if (replacement === null) use.user.erase();
          else use.set(replacement);
        }
      },
      summary:
        "Walks the live use-list, and erases each user or changes its use. Raises `stale-iterator` when that derails the walk; `safely` steps on before each edit.",
      llvm: "users, make_early_inc_range",
      example: { ir: CHAIN, steps: ["for-each-user %x safely replace with 0"] },
    }),
    step({
      name: "for-each-instruction",
      parameters: [takes.BLOCK, takes.SAFELY],
      grammar: "$1 $2 delete-dead",
      edit: (block, options) => {
        for (const instruction of walkInstructions(block, options)) deleteDead(instruction);
      },
      summary:
        "Walks the live instructions of a block, and runs `delete-dead` on each. Raises `stale-iterator` when that derails the walk.",
      llvm: "instructions, make_early_inc_range",
      example: { ir: CHAIN, steps: ["for-each-instruction %entry safely delete-dead"] },
    }),
  ];
}

function handleSteps(): StepDefinition[] {
  return [
    step({
      name: "hold",
      parameters: [takes.NEW_HANDLE, takes.VALUE],
      edit: (hold, value) => hold(value),
      summary:
        "Takes a handle on a value. KIND is `weak`, `weak-tracking`, `asserting`, `tracking` or `poisoning`. A handle of the same name is released first.",
      llvm: "WeakVH, WeakTrackingVH, AssertingVH, TrackingVH, PoisoningVH",
      example: { ir: CHAIN, steps: ["hold cache weak %twice", "erase %twice"] },
    }),
    step({
      name: "read",
      parameters: [takes.HANDLE],
      edit: (handle) => {
        const value = handle.read();
        if (value !== null) value.module.editor.note(["read", value]);
      },
      summary: "Uses the value of a handle. Raises `stale-handle` if the handle is null or poisoned.",
      llvm: "operator->",
      example: { ir: CHAIN, steps: ["hold cache tracking %sum", "rauw %sum with %x", "read cache"] },
    }),
    step({
      name: "release",
      parameters: [takes.HANDLE],
      edit: (handle) => handle.release(),
      summary: "Lets go of a handle.",
      llvm: "the destructor",
      example: { ir: CHAIN, steps: ["hold cache asserting %twice", "release cache", "erase %twice"] },
    }),
  ];
}

function nameClash(name: string, fn: IrFunction): string | null {
  return fn.locals.find(fn.module.names.named(name)) === undefined ? null : `${fn} already has a %${name}`;
}
