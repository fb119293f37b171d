import { markerKind } from "../../analysis/pointers";
import { Constant } from "../../ir/constant";
import { GlobalVariable } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import type { Type, TypeKind } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { soleInput } from "../../transforms/phi";
import type { Draft } from "../draft";
import { byEditing, type Shrinker } from "./shrinker";

const HAS_ZERO: readonly TypeKind[] = ["integer", "float", "pointer", "vector", "array", "struct", "token"];

/** What stands in for a value that has gone. Zero keeps a test free of poison, which passes treat specially. */
export function standIn({ module }: Value, type: Type): Value {
  return HAS_ZERO.includes(type.kind) ? module.constants.zero(type) : module.constants.poison(type);
}

export function discard(instruction: Instruction, replacement?: Value): void {
  if (instruction.state !== "attached") return;
  // A marker of a lifetime takes nothing but a slot.
  if (instruction.opcode === "alloca")
    for (const user of new Set(instruction.users()))
      if (user.kind === "instruction" && markerKind(user) !== null) user.erase();
  if (instruction.isUsed) instruction.replaceAllUsesWith(replacement ?? standIn(instruction, instruction.type));
  instruction.erase();
}

export function isDiscardable(instruction: Instruction): boolean {
  return !instruction.isTerminator && !instruction.isExceptionPad;
}

/** Last first, so that users go before what they use. */
export function instructionsOf({ module }: Draft): Instruction[] {
  return module
    .functions()
    .flatMap((fn) => fn.instructions())
    .reverse();
}

export const instructions: Shrinker = {
  name: "instructions",
  removals: (draft) => byEditing(draft, instructionsOf(draft).filter(isDiscardable), (one) => discard(one)),
};

/** An instruction gives way to an operand of its own type, which shortens a chain and keeps its ends joined. */
export const links: Shrinker = {
  name: "links of chains",
  removals(draft) {
    const sourceOf = (one: Instruction): Value | undefined =>
      (one.isPhi ? soleInput(one) : null) ??
      one.operands
        .map(({ value }) => value)
        .find((value) => value?.type === one.type && value !== one && value.function !== null) ??
      undefined;
    const items = instructionsOf(draft).filter(
      (one) => isDiscardable(one) && one.isUsed && sourceOf(one) !== undefined,
    );
    return byEditing(draft, items, (one) => discard(one, sourceOf(one)));
  },
};

export const operands: Shrinker = {
  name: "operands",
  removals(draft) {
    const isWorthwhile = ({ value, user, index }: Use): boolean => {
      if (value === null || !HAS_ZERO.includes(value.type.kind) || value.type.kind === "token") return false;
      if (user.kind !== "instruction") return !(value instanceof Constant && value.isZero);
      return value.hasUseList && !(user.callee !== null && index === user.operands.length - 1);
    };
    const users = [...instructionsOf(draft), ...draft.module.globals().filter((one) => one instanceof GlobalVariable)];
    const uses = users.flatMap((user) => user.operands.filter(isWorthwhile));
    return byEditing(draft, uses, (use) => use.value && use.set(standIn(use.user, use.value.type)));
  },
};
