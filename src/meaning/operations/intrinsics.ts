// The intrinsics whose result follows from their arguments alone.

import type { Opcode } from "../../ir/opcode";
import { I1, type Type } from "../../ir/type";
import { once } from "../../source/once";
import { wordsOf } from "../../source/wording";
import { addressOf, Pointer } from "../memory/region";
import type { Run } from "../running/run";
import { build, type Datum, isList, listOfLength, NOTHING, truth } from "../values/datum";
import { classesOf, exactly, FLOAT_CLASSES, fromFraction, fromNumber, toNumber } from "../values/floats";
import { computationAt, limitsOf, onSignBit, toInteger } from "./computations";
import { type Definite, lanesOf, lanewise, type Operation, onNumbers, type Preparation, type Site } from "./operation";

/** It gets unsigned numbers, or signed ones if its name says so, and its result is cut to the type. */
type OnIntegers = (numbers: bigint[], bits: number) => bigint | number | "poison";

const digitsOf = (value: bigint, bits: number): string => value.toString(2).padStart(bits, "0");
const order: OnIntegers = ([left, right]) => Number(left > right) - Number(left < right);
const least = (numbers: bigint[]): bigint => numbers[Number(numbers[1] < numbers[0])];
const most = (numbers: bigint[]): bigint => numbers[Number(numbers[1] > numbers[0])];

const UNSIGNED: Readonly<Record<string, OnIntegers>> = {
  umin: least,
  umax: most,
  ucmp: order,
  ctpop: ([value]) => value.toString(2).replaceAll("0", "").length,
  ctlz: ([value, isZeroPoison], bits) =>
    value === 0n && isZeroPoison ? "poison" : `${digitsOf(value, bits)}1`.indexOf("1"),
  cttz: ([value, isZeroPoison], bits) =>
    value === 0n && isZeroPoison ? "poison" : bits - 1 - digitsOf(value, bits).lastIndexOf("1"),
  bitreverse: ([value], bits) => reversed(digitsOf(value, bits), 1),
  bswap: ([value], bits) => reversed(digitsOf(value, bits), 8),
  fshl: ([high, low, by], bits) => (((high << BigInt(bits)) | low) << (by % BigInt(bits))) >> BigInt(bits),
  fshr: ([high, low, by], bits) => ((high << BigInt(bits)) | low) >> (by % BigInt(bits)),
};

const SIGNED: Readonly<Record<string, OnIntegers>> = {
  smin: least,
  smax: most,
  scmp: order,
  abs: ([value, isLeastPoison], bits) =>
    isLeastPoison && value === limitsOf(bits, true)[0] ? "poison" : value < 0n ? -value : value,
};

/** Each has a form that saturates, or one that reports an overflow, for signed and for unsigned numbers. */
const EXACT: Readonly<Record<string, (left: bigint, right: bigint, bits: number) => bigint | "poison">> = {
  add: (left, right) => left + right,
  sub: (left, right) => left - right,
  mul: (left, right) => left * right,
  shl: (left, right, bits) => (right < 0n || right >= bits ? "poison" : left << right),
};

const roundToEven = (value: number): number =>
  Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
const ON_FLOATS: Readonly<Record<string, (...numbers: number[]) => number>> = {
  sqrt: Math.sqrt,
  floor: Math.floor,
  ceil: Math.ceil,
  trunc: Math.trunc,
  round: (value) => Math.sign(value) * Math.round(Math.abs(value)),
  roundeven: roundToEven,
  rint: roundToEven,
  nearbyint: roundToEven,
  minimum: Math.min,
  maximum: Math.max,
};

/** By the last word of `vector.reduce.WORD`: the opcode or the intrinsic that joins two lanes. */
const REDUCTIONS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(wordsOf("add mul and or xor smax smin umax umin fadd fmul").map((name) => [name, name])),
  ...{ fmax: "maxnum", fmin: "minnum", fmaximum: "maximum", fminimum: "minimum" },
};

/** The C library of the target computes these, or the optimizer answers as well as it can. */
const UNSPECIFIED = `sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 exp10 log log2 log10 pow powi canonicalize
  objectsize is.constant`;

