// What fast-math flags, and the attributes and metadata that act like them, do to a result.

import { FLAG_BITS } from "../../ir/flags";
import type { IrFunction } from "../../ir/global";
import type { Type } from "../../ir/type";
import type { Run } from "../running/run";
import { type Datum, isList, mapScalars, type Scalar, scalarsOf } from "../values/datum";
import { classesOf, FLOAT_CLASSES } from "../values/floats";
import type { Operation, Site } from "./operation";

/** What may be done to floats beyond the flags of one instruction. */
export interface FloatMode {
  /** Any result may be rounded in another way. */
  readonly isLoose: boolean;
  /** A subnormal number may be taken for zero. */
  readonly flushes: boolean;
}

const { nnan, ninf, nsz, reassoc, arcp, contract, afn } = FLAG_BITS;
const REWRITING = reassoc | arcp | contract | afn;
const LOOSE_ATTRIBUTES = ["unsafe", "approx-func", "no-nans", "no-infs", "no-signed-zeros"];
const CAUSE = "fast-math flags";

export function floatModeOf(fn: IrFunction): FloatMode {
  const termsOf = (name: string): readonly string[] => fn.attributes.get(name)?.terms ?? [];
  const modes = ['"denormal-fp-math"', '"denormal-fp-math-f32"', "denormal_fpenv"].flatMap(termsOf);
  return {
    isLoose: LOOSE_ATTRIBUTES.some((name) => termsOf(`"${name}-fp-math"`).includes("true")) || asksForVectorization(fn),
    flushes: modes.some((mode) => !["ieee", "ieee,ieee", "float:"].includes(mode)),
  };
}

/** A hint to vectorize a loop is leave to reorder its sums. */
function asksForVectorization(fn: IrFunction): boolean {
  const hints = fn.blocks().flatMap(({ last }) => last?.attachment("llvm.loop")?.read().operands ?? []);
  return hints.some((hint) => {
    const [name] = hint.kind === "node" ? (hint.node?.read().operands ?? []) : [];
    return name?.kind === "string" && name.text.startsWith("llvm.loop.vectorize.");
  });
}

/**
 * `onlyMoves` is for a `select`, a PHI or a call, whose flags are sure to speak only of the result.
 * The second function gets the exact result wherever it has a choice.
 */
export function withFastMath(operation: Operation, site: Site, mode: FloatMode, onlyMoves: boolean): Operation {
  const { flagBits, type, types } = site;
  const computes = !onlyMoves && site.opcode !== "bitcast" && [type, ...types].some(isFloat);
  const isLoose = (flagBits & REWRITING) !== 0 || (mode.isLoose && computes);
  const flushed = mode.flushes && computes ? FLOAT_CLASSES.sub : 0;
  if ((flagBits & FLAG_BITS.fast) === 0 && !isLoose && flushed === 0) return operation;
  const banned = (flagBits & nnan ? FLOAT_CLASSES.nan : 0) | (flagBits & ninf ? FLOAT_CLASSES.inf : 0);
  const unsigned = flagBits & nsz && site.opcode !== "fcmp" ? FLOAT_CLASSES.zero : 0;
  // Elsewhere the sign of a zero operand shows only in a result of zero.
  const showsSign = site.opcode === "fdiv" || site.opcode === "call";
  const isBanned = (classes: number): boolean => classes !== 0 && (classes & ~banned) === 0;
  const judge = (result: Scalar, scalar: Type, inputs: readonly number[], run: Run): Scalar => {
    if (result === "poison") return result;
    const own = scalar.kind === "float" ? classesOf(result, scalar) : 0;
    if (isBanned(own) || (!onlyMoves && inputs.some(isBanned))) return "poison";
    const taken = inputs.reduce((all, classes) => all | classes, 0);
    if (((own | taken) & flushed) !== 0) return run.unknown("subnormal numbers, which may be flushed");
    const isOpen = isLoose || ((own | taken) & banned) !== 0 || ((own | (showsSign ? taken : 0)) & unsigned) !== 0;
    return isOpen ? run.oneOfSeveral(result, CAUSE) : result;
  };
  return (operands, run) => {
    const inputsAt = (lane: number | null): number[] =>
      operands.flatMap((operand, at) => {
        if (!isFloat(types[at])) return [];
        const isAligned = lane !== null && isList(operand) && operand.length === type.length;
        return scalarsOf(isAligned ? operand[lane] : operand).map((one) => classesOf(one, types[at].scalar));
      });
    const result: Datum = operation(operands, run);
    let lane = 0;
    return mapScalars(result, type, (one, scalar) =>
      judge(one, scalar, inputsAt(type.kind === "vector" ? lane++ : null), run),
    );
  };
}

function isFloat({ scalar }: Type): boolean {
  return scalar.kind === "float";
}
