// The instructions whose result follows from their operands alone.

import { FLAG_BITS } from "../../ir/flags";
import { compareIntegers, computeInteger, resizeInteger } from "../../ir/integers";
import type { Predicate } from "../../ir/keywords";
import { Form, type Opcode, operationOf } from "../../ir/opcode";
import type { Type } from "../../ir/type";
import type { Run } from "../running/run";
import { regroup } from "../values/bits";
import { build, type Datum, FALSE, laneOf, listOfLength, mapScalars, type Scalar, truth } from "../values/datum";
import { fitsDouble, fromFraction, signBitOf } from "../values/floats";
import { notEvaluated, undefinedBehaviour } from "../values/stop";
import { ADDRESS_OPERATIONS, comparePointers } from "./addresses";
import { constantOf } from "./constants";
import { inEachLane, lanesOf, lanewise, type Operation, onNumbers, type Preparation, type Site } from "./operation";

const DIVISIONS: readonly string[] = ["udiv", "sdiv", "urem", "srem"];

const FLOAT_ARITHMETIC: Readonly<Record<string, (numbers: number[]) => number>> = {
  fadd: ([left, right]) => left + right,
  fsub: ([left, right]) => left - right,
  fmul: ([left, right]) => left * right,
  fdiv: ([left, right]) => left / right,
  frem: ([left, right]) => left % right,
};

/** By what follows the `o` or `u` of a predicate. */
const FLOAT_TESTS: Readonly<Record<string, (left: number, right: number) => boolean>> = {
  eq: (left, right) => left === right,
  ne: (left, right) => left !== right,
  lt: (left, right) => left < right,
  gt: (left, right) => left > right,
  le: (left, right) => left <= right,
  ge: (left, right) => left >= right,
  rd: () => true,
  no: () => false,
};

const COMPUTATIONS: Partial<Record<Opcode, Preparation>> = {
  fneg: (site) => onSignBit(site, (bits, sign) => bits ^ sign),
  icmp: (site) => (site.types[0].scalar.kind === "pointer" ? comparePointers(site) : integerComparison(site)),
  fcmp: floatComparison,
  trunc: resizing,
  zext: resizing,
  sext: resizing,
  fptrunc: floatResizing,
  fpext: floatResizing,
  fptoui: (site) => toInteger(site, false, () => "poison"),
  fptosi: (site) => toInteger(site, true, () => "poison"),
  uitofp: (site) => toFloat(site, BigInt.asUintN),
  sitofp: (site) => toFloat(site, BigInt.asIntN),
  bitcast,
  select,
  freeze:
    ({ type }) =>
    ([datum], run) =>
      mapScalars(datum, type, (lane, scalar) => (lane === "poison" || lane === "undef" ? run.choose(scalar) : lane)),
  extractelement: (site) => atLane(site, 1, ([vector], lane) => laneOf(vector, lane)),
  insertelement: (site) => atLane(site, 2, ([vector, value], lane) => lanesOf(vector).with(lane, value as Scalar)),
  shufflevector,
  extractvalue:
    ({ indices }) =>
    ([aggregate]) =>
      indices.reduce((part: Datum, index) => (part as Datum[])[index], aggregate),
  insertvalue:
    ({ indices }) =>
    ([aggregate, value]) =>
      withMember(aggregate, indices, value),
};

export function computationAt(site: Site): Operation {
  const { opcode } = site;
  const { form } = operationOf(opcode);
  if (form === Form.IntegerBinary) return DIVISIONS.includes(opcode) ? division(site) : integerArithmetic(site);
  if (form === Form.FloatBinary) return onNumbers(site, FLOAT_ARITHMETIC[opcode]);
  return (COMPUTATIONS[opcode] ?? ADDRESS_OPERATIONS[opcode] ?? notEvaluated(opcode))(site);
}

function integerArithmetic(site: Site): Operation {
  const { opcode, flagBits } = site;
  const { bits } = site.type.scalar;
  return lanewise(site, ([left, right]) => {
    const result = computeInteger(opcode, flagBits, bits, left, right);
    return result === "undefined-behaviour" ? undefinedBehaviour("a division that overflows") : result;
  });
}

function division(site: Site): Operation {
  const { scalar } = site.type;
  const divide = integerArithmetic({ ...site, type: scalar });
  return inEachLane(site, (lanes, run) => {
    const [dividend, divisor] = lanes;
    if (divisor === "unknown") run.dependsOnUnknown("a divisor");
    if (typeof divisor !== "bigint" || divisor === 0n) undefinedBehaviour(`a division by ${divisor}`);
    if (typeof dividend !== "bigint" && divisor === -1n && site.opcode[0] === "s") run.doubt("a division may overflow");
    return divide(lanes, run) as Scalar;
  });
}

function integerComparison(site: Site): Operation {
  const { predicate, flagBits, types } = site;
  const { bits } = types[0].scalar;
  return lanewise(
    site,
    ([left, right]) => compareIntegers(predicate as Predicate, flagBits, bits, left, right) as Scalar,
  );
}

