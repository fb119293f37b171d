import { Constant } from "../ir/constant";
import { GlobalValue, type IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Module } from "../ir/module";
import { User, type Value } from "../ir/value";
import { spellBareName } from "../logs/spelling";
import type { Site } from "./guesses";
import type { LoggedFailure } from "./log";
import {
  BAD_REFERENCE,
  isSameType,
  NO_FIT,
  nameOf,
  nameScore,
  operandIn,
  type Shape,
  shapeOf,
  shapeScore,
  textOf,
} from "./shape";

export interface Fit extends Site {
  readonly score: number;
}

interface Match {
  readonly value: Value;
  readonly score: number;
}

/** A value that LLVM prints as an operand, such as `label %exit` or `ptr @g`. */
const NOTHING = shapeOf("");

/** Scores the values of a module against what a log shows of them. */
export class Locator {
  private readonly values: readonly Value[];
  private readonly shapes = new Map<Value, Shape>();

  constructor(private readonly module: Module) {
    this.values = module.values();
  }

  /** Every value that may be the one meant, in the module's order. */
  fitsOf(failure: LoggedFailure): Fit[] {
    const { deleted, printed, complaint, activity } = failure;
    const bonusOf = this.functionBonus(activity.functionName);
    const admitted = this.values.filter((value) => complaint.admits?.(value) ?? true);
    const settle = (fits: readonly Fit[]): Fit[] =>
      fits
        .map((fit) => ({ ...fit, score: fit.score > 0 ? fit.score + bonusOf(fit.value) : NO_FIT }))
        .filter(({ score }) => score > 0);
    if (deleted !== null) {
      const users = printed.map(shapeOf);
      return settle(admitted.map((value) => this.deletionFit(value, deleted, users)));
    }
    if (printed.length === 0 && complaint.admits !== undefined) {
      return settle(admitted.map((value) => ({ value, companions: [], logged: NOTHING, score: 1 })));
    }
    return printed.length === 0 ? [] : settle(this.printedFits(admitted, printed));
  }

  /** The function that the log names is the likeliest, but inlining may have brought the value from another. */
  private functionBonus(name: string | null): (value: Value) => number {
    if (name === null) return () => 0;
    const named = new Set(this.module.functions().filter((fn) => nameScore(spell("@", name), nameOf(fn)) > 0));
    return (value) => (named.size === 0 ? -2 : value.function !== null && named.has(value.function) ? 4 : 0);
  }

  private deletionFit(
    value: Value,
    { type, name }: NonNullable<LoggedFailure["deleted"]>,
    users: readonly Shape[],
  ): Fit {
    const isGlobal = value instanceof GlobalValue;
    // LLVM writes "%" before any name here, and nothing for a number.
    const logged = spell(isGlobal ? "@" : "%", name);
    const hasNumber = (value.name?.number ?? -1) >= 0;
    const byName = name === "" ? Number(hasNumber && value.kind !== "argument") : 4 * nameScore(logged, nameOf(value));
    const isTypeWrong =
      type !== "" && !(type.endsWith("*") ? value.type.kind === "pointer" : isSameType(type, String(value.type)));
    const isNameWrong = byName < 0 || (isGlobal && type !== "" && byName === 0);
    if (value.name === null || isTypeWrong || isNameWrong)
      return { value, companions: [], logged: NOTHING, score: NO_FIT };
    const ownUsers = users.length === 0 ? [] : value.users();
    const matches = users.flatMap(
      (shape) => best(ownUsers, (user) => this.userScore(shape, user, value, logged)) ?? [],
    );
    const isNamed = name !== "" && byName > 0;
    // With no user to go by, a type is evidence only where a name is missing on one side.
    const isAnonymous = users.length === 0 && (name === "" || hasNumber) && value instanceof Instruction;
    const score = isNamed || isAnonymous || matches.length > 0 ? 0.5 + byName + total(matches) : NO_FIT;
    return { value, companions: matches.map((match) => match.value), logged: NOTHING, score };
  }

