import { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import { GlobalValue, IrFunction } from "../../ir/global";
import {
  AssertingHandle,
  PoisoningHandle,
  TrackingHandle,
  type ValueHandle,
  WeakHandle,
  WeakTrackingHandle,
} from "../../ir/handles";
import { Instruction } from "../../ir/instruction";
import { isIdentifier } from "../../ir/name";
import { operandNumber } from "../../ir/numbering";
import { Use } from "../../ir/use";
import { type Family, User, Value } from "../../ir/value";
import type { Span } from "../../source/source";
import { clip, plural } from "../../source/wording";
import type { Position } from "../../transforms/build";
import type { ExpandOptions } from "../../transforms/expand-constants";
import { type Arguments, suggestion } from "./arguments";

/** What a program must pass for one argument. */
export interface ArgumentCheck<Fitting = unknown> {
  /** Such as "an instruction". */
  readonly wanted: string;
  fits(argument: unknown): argument is Fitting;
}

/** One argument of an edit: how the manual shows it, how a script gives it, and what a program may pass. */
export interface Parameter<Argument = unknown> {
  readonly syntax: string;
  /** `subject` is the step's first argument, once that is read. */
  read(args: Arguments, subject: unknown): Argument;
  /** Absent for options, and for what only a script can give. */
  readonly check?: ArgumentCheck;
}

type Class<Instance> = Family<Instance> | (abstract new (...parameters: never[]) => Instance);

export function instanceOf<Instances extends unknown[]>(
  wanted: string,
  ...classes: { [Index in keyof Instances]: Class<Instances[Index]> }
): ArgumentCheck<Instances[number]> {
  return {
    wanted,
    fits: (argument): argument is Instances[number] => classes.some((known) => argument instanceof known),
  };
}

/** A value that a script gives by its name. */
function named<Fitting>(syntax: string, check: ArgumentCheck<Fitting>): Required<Parameter<Fitting>> {
  const { wanted, fits } = check;
  const read = (args: Arguments): Fitting => {
    const value = args.value(wanted);
    if (fits(value)) return value;
    const article = /^[aeiou]/.test(value.kind) ? "an" : "a";
    return args.fail(`expected ${wanted}, but ${describe(value)} is ${article} ${value.kind}`);
  };
  return { syntax, read, check };
}

/** A word that may be left out, and the option that it turns on. */
function flag<Option extends string>(word: string, option: Option): Parameter<Record<Option, boolean>> {
  return { syntax: `[${word}]`, read: (args) => ({ [option]: args.flag(word) }) as Record<Option, boolean> };
}

export const STRING: ArgumentCheck = { wanted: "a string", fits: (argument) => typeof argument === "string" };
export const VALUE = named("V", instanceOf("a value", Value));
export const INSTRUCTION = named("INSTRUCTION", instanceOf("an instruction", Instruction));
export const PHI = { ...INSTRUCTION, syntax: "PHI" };
export const CALL = { ...INSTRUCTION, syntax: "CALL" };
export const BLOCK = named("BB", instanceOf("a block", Block));
export const GLOBAL = named("GLOBAL", instanceOf("a global", GlobalValue));
export const PLACED = named("V", instanceOf("an instruction or a block", Instruction, Block));
export const OPERAND_HOLDER = named(
  "V",
  instanceOf("an instruction, a block or a global", Instruction, Block, GlobalValue),
);

export const FUNCTION = {
  ...named("FUNCTION", instanceOf("a function", IrFunction)),
  // To a programmer, "a function" alone means one of JavaScript.
  check: instanceOf("a function of the module", IrFunction),
};

// A program can also pass a constant for these two, which a script cannot name.
export const USER = {
  ...named("USER", instanceOf("an instruction or a global", Instruction, GlobalValue)),
  check: instanceOf("a user", User),
};
export const USED_BY_CONSTANTS = { ...GLOBAL, check: VALUE.check };

export const BLOCKS: Parameter<Block[]> = {
  syntax: "BB...",
  read(args) {
    const blocks = [BLOCK.read(args, null)];
    while (!args.isAtEnd) blocks.push(BLOCK.read(args, null));
    return blocks;
  },
  check: {
    wanted: "an array of blocks",
    fits: (argument): argument is Block[] => Array.isArray(argument) && argument.every(BLOCK.check.fits),
  },
};

/** An untyped constant, such as `poison`, takes the type of the step's subject. */
export const OPERAND: Parameter<Value> = {
  syntax: "W",
  read(args, subject) {
    const replaced = subject instanceof Use ? args.module.editor.lastValueOf(subject) : subject;
    return args.operand(replaced instanceof Value ? replaced.type : undefined);
  },
  check: VALUE.check,
};

export const NUMBERED_USE: Parameter<Use> = {
  syntax: "USER N",
  read(args) {
    const user = USER.read(args, null);
    const { operands } = user;
    const number = args.number("an operand number");
    const last = operands.at(-1);
    const count = last === undefined ? 0 : operandNumber(last) + 1;
    if (number >= count) args.fail(`${describe(user)} has ${plural(count, "operand")}, counted from 0`);
    if (number < operands.length && operandNumber(operands[number]) === number) return operands[number];
    return operands.find((use) => operandNumber(use) === number) ?? args.fail("the value of a case cannot be set");
  },
};

/** The place before a sibling, or at the end of a parent. */
function placeAmong<Sibling, Parent>(
  sibling: Parameter<Sibling>,
  parent: Parameter<Parent>,
): Parameter<Sibling | Parent> {
  return {
    syntax: `(before ${sibling.syntax} | at-end ${parent.syntax})`,
    read: (args) => (args.oneOf(["before", "at-end"]) === "before" ? sibling : parent).read(args, null),
  };
}

export const POSITION: Parameter<Position> = { ...placeAmong(INSTRUCTION, BLOCK), check: PLACED.check };
export const BLOCK_POSITION: Parameter<Block | IrFunction> = {
  ...placeAmong(BLOCK, FUNCTION),
  check: instanceOf("a block or a function", Block, IrFunction),
};

/** An instruction can move to any position, but a block only before another block. */
export const DESTINATION: Parameter<Position> = {
  syntax: "(before V | at-end BB)",
  read(args, subject) {
    if (subject instanceof Instruction) return POSITION.read(args, subject);
    args.oneOf(["before"]);
    return BLOCK.read(args, subject);
  },
};

export const INSTRUCTION_TEXT: Parameter<Span> = {
  syntax: "TEXT",
  read: (args) => args.rest("the text of an instruction"),
  check: STRING,
};

/** A name with no quotes for a value that the step makes. It is read without its `%`. */
export const NEW_NAME: Parameter<string> = {
  syntax: "%NAME",
  read(args) {
    const word = args.word("a name");
    const name = word.slice(1);
    return word.startsWith("%") && isIdentifier(name) ? name : args.fail("expected a name such as %exit");
  },
  check: STRING,
};

export const SEED: Parameter<number> = {
  syntax: "[SEED]",
  read: (args) => (args.isAtEnd ? 1 : args.number("a seed")),
  check: { wanted: "a seed", fits: (argument): argument is number => Number.isFinite(argument) },
};

export const KEEP_PHIS = flag("keep-phis", "keepPhis");
export const SAFELY = flag("safely", "safe");
export const SHALLOW = flag("shallow", "shallow");

export const EXPAND_OPTIONS: Parameter<ExpandOptions> = {
  syntax: "[in INSTRUCTION] [per-entry]",
  read: (args) => ({
    user: args.flag("in") ? INSTRUCTION.read(args, null) : undefined,
    perEntry: args.flag("per-entry"),
  }),
};

/** Null stands for `erase`. */
export const REPLACEMENT_OR_ERASURE: Parameter<Value | null> = {
  syntax: "(erase | replace with W)",
  read(args, subject) {
    if (args.oneOf(["erase", "replace"]) === "erase") return null;
    args.oneOf(["with"]);
    return OPERAND.read(args, subject);
  },
};

const HANDLE_CLASSES = {
  weak: WeakHandle,
  "weak-tracking": WeakTrackingHandle,
  asserting: AssertingHandle,
  tracking: TrackingHandle,
  poisoning: PoisoningHandle,
};

/** Gives a function that takes the handle, in the place of any other of its name. */
export const NEW_HANDLE: Parameter<(value: Value) => void> = {
  syntax: "NAME KIND",
  read(args) {
    const name = args.word("a name for the handle");
    const Handle = HANDLE_CLASSES[args.oneOf(Object.keys(HANDLE_CLASSES) as (keyof typeof HANDLE_CLASSES)[])];
    return (value) => {
      args.handles.get(name)?.release();
      args.handles.set(name, new Handle(value, name));
    };
  },
};

export const HANDLE: Parameter<ValueHandle> = {
  syntax: "NAME",
  read(args) {
    const name = args.word("the name of a handle");
    const { handles } = args;
    return (
      handles.get(name) ?? args.fail(`no step above holds a handle '${clip(name)}'${suggestion(name, handles.keys())}`)
    );
  },
};
