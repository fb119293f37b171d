// Values that become parameters or the result of their function, where nothing calls it.
import { Constant, spellOperand } from "../../ir/constant";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import type { Use } from "../../ir/use";
import { groupBy } from "../../source/group-by";
import { Token } from "../../text/lexer/token";
import type { Patch } from "../../text/printer/patches";
import type { Draft } from "../draft";
import { instructionsOf, isDiscardable } from "./instructions";
import { type Lexeme, lexemesOf, lexerFor, listAt } from "./lexemes";
import { unusedName } from "./names";
import type { Proposal, Shrinker } from "./shrinker";

const DIVISIONS: readonly string[] = ["sdiv", "udiv", "srem", "urem"];
const MIN_SAVED = 2;
const MAX_RESULTS = 3;

/** For an instruction that must not be a constant. */
export const inputs: Shrinker = {
  name: "computations of inputs",
  removals(draft) {
    const items = instructionsOf(draft).filter((one) => isDiscardable(one) && one.isUsed && isOpen(one.function));
    const without = (some: Instruction[]): Proposal =>
      draft.rewritten(groupBy(some, (one) => one.function).flatMap((group) => movedToHeader(draft, group)));
    return { items, without };
  },
};

/** For what the cuts have left that no test should have: a branch on a constant, a null pointer and a zero divisor. */
export const constants: Shrinker = {
  name: "constants",
  removals(draft) {
    const hasBugs = draft.likelyBugs.length > 0;
    const isUnfit = ({ value, instruction: { opcode, isExceptionPad }, index }: Use): boolean => {
      if (!(value instanceof Constant) || value.hasUseList) return false;
      if (opcode === "br" || opcode === "switch") return index === 0;
      const isDivisor = DIVISIONS.includes(opcode) && index === 1 && (value.isZero || value.isUndefined);
      return hasBugs && !isExceptionPad && (isDivisor || (value.type.kind === "pointer" && value.form !== "asm"));
    };
    const items = instructionsOf(draft).flatMap((one) => (isOpen(one.function) ? one.operands.filter(isUnfit) : []));
    const without = (some: Use[]): Proposal =>
      draft.rewritten(groupBy(some, (use) => use.instruction.function).flatMap((group) => opened(draft, group)));
    return { items: items.reverse(), without };
  },
};

/** A back end drops what nothing uses, so much of a test may be there only to keep one value alive. A return does that too. */
export const results: Shrinker = {
  name: "uses of a value",
  *guesses(draft: Draft): Iterable<Proposal> {
    for (const fn of draft.module.definedFunctions().filter(isOpen)) {
      const early = fn.instructions().slice(0, -MIN_SAVED - 1);
      const values = early.filter((one) => one.parent === fn.first && !one.isTerminator && one.isUsed);
      for (const value of values.slice(0, MAX_RESULTS))
        yield draft.rewritten([
          { start: fn.start, end: fn.nameStart, text: `define ${value.type} ` },
          { start: value.end, end: fn.end, text: `\n  ret ${value.type} ${spellOperand(value)}\n}` },
        ]);
    }
  },
};

function isOpen(fn: IrFunction): boolean {
  return !fn.isUsed && !fn.valueType.isVariadic;
}

function movedToHeader({ source }: Draft, group: readonly Instruction[]): Patch[] {
  const { function: fn } = group[0];
  const lexemes = lexemesOf(lexerFor(source), fn.nameStart, fn.end);
  // Numbers must rise through a function, so a number that moves to its start becomes a name.
  const nameOf = ({ name }: Instruction): string => `%${(name?.number ?? 0) >= 0 ? "input" : ""}${name?.text}`;
  const renamed = new Map(group.map((one) => [`%${one.name?.text}`, nameOf(one)]));
  return [
    withParameters(
      lexemes,
      group.map((one) => `${one.type} ${nameOf(one)}`),
    ),
    ...group.map((one) => ({ start: one.start, end: one.end, text: "" })),
    ...lexemes.flatMap((lexeme) => {
      const text = lexeme.token === Token.Local ? renamed.get(source.text(lexeme.start, lexeme.end)) : undefined;
      return text === undefined ? [] : [{ start: lexeme.start, end: lexeme.end, text }];
    }),
  ];
}

/** Equal pointers and divisors stay equal. Each condition is on its own, since a pass would see that two agree. */
function opened({ source }: Draft, group: readonly Use[]): Patch[] {
  const { function: fn } = group[0].instruction;
  const taken = new Set(fn.values().map(({ name }) => name?.text));
  const parameters = groupBy(group, (use) => (use.instruction.isTerminator && use.index === 0 ? use : use.value)).map(
    (uses) => {
      const type = uses[0].value?.type;
      return {
        uses,
        type,
        name: `%${unusedName(type?.kind === "pointer" ? "p" : type?.bits === 1 ? "c" : "n", taken)}`,
      };
    },
  );
  const header = lexemesOf(lexerFor(source), fn.nameStart, fn.headerEnd);
  return [
    withParameters(
      header,
      parameters.map(({ type, name }) => `${type} ${name}`),
    ),
    ...parameters.flatMap(({ uses, name }) => uses.map(({ start, end }) => ({ start, end, text: name }))),
  ];
}

/** `lexemes` start at the function's name. */
function withParameters(lexemes: readonly Lexeme[], added: readonly string[]): Patch {
  const { close, items } = listAt(lexemes, 1);
  const { start } = lexemes[close];
  return { start, end: start, text: [...(items.length > 0 ? [""] : []), ...added].join(", ") };
}