export const pureIntrinsics: () => ReadonlyMap<string, Preparation> = once(() => {
  const table = new Map<string, Preparation>(Object.entries(SINGLE_INTRINSICS));
  const add = <Row>(
    rows: Readonly<Record<string, Row>>,
    name: (key: string) => string,
    prepare: (site: Site, row: Row) => Operation,
  ): void => {
    for (const [key, row] of Object.entries(rows)) table.set(name(key), (site) => prepare(site, row));
  };
  add(UNSIGNED, String, (site, compute) => onIntegers(site, false, compute));
  add(SIGNED, String, (site, compute) => onIntegers(site, true, compute));
  for (const [letter, isSigned] of [
    ["s", true],
    ["u", false],
  ] as const) {
    add(
      EXACT,
      (name) => `${letter}${name}.sat`,
      (site, exact) => saturating(site, isSigned, exact),
    );
    add(
      EXACT,
      (name) => `${letter}${name}.with.overflow`,
      (site, exact) => withOverflow(site, isSigned, exact),
    );
    table.set(`fpto${letter}i.sat`, (site) => toInteger(site, isSigned, (nearest) => nearest));
  }
  add(ON_FLOATS, String, (site, compute) => onNumbers(site, (numbers) => compute(...numbers)));
  add({ minnum: Math.min, maxnum: Math.max, minimumnum: Math.min, maximumnum: Math.max }, String, ignoringNaN);
  add(REDUCTIONS, (name) => `vector.reduce.${name}`, reduction);
  for (const name of wordsOf(UNSPECIFIED))
    table.set(
      name,
      ({ type }) =>
        (_, run) =>
          build(type, () => run.unknown(`the result of llvm.${name}`)),
    );
  for (const name of wordsOf("expect expect.with.probability ssa.copy threadlocal.address"))
    table.set(
      name,
      () =>
        ([value]) =>
          value,
    );
  for (const name of wordsOf("donothing sideeffect pseudoprobe prefetch fake.use"))
    table.set(name, () => () => NOTHING);
  return table;
});

const SINGLE_INTRINSICS: Readonly<Record<string, Preparation>> = {
  fabs: (site) => onSignBit(site, (bits, sign) => bits & ~sign),
  copysign: (site) => onSignBit(site, (bits, sign, other) => (bits & ~sign) | (other & sign)),
  fma: (site) => onNumbers(site, (numbers) => fused(numbers, site.type.scalar)),
  fmuladd: (site) =>
    onNumbers(site, (numbers, run) => {
      const { scalar } = site.type;
      const [whole, product] = [fused(numbers, scalar), toNumber(fromNumber(numbers[0] * numbers[1], scalar), scalar)];
      return whole === fromNumber(product + numbers[2], scalar)
        ? whole
        : run.oneOfSeveral(whole, "a sum that may be fused");
    }),
  "is.fpclass": (site) =>
    lanewise<bigint | "nan">(site, ([value, mask], run) => {
      const classes = classesOf(value, site.types[0].scalar);
      const tested = classes & Number(mask);
      return tested === 0 || tested === classes ? truth(tested !== 0) : run.unknown("the class of a float");
    }),
  ptrmask: (site) =>
    lanewise<Definite>(site, (lanes, run) => {
      const [pointer, mask] = lanes as [Pointer, bigint];
      const address = addressOf(pointer);
      if (address === null) return run.unknown("an address that the compiler chooses");
      const offset = BigInt.asIntN(site.types[1].scalar.bits, pointer.offset + (address & mask) - address);
      return new Pointer(pointer.region, offset, pointer.tag);
    }),
  "vector.reverse":
    () =>
    ([vector]) =>
      lanesOf(vector).toReversed(),
  "vector.extract":
    ({ type }) =>
    ([vector, start]) =>
      lanesOf(vector).slice(Number(start), Number(start) + type.length),
  "vector.insert":
    () =>
    ([vector, part, start]) =>
      lanesOf(vector).toSpliced(Number(start), lanesOf(part).length, ...lanesOf(part)),
  "vector.interleave2":
    ({ type }) =>
    (halves) =>
      listOfLength(type.length, (lane) => lanesOf(halves[lane % 2])[lane >> 1]),
  "vector.deinterleave2":
    () =>
    ([vector]) =>
      [0, 1].map((half) => lanesOf(vector).filter((_, lane) => lane % 2 === half)),
  "get.active.lane.mask": ({ type, types }) => {
    const isActive = onIntegers({ type: I1, types: [...types, types[0]] }, false, ([base, count, lane]) =>
      Number(base + lane < count),
    );
    return (operands, run) => listOfLength(type.length, (lane) => isActive([...operands, BigInt(lane)], run));
  },
};

