import type { Known } from "../../analysis/known/known";
import { Constant } from "../../ir/constant";
import type { Instruction } from "../../ir/instruction";
import { computeInteger } from "../../ir/integers";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import type { CheckId } from "../../source/fault";
import { clip } from "../../source/wording";
import type { Context } from "../context";
import type { Rule } from "../rule";
import { mayHappenWith, storeNotes } from "./guards";

const example = (type: string): string => `define ${type} @f(${type} %x) {
  %high = shl ${type} %x, 32
  ret ${type} %high
}`;

export const invalidArithmetic: Rule = {
  name: "invalid-arithmetic",
  summary: "A division is by zero or overflows, a shift is by the width or more, or a vector has no such lane.",
  why: "Such a division is undefined and the others give poison, so the optimizer may delete the code that depends on them.",
  broken: { ir: example("i32") },
  mended: { ir: example("i64") },
  on: {
    body({ partialOperations }, context) {
      for (let index = 0; index < partialOperations.length; index++) check(partialOperations[index], context);
    },
  },
};

/** These may drop poison, as when a front end computes both sides and then chooses. */
const DISCARDING: readonly string[] = ["select", "phi", "freeze"];
const UNDEFINED = "this is undefined, and mostly kills the program";
const POISON = "this gives poison";

function check(operation: Instruction, context: Context): void {
  const { opcode, type, operands } = operation;
  const { known } = context.facts;
  const use = operands[operands.length - 1];
  const numbers = lanesOf(use.value, known);
  const isDivision = opcode.endsWith("div") || opcode.endsWith("rem");
  if (isDivision && use.value instanceof Constant && use.value.form === "undef")
    report(
      "zero-divisor",
      use,
      `this ${opcode} divides by undef, which may be zero`,
      UNDEFINED,
      "give the divisor a value",
      context,
    );
  if (numbers.length === 0) return;
  const { bits } = type.scalar;
  if (operation.operation.form !== Form.IntegerBinary) {
    const vector = operation.operand(0)?.type;
    const lane = BigInt.asUintN(use.value?.type.bits ?? 0, numbers[0]);
    if (vector?.isScalable === false && lane >= vector.length && isNeeded(operation))
      report(
        "missing-lane",
        use,
        `${clip(String(vector))} has no lane ${lane}`,
        POISON,
        "lanes are counted from 0",
        context,
      );
  } else if (isDivision) {
    const dividend = numbers[0] === -1n ? known.integerOf(operation.operand(0)) : null;
    if (numbers.includes(0n))
      report("zero-divisor", use, `this ${opcode} divides by zero`, UNDEFINED, "test the divisor first", context);
    else if (dividend !== null && computeInteger(opcode, 0, bits, dividend, -1n) === "undefined-behaviour")
      report(
        "division-overflow",
        use,
        `this ${opcode} divides the least ${type} by -1`,
        UNDEFINED,
        "divide in a wider type",
        context,
      );
  } else if (numbers.every((by) => BigInt.asUintN(bits, by) >= bits) && isNeeded(operation)) {
    const message = `this ${opcode} shifts ${bits} bits by ${BigInt.asUintN(bits, numbers[0])}`;
    report("wide-shift", use, message, POISON, `widen the value first, or keep the amount below ${bits}`, context);
  }
}

/** The numbers in an integer or a vector. None if they are not known. */
function lanesOf(value: Value | null, known: Known): bigint[] {
  if (value?.type.kind !== "vector") {
    const number = known.integerOf(value);
    return number === null ? [] : [number];
  }
  if (!(value instanceof Constant)) return [];
  return value.isZero ? [0n] : value.elements.map(({ integer }) => integer);
}

function isNeeded(operation: Instruction): boolean {
  return operation.uses().some(({ instruction }) => !DISCARDING.includes(instruction.opcode));
}

function report(check: CheckId, use: Use, message: string, label: string, help: string, context: Context): void {
  const { facts } = context;
  if (mayHappenWith(use.value, use.instruction, facts))
    context.report(check, use, message, { label, help, related: storeNotes(use.value, facts) });
}
