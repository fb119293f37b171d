// The edits and queries as the library exports them. A caller may have no types, so each checks its arguments.
// Each also tells the editor that it was called, so that a finding can name the line of the call.

import * as effects from "../analysis/effects";
import type { Instruction } from "../ir/instruction";
import { Module } from "../ir/module";
import { Type } from "../ir/type";
import { Value } from "../ir/value";
import { wrongArgument } from "../source/errors";
import * as building from "../transforms/build";
import * as cloning from "../transforms/clone";
import * as deadBlocks from "../transforms/delete-blocks";
import * as dead from "../transforms/delete-dead";
import * as edges from "../transforms/edges";
import * as expanding from "../transforms/expand-constants";
import * as inlining from "../transforms/inline";
import * as inserting from "../transforms/insert-text";
import * as moving from "../transforms/move";
import * as operands from "../transforms/operands";
import * as phis from "../transforms/phi";
import * as rewriting from "../transforms/rewrite-global";
import * as splitting from "../transforms/split-block";
import * as order from "../transforms/use-order";
import * as walks from "../transforms/walks";
import {
  type ArgumentCheck,
  BLOCK,
  FUNCTION,
  INSTRUCTION,
  instanceOf,
  PLACED,
  STRING,
  VALUE,
} from "./script/parameters";
import { allSteps } from "./script/steps";

/** A function that is also a script step gets its checks from the table of steps. Any other must give its own. */
function checked<Edit extends (...given: never[]) => unknown>(
  edit: Edit,
  ...ownChecks: readonly ArgumentCheck[]
): Edit {
  let checks: readonly ArgumentCheck[] | undefined;
  const entry = (...given: Parameters<Edit>): unknown => {
    checks ??=
      allSteps()
        .find((step) => step.edit === edit)
        ?.parameters.flatMap(({ check }) => check ?? []) ?? ownChecks;
    for (const [index, { wanted, fits }] of checks.entries()) {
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
);
export const insertBlock = checked(building.insertBlock);
export const insertGlobal = checked(
  building.insertGlobal,
  instanceOf("a module", Module),
  STRING,
  instanceOf("a type", Type),
);
export const cloneInstruction = checked(cloning.cloneInstruction);
export const replaceUsesIn = checked(operands.replaceUsesIn);
export const dropReferences = checked(operands.dropReferences);
export const detach = checked(moving.detach);
export const moveInstruction = checked(moving.moveInstruction, INSTRUCTION.check, PLACED.check);
export const moveBlock = checked(moving.moveBlock, BLOCK.check, BLOCK.check);
export const splitBlock = checked(splitting.splitBlock);
export const mergeBlock = checked(splitting.mergeBlock);
export const inlineCall = checked(inlining.inlineCall);
export const deleteDead = checked(dead.deleteDead);
export const deleteDeadPhis = checked(dead.deleteDeadPhis);
export const deleteDeadBlocks = checked(deadBlocks.deleteDeadBlocks);
export const removeUnreachableBlocks = checked(deadBlocks.removeUnreachableBlocks);
export const isTriviallyDead = checked(effects.isTriviallyDead, INSTRUCTION.check);
export const hasSideEffects = checked(effects.hasSideEffects, INSTRUCTION.check);
export const addIncoming = checked(phis.addIncoming);
export const setIncoming = checked(phis.setIncoming);
export const removeIncoming = checked(phis.removeIncoming);
export const removePredecessor = checked(phis.removePredecessor);
export const foldPhi = checked(phis.foldPhi);
export const soleInput = checked(phis.soleInput, INSTRUCTION.check);
export const removeEdge = checked(edges.removeEdge);
export const foldBranch = checked(edges.foldBranch);
export const changeToUnreachable = checked(edges.changeToUnreachable);
export const expandConstants = checked(expanding.expandConstants);
export const removeDeadConstants = checked(operands.removeDeadConstants);
export const rewriteGlobal = checked(rewriting.rewriteGlobal);
export const sortUses = checked(order.sortUses);
export const reverseUses = checked(order.reverseUses);
export const shuffleUses = checked(order.shuffleUses);
export const askFirstUser = checked(order.askFirstUser);
export const askAllUsers = checked(order.askAllUsers);
export const walkUses = checked(walks.walkUses, VALUE.check);
export const walkInstructions = checked(walks.walkInstructions, BLOCK.check);
export const walkBlocks = checked(walks.walkBlocks, FUNCTION.check);
