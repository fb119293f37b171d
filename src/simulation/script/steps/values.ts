import { Block } from "../../../ir/block";
import { describe } from "../../../ir/describe";
import { GlobalValue } from "../../../ir/global";
import { Instruction } from "../../../ir/instruction";
import { operandNumber } from "../../../ir/numbering";
import { CHAIN } from "../../../source/examples";
import { plural } from "../../../source/wording";
import { deleteDead } from "../../../transforms/delete-dead";
import { dropReferences, replaceUsesIn } from "../../../transforms/operands";
import type { StepDefinition } from "../step-definition";

export const VALUE_STEPS: readonly StepDefinition[] = [
  {
    name: "erase",
    syntax: "V",
    summary: "Destroys an instruction, block, global or function. Its users must be gone.",
    llvm: "eraseFromParent",
    example: { ir: CHAIN, steps: ["erase %twice"] },
    read(args) {
      const value = args.value();
      return () => value.erase();
    },
  },
  {
    name: "rauw",
    syntax: "V with W",
    summary: "Makes every user of V use W, through constants too.",
    llvm: "replaceAllUsesWith",
    example: { ir: CHAIN, steps: ["rauw %sum with i32 7", "erase %sum"] },
    read(args) {
      const value = args.value();
      args.keyword("with");
      const replacement = args.operand(value.type);
      return () => value.replaceAllUsesWith(replacement);
    },
  },
  {
    name: "delete-dead",
    syntax: "INSTRUCTION",
    summary:
      "Erases an unused instruction with no side effects, then each operand that this leaves so. It leaves any other instruction alone.",
    llvm: "RecursivelyDeleteTriviallyDeadInstructions",
    example: { ir: CHAIN, steps: ["delete-dead %twice"] },
    read(args) {
      const instruction = args.instruction();
      return () => deleteDead(instruction);
    },
  },
  {
    name: "set-operand",
    syntax: "USER N to W",
    summary: "Sets operand N, counted from 0 in LLVM's order.",
    llvm: "setOperand",
    example: { ir: CHAIN, steps: ["set-operand %entry#2 0 to %twice"] },
    read(args) {
      const user = args.user();
      const { operands } = user;
      const number = args.number("an operand number");
      const last = operands.at(-1);
      const count = last === undefined ? 0 : operandNumber(last) + 1;
      if (number >= count) args.fail(`${describe(user)} has ${plural(count, "operand")}, counted from 0`);
      const use =
        (operands[number] && operandNumber(operands[number]) === number
          ? operands[number]
          : operands.find((one) => operandNumber(one) === number)) ?? args.fail("the value of a case cannot be set");
      args.keyword("to");
      const value = args.operand(args.module.editor.lastValueOf(use)?.type);
      return () => use.set(value);
    },
  },
  {
    name: "replace",
    syntax: "V in USER with W",
    summary: "Replaces V in the operands of one user.",
    llvm: "replaceUsesOfWith",
    example: { ir: CHAIN, steps: ["replace %sum in %twice with %x"] },
    read(args) {
      const value = args.value();
      args.keyword("in");
      const user = args.user();
      args.keyword("with");
      const replacement = args.operand(value.type);
      return () => replaceUsesIn(user, value, replacement);
    },
  },
  {
    name: "drop-references",
    syntax: "V",
    summary:
      "Nulls the operands of an instruction, a global or every instruction of a block. On a function it deletes the body.",
    llvm: "dropAllReferences",
    example: { ir: CHAIN, steps: ["drop-references %twice", "erase %sum", "erase %twice"] },
    read(args) {
      const value = args.valueThat(
        "an instruction, a block or a global",
        (one) => one instanceof Instruction || one instanceof Block || one instanceof GlobalValue,
      );
      return () => dropReferences(value);
    },
  },
];
