import { Block } from "../../../ir/block";
import type { IrFunction } from "../../../ir/global";
import { Instruction } from "../../../ir/instruction";
import type { Value } from "../../../ir/value";
import { CHAIN } from "../../../source/examples";
import { insertBlock } from "../../../transforms/build";
import { cloneInstruction } from "../../../transforms/clone";
import { inlineCall } from "../../../transforms/inline";
import { insertInstruction } from "../../../transforms/insert-text";
import { detach, moveBlock, moveInstruction } from "../../../transforms/move";
import { mergeBlock, splitBlock } from "../../../transforms/split-block";
import type { Arguments } from "../arguments";
import type { StepDefinition } from "../step-definition";

const PLACED = "an instruction or a block";

function isPlaced(value: Value): value is Instruction | Block {
  return value instanceof Instruction || value instanceof Block;
}

export const PLACEMENT_STEPS: readonly StepDefinition[] = [
  {
    name: "detach",
    syntax: "V",
    summary:
      "Takes an instruction or block out of its parent. It keeps its operands and its uses, until it is moved back or erased.",
    llvm: "removeFromParent",
    example: { ir: CHAIN, steps: ["detach %sum", "move %sum before %twice"] },
    read(args) {
      const value = args.valueThat(PLACED, isPlaced);
      return () => detach(value);
    },
  },
  {
    name: "move",
    syntax: "V (before V | at-end BB)",
    summary: "Moves an instruction, or moves a block before another block.",
    llvm: "moveBefore",
    example: { ir: CHAIN, steps: ["move %twice before %entry#2"] },
    read(args) {
      const value = args.valueThat(PLACED, isPlaced);
      if (value instanceof Instruction) {
        const position = args.position();
        return () => moveInstruction(value, position);
      }
      args.keyword("before");
      const before = args.block();
      return () => moveBlock(value, before);
    },
  },
  {
    name: "insert",
    syntax: "(before INSTRUCTION | at-end BB) TEXT",
    summary:
      "Builds an instruction from its text. Later steps name it by its name, or by the next free position of its block.",
    llvm: "IRBuilder",
    example: {
      ir: CHAIN,
      steps: ["insert before %twice %frozen = freeze i32 %sum", "replace %sum in %twice with %frozen"],
    },
    read(args) {
      const position = args.position();
      const text = args.rest("the text of an instruction");
      return () => args.parsing(() => insertInstruction(text, position));
    },
  },
  {
    name: "insert-block",
    syntax: "%NAME (before BB | at-end FUNCTION)",
    summary: "Adds an empty block.",
    llvm: "BasicBlock::Create",
    example: { ir: CHAIN, steps: ["insert-block %spare at-end @f", "insert at-end %spare unreachable"] },
    read(args) {
      const name = args.newName();
      const position = args.oneOf(["before", "at-end"]) === "before" ? args.block() : args.function();
      requireUnused(args, name, position instanceof Block ? position.parent : position);
      return () => insertBlock(name, position);
    },
  },
  {
    name: "clone",
    syntax: "INSTRUCTION (before INSTRUCTION | at-end BB)",
    summary: "Copies an instruction with its attachments. The copy of `%x` is `%x.copy`.",
    llvm: "Instruction::clone",
    example: { ir: CHAIN, steps: ["clone %sum before %twice", "replace %sum in %twice with %sum.copy"] },
    read(args) {
      const original = args.instruction();
      const position = args.position();
      return () => cloneInstruction(original, position);
    },
  },
  {
    name: "split-block",
    syntax: "INSTRUCTION as %NAME",
    summary: "Moves an instruction and all after it to a new block, which the old one then branches to.",
    llvm: "BasicBlock::splitBasicBlock",
    example: { ir: CHAIN, steps: ["split-block %twice as %rest"] },
    read(args) {
      const first = args.instruction();
      args.oneOf(["as"]);
      const name = args.newName();
      requireUnused(args, name, first.function);
      return () => splitBlock(first, name);
    },
  },
  {
    name: "merge-block",
    syntax: "BB",
    summary: "Moves a block's instructions to its only predecessor, if that leads nowhere else, and erases the block.",
    llvm: "MergeBlockIntoPredecessor",
    example: { ir: CHAIN, steps: ["split-block %twice as %rest", "merge-block %rest"] },
    read(args) {
      const block = args.block();
      return () => mergeBlock(block);
    },
  },
  {
    name: "inline",
    syntax: "CALL",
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
    read(args) {
      const call = args.instruction();
      return () => inlineCall(call);
    },
  },
];

function requireUnused(args: Arguments, name: string, fn: IrFunction): void {
  if (fn.locals.find(args.module.names.named(name)) !== undefined) args.fail(`${fn} already has a %${name}`);
}