function onIntegers(site: Pick<Site, "type" | "types">, isSigned: boolean, compute: OnIntegers): Operation {
  const { bits } = site.types[0].scalar;
  return lanewise(site, (lanes) => {
    const result = compute(isSigned ? lanes : lanes.map((lane) => BigInt.asUintN(bits, lane)), bits);
    return result === "poison" ? result : BigInt.asIntN(site.type.scalar.bits, BigInt(result));
  });
}

function reversed(digits: string, size: number): bigint {
  const groups = listOfLength(digits.length / size, (at) => digits.slice(at * size, (at + 1) * size));
  return BigInt(`0b${groups.reverse().join("")}`);
}

function saturating(site: Site, isSigned: boolean, exact: (typeof EXACT)[string]): Operation {
  const [low, high] = limitsOf(site.type.scalar.bits, isSigned);
  return onIntegers(site, isSigned, ([left, right], bits) => {
    const result = exact(left, right, bits);
    return result === "poison" ? result : most([low, least([result, high])]);
  });
}

function withOverflow({ type, types }: Site, isSigned: boolean, exact: (typeof EXACT)[string]): Operation {
  const [low, high] = limitsOf(types[0].scalar.bits, isSigned);
  const value = onIntegers({ type: type.memberAt(0), types }, isSigned, ([left, right], bits) =>
    exact(left, right, bits),
  );
  const overflows = onIntegers({ type: type.memberAt(1), types }, isSigned, ([left, right], bits) => {
    const result = exact(left, right, bits) as bigint;
    return Number(result < low || result > high);
  });
  return (operands, run) => [value(operands, run), overflows(operands, run)];
}

/** The releases of LLVM disagree on a signalling NaN, and on two zeros of different signs. */
function ignoringNaN(site: Site, pick: (left: number, right: number) => number): Operation {
  return onNumbers(site, ([left, right], run, lanes) => {
    const isSignalling = lanes.some((lane) => classesOf(lane, site.type.scalar) === FLOAT_CLASSES.snan);
    if (isSignalling || (left === right && !Object.is(left, right)))
      return run.unknown("the choice between two zeros or NaNs");
    return Number.isNaN(left) ? right : Number.isNaN(right) ? left : pick(left, right);
  });
}

/** The product of two floats and the sum with a third, rounded once. */
function fused(numbers: readonly number[], type: Type): bigint | "nan" {
  const [left, right, addend] = numbers;
  if (!Number.isFinite(left) || !Number.isFinite(right) || left === 0 || right === 0)
    return fromNumber(left * right + addend, type);
  if (!Number.isFinite(addend)) return fromNumber(addend, type);
  const [[a, b], [c, d], [e, f]] = numbers.map((number) => {
    const value = exactly(fromNumber(number, type) as bigint, type);
    return value.kind === "finite"
      ? [value.isNegative ? -value.numerator : value.numerator, value.denominator]
      : [0n, 1n];
  });
  return fromFraction(a * c * f + e * b * d, b * d * f, type);
}

/** A start value, if there is one, comes before the vector. */
function reduction(site: Site, name: string): Operation {
  const pair = { ...site, flagBits: 0, types: [site.type, site.type] };
  const join = pureIntrinsics().get(name)?.(pair) ?? computationAt({ ...pair, opcode: name as Opcode });
  return (operands, run: Run) =>
    operands
      .flatMap((operand) => (isList(operand) ? operand : [operand]))
      .reduce((sum: Datum, lane) => join([sum, lane], run));
}