  /** The user must have the value where the log has a hole. */
  private userScore(logged: Shape, user: Value, value: Value, loggedName: string): number {
    const written = this.shapeOf(user);
    const holes = [...logged.operands.keys()].filter((at) => [BAD_REFERENCE, loggedName].includes(logged.operands[at]));
    const isAligned = holes.length > 0 && logged.operands.length === written.operands.length;
    return isAligned && !holes.some((at) => written.operands[at] === nameOf(value))
      ? NO_FIT
      : shapeScore(logged, written);
  }

  private printedFits(values: readonly Value[], [first, ...rest]: readonly string[]): Fit[] {
    const scoreOf = this.scorer(first);
    const finders = rest.map((text) => this.companionFinder(text));
    const logged = shapeOf(first);
    const fits = values.flatMap((value): Fit[] => {
      const score = scoreOf(value);
      if (score <= 0) return [];
      const matches = finders.flatMap((find) => find(value) ?? []);
      return [{ value, companions: matches.map((match) => match.value), logged, score: score + total(matches) }];
    });
    return fits.length > 0 || rest.length === 0 ? fits : this.operandFits(logged, rest[0]);
  }

  /** The pass made the value itself, so the nearest thing in the input is what its user had there before. */
  private operandFits(logged: Shape, userText: string): Fit[] {
    const shape = shapeOf(userText);
    const position = shape.operands.indexOf(logged.result ?? "");
    const scoreOf = this.scorer(userText);
    return (position < 0 ? [] : this.values).flatMap((user): Fit[] => {
      const score = scoreOf(user);
      if (score <= 0 || !(user instanceof User)) return [];
      const name = this.shapeOf(user).operands[position];
      const value = user.operands.find((use) => use.value !== null && nameOf(use.value) === name)?.value ?? user;
      return [{ value, companions: value === user ? [] : [user], logged, score }];
    });
  }

  /** Looks among a value's neighbours first, and then in all its function. */
  private companionFinder(text: string): (value: Value) => Match | null {
    const scoreOf = this.scorer(text);
    const inFunction = new Map<IrFunction | null, Match | null>();
    return (value) => {
      const { function: fn } = value;
      if (!inFunction.has(fn)) inFunction.set(fn, best(fn === null ? [] : [fn, ...fn.values()], scoreOf));
      const neighbours = [...value.users(), ...(value instanceof Instruction ? [value.parent] : [])];
      const near = best(neighbours, scoreOf);
      const far = inFunction.get(fn) ?? null;
      if (near !== null && near.score + 2 > (far?.score ?? 0)) return { value: near.value, score: near.score + 2 };
      return far?.value === value ? null : far;
    };
  }

  private scorer(text: string): (value: Value) => number {
    const name = operandIn(text);
    if (name !== undefined) {
      const isBlock = text.startsWith("label");
      return (value) => {
        if (value.name === null || isBlock !== (value.kind === "block") || name[0] !== nameOf(value)[0]) return NO_FIT;
        return 4 * nameScore(name, nameOf(value)) + (isBlock ? 0.5 : 0);
      };
    }
    const logged = shapeOf(text);
    return (value) =>
      value instanceof Instruction && value.opcode === logged.words[0]
        ? shapeScore(logged, this.shapeOf(value))
        : NO_FIT;
  }

  private shapeOf(value: Value): Shape {
    const shape = this.shapes.get(value) ?? shapeOf(textOf(value));
    if (!(value instanceof Constant)) this.shapes.set(value, shape);
    return shape;
  }
}

/** A name that a log gives bare, as the IR writes it. */
function spell(sigil: string, name: string): string {
  return sigil + (name === "" ? "" : spellBareName(name));
}

function best(values: readonly Value[], scoreOf: (value: Value) => number): Match | null {
  let found: Match | null = null;
  for (const value of values) {
    const score = scoreOf(value);
    if (score > (found?.score ?? 0)) found = { value, score };
  }
  return found;
}

function total(matches: readonly Match[]): number {
  return matches.reduce((sum, { score }) => sum + score, 0);
}
