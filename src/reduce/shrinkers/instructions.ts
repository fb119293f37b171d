import { Constant } from "../../ir/constant";
import { GlobalVariable } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import type { Type, TypeKind } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { groupBy } from "../../source/group-by";
import { Token } from "../../text/lexer/token";
import type { Patch } from "../../text/printer/patches";
import type { Draft } from "../draft";
import { lexemesOf, lexerFor, listAt } from "./lexemes";
import { byEditing, type Proposal, type Shrinker } from "./shrinker";

const HAS_ZERO: readonly TypeKind[] = ["integer", "float", "pointer", "vector", "array", "struct", "token"];

/** What stands in for a value that has gone. Zero keeps a test free of poison, which passes treat specially. */
export function standIn({ module }: Value, type: Type): Value {
  return HAS_ZERO.includes(type.kind) ? module.constants.zero(type) : module.constants.poison(type);
}

export function discard(instruction: Instruction, replacement?: Value): void {
  if (instruction.isUsed) instruction.replaceAllUsesWith(replacement ?? standIn(instruction, instruction.type));
  instruction.erase();
}

export function isDiscardable(instruction: Instruction): boolean {
  return !instruction.isTerminator && !instruction.isExceptionPad;
}

/** Last first, so that users go before what they use. */
function instructionsOf({ module }: Draft): Instruction[] {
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
      one.operands
        .map(({ value }) => value)
        .find((value) => value?.type === one.type && value !== one && value.function !== null) ?? undefined;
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

/** An instruction that must not be a constant becomes a parameter, where nothing calls its function. */
export const inputs: Shrinker = {
  name: "computations of inputs",
  removals(draft) {
    const items = instructionsOf(draft).filter(
      (one) => isDiscardable(one) && one.isUsed && !one.function.isUsed && !one.function.valueType.isVariadic,
    );
    const without = (some: Instruction[]): Proposal =>
      draft.rewritten(groupBy(some, (one) => one.function).flatMap((group) => asParameters(draft, group)));
    return { items, without };
  },
};

function asParameters({ source }: Draft, group: readonly Instruction[]): Patch[] {
  const { function: fn } = group[0];
  const lexemes = lexemesOf(lexerFor(source), fn.nameStart, fn.end);
  const { close, items } = listAt(lexemes, 1);
  // Numbers must rise through a function, so a number that moves to its start becomes a name.
  const nameOf = ({ name }: Instruction): string => `%${(name?.number ?? 0) >= 0 ? "input" : ""}${name?.text}`;
  const renamed = new Map(group.map((one) => [`%${one.name?.text}`, nameOf(one)]));
  const added = group.map((one) => `${one.type} ${nameOf(one)}`);
  const { start } = lexemes[close];
  return [
    { start, end: start, text: [...(items.length > 0 ? [""] : []), ...added].join(", ") },
    ...group.map((one) => ({ start: one.start, end: one.end, text: "" })),
    ...lexemes.flatMap((lexeme) => {
      const text = lexeme.token === Token.Local ? renamed.get(source.text(lexeme.start, lexeme.end)) : undefined;
      return text === undefined ? [] : [{ start: lexeme.start, end: lexeme.end, text }];
    }),
  ];
}