function floatComparison(site: Site): Operation {
  const predicate = site.predicate as Predicate;
  if (predicate === "true" || predicate === "false") return lanewise(site, () => truth(predicate === "true"));
  const test = FLOAT_TESTS[predicate.slice(1)];
  return onNumbers(site, ([left, right]) =>
    truth(Number.isNaN(left) || Number.isNaN(right) ? predicate[0] === "u" : test(left, right)),
  );
}

function resizing(site: Site): Operation {
  const { opcode, flagBits, types, type } = site;
  return lanewise(
    site,
    ([value]) => resizeInteger(opcode, flagBits, types[0].scalar.bits, type.scalar.bits, value) as Scalar,
  );
}

function floatResizing(site: Site): Operation {
  const to = site.type.scalar;
  return onNumbers(site, ([value], run) => (fitsDouble(to) ? value : run.unknown(`arithmetic on ${to}`)));
}

/** For what changes only the sign of a float, and so keeps the rest of a NaN. */
export function onSignBit(site: Site, compute: (bits: bigint, sign: bigint, other: bigint) => bigint): Operation {
  const { scalar } = site.type;
  const sign = signBitOf(scalar);
  return lanewise<bigint | "nan">(site, ([value, other = 0n], run) => {
    if (!fitsDouble(scalar)) return run.unknown(`arithmetic on ${scalar}`);
    if (value === "nan") return value;
    return other === "nan" ? run.unknown("the sign of a NaN") : compute(value, sign, other);
  });
}

/** `outside` gives the result for a float that does not fit, from the nearest integer that does. */
export function toInteger(site: Site, isSigned: boolean, outside: (nearest: bigint) => Scalar): Operation {
  const { bits } = site.type.scalar;
  const [least, most] = limitsOf(bits, isSigned);
  return onNumbers(site, ([value]) => {
    if (Number.isNaN(value)) return outside(0n);
    const whole = Math.trunc(value);
    if (whole < least || whole > most) return outside(BigInt.asIntN(bits, whole < least ? least : most));
    return BigInt.asIntN(bits, BigInt(whole));
  });
}

export function limitsOf(bits: number, isSigned: boolean): [least: bigint, most: bigint] {
  const count = 1n << BigInt(bits);
  return isSigned ? [-count / 2n, count / 2n - 1n] : [0n, count - 1n];
}

function toFloat(site: Site, read: typeof BigInt.asIntN): Operation {
  const [from, to] = [site.types[0].scalar, site.type.scalar];
  return lanewise(site, ([value], run) => {
    if ((site.flagBits & FLAG_BITS.nneg) !== 0 && value < 0n) return "poison";
    return fitsDouble(to) ? fromFraction(read(from.bits, value), 1n, to) : run.unknown(`arithmetic on ${to}`);
  });
}

function bitcast({ type, types: [from] }: Site): Operation {
  if (from.scalar.kind !== "pointer" && [from, type].some(({ scalar }) => String(scalar) === "ppc_fp128"))
    notEvaluated("the bits of ppc_fp128");
  return ([datum], run) => {
    const lanes =
      from.scalar === type.scalar ? lanesOf(datum) : regroup(run, lanesOf(datum), from.scalar.bits, type.scalar);
    return type.kind === "vector" ? lanes : lanes[0];
  };
}

function select(site: Site): Operation {
  const [condition] = site.types;
  const pick = (type: Type, [test, first, second]: readonly Datum[], run: Run): Datum => {
    const chosen = test === "undef" ? run.choose(condition.scalar) : (test as Scalar);
    if (typeof chosen !== "bigint") return build(type, () => chosen);
    return chosen === FALSE ? second : first;
  };
  if (condition.kind !== "vector") return (operands, run) => pick(site.type, operands, run);
  return inEachLane(site, (lanes, run) => pick(site.type.scalar, lanes, run) as Scalar);
}

/** For an operation on the lane that one of its operands names. */
function atLane(
  { type, types }: Site,
  at: number,
  compute: (operands: readonly Datum[], lane: number) => Datum,
): Operation {
  return (operands, run) => {
    const index = operands[at] === "undef" ? run.choose(types[at]) : (operands[at] as Scalar);
    if (typeof index !== "bigint") return build(type, () => index);
    const lane = BigInt.asUintN(types[at].bits, index);
    return lane < types[0].length ? compute(operands, Number(lane)) : build(type, () => "poison");
  };
}

function shufflevector({ type, types: [{ length }], mask }: Site): Operation {
  return ([first, second], run) => {
    const picks = mask === null ? notEvaluated("a shuffle with no mask") : constantOf(mask, run);
    return listOfLength(type.length, (lane) => {
      const pick = laneOf(picks, lane);
      // An `undef` in the mask gave `undef` before LLVM 17, and gives poison since.
      if (typeof pick !== "bigint") return pick === "undef" && !run.isFirst ? "undef" : "poison";
      return pick < length ? laneOf(first, Number(pick)) : laneOf(second, Number(pick) - length);
    });
  };
}

function withMember(aggregate: Datum, [index, ...rest]: readonly number[], value: Datum): Datum {
  if (index === undefined) return value;
  const members = aggregate as readonly Datum[];
  return members.with(index, withMember(members[index], rest, value));
}
