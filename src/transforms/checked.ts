// The edits, and the tests that go with them, as the library exports them.
// A program may have no types, so each checks its arguments,
// and tells the editor that it was called, so that a finding can name the line of the call.

import * as effects from "../analysis/effects";
import { Block } from "../ir/block";
import { GlobalValue, IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import { Module } from "../ir/module";
import { Type } from "../ir/type";
import { User, Value } from "../ir/value";
import { wrongArgument } from "../source/errors";
import * as ask from "./ask-users";
import * as building from "./build";
import * as cloning from "./clone";
import * as deadBlocks from "./delete-blocks";
import * as dead from "./delete-dead";
import * as edges from "./edges";
import * as expanding from "./expand-constants";
import * as inlining from "./inline";
import * as inserting from "./insert-text";
import * as moving from "./move";
import * as operands from "./operands";
import * as phis from "./phi";
import * as unreachable from "./remove-unreachable";
import * as rewriting from "./rewrite-global";
import * as splitting from "./split-block";
import * as order from "./use-order";
import * as walks from "./walks";

type Parameter = readonly [wanted: string, fits: (argument: unknown) => boolean];

function oneOf(wanted: string, ...classes: readonly { [Symbol.hasInstance](thing: unknown): boolean }[]): Parameter {
  return [wanted, (argument) => classes.some((known) => argument instanceof known)];
}

const VALUE = oneOf("a value", Value);
const INSTRUCTION = oneOf("an instruction", Instruction);
const BLOCK = oneOf("a block", Block);
const FUNCTION = oneOf("a function of the module", IrFunction);
const POSITION = oneOf("an instruction or a block", Instruction, Block);
const STRING: Parameter = ["a string", (argument) => typeof argument === "string"];
const BLOCKS: Parameter = ["an array of blocks", (argument) => Array.isArray(argument) && argument.every(BLOCK[1])];

function checked<Edit extends (...given: never[]) => unknown>(edit: Edit, ...parameters: readonly Parameter[]): Edit {
  const entry = (...given: Parameters<Edit>): unknown => {
    for (const [index, [wanted, fits]] of parameters.entries()) {
      if (!fits(given[index])) throw wrongArgument(`argument ${index + 1} of ${edit.name}`, wanted, given[index]);
    }
    const [module] = (given as unknown[])
      .flat()
      .flatMap((one) => (one instanceof Value ? [one.module] : one instanceof Module ? [one] : []));
    return module === undefined ? edit(...given) : module.editor.asCalled(entry, () => edit(...given));
  };
  return entry as Edit;
}

export const insertInstruction: (text: string, position: building.Position, nameHint?: string) => Instruction = checked(
  inserting.insertInstruction,
  STRING,
  POSITION,
);
export const insertBlock = checked(building.insertBlock, STRING, oneOf("a block or a function", Block, IrFunction));
export const insertGlobal = checked(building.insertGlobal, oneOf("a module", Module), STRING, oneOf("a type", Type));
export const cloneInstruction = checked(cloning.cloneInstruction, INSTRUCTION, POSITION);
export const replaceUsesIn = checked(operands.replaceUsesIn, oneOf("a user", User), VALUE, VALUE);
export const dropReferences = checked(
  operands.dropReferences,
  oneOf("an instruction, block or global", Instruction, Block, GlobalValue),
);
export const detach = checked(moving.detach, POSITION);
export const moveInstruction = checked(moving.moveInstruction, INSTRUCTION, POSITION);
export const moveBlock = checked(moving.moveBlock, BLOCK, BLOCK);
export const splitBlock = checked(splitting.splitBlock, INSTRUCTION, STRING);
export const mergeBlock = checked(splitting.mergeBlock, BLOCK);
export const inlineCall = checked(inlining.inlineCall, INSTRUCTION);
export const deleteDead = checked(dead.deleteDead, INSTRUCTION);
export const deleteDeadPhis = checked(dead.deleteDeadPhis, BLOCK);
export const deleteDeadBlocks = checked(deadBlocks.deleteDeadBlocks, BLOCKS);
export const removeUnreachableBlocks = checked(unreachable.removeUnreachableBlocks, FUNCTION);
export const isTriviallyDead = checked(effects.isTriviallyDead, INSTRUCTION);
export const hasSideEffects = checked(effects.hasSideEffects, INSTRUCTION);
export const addIncoming = checked(phis.addIncoming, INSTRUCTION, VALUE, BLOCK);
export const setIncoming = checked(phis.setIncoming, INSTRUCTION, BLOCK, VALUE);
export const removeIncoming = checked(phis.removeIncoming, INSTRUCTION, BLOCK);
export const removePredecessor = checked(phis.removePredecessor, BLOCK, BLOCK);
export const foldPhi = checked(phis.foldPhi, INSTRUCTION);
export const soleInput = checked(phis.soleInput, INSTRUCTION);
export const removeEdge = checked(edges.removeEdge, BLOCK, BLOCK);
export const foldBranch = checked(edges.foldBranch, BLOCK);
export const changeToUnreachable = checked(edges.changeToUnreachable, INSTRUCTION);
export const expandConstants = checked(expanding.expandConstants, VALUE);
export const removeDeadConstants = checked(operands.removeDeadConstants, VALUE);
export const rewriteGlobal = checked(rewriting.rewriteGlobal, oneOf("a global", GlobalValue));
export const sortUses = checked(order.sortUses, VALUE);
export const reverseUses = checked(order.reverseUses, VALUE);
export const shuffleUses = checked(order.shuffleUses, VALUE, ["a seed", Number.isFinite]);
export const askFirstUser = checked(ask.askFirstUser, INSTRUCTION);
export const askAllUsers = checked(ask.askAllUsers, INSTRUCTION);
export const walkUses = checked(walks.walkUses, VALUE);
export const walkInstructions = checked(walks.walkInstructions, BLOCK);
export const walkBlocks = checked(walks.walkBlocks, FUNCTION);
