// The arithmetic of LLVM's integers, of any width. A value is a signed bigint, as in `Constant.integer`.

import { FLAG_BITS } from "./flags";
import type { Predicate } from "./keywords";

/** `undefined-behaviour` is what a division by zero, or of the least number by -1, has. */
export type IntegerResult = bigint | "poison" | "undefined-behaviour";

const { nsw: NSW, nuw: NUW, exact: EXACT, disjoint: DISJOINT, nneg: NNEG, samesign: SAME_SIGN } = FLAG_BITS;

type Operation = (left: bigint, right: bigint, bits: number, flags: number) => IntegerResult;

const signed = BigInt.asIntN;
const unsigned = BigInt.asUintN;

function wrapping(compute: (left: bigint, right: bigint) => bigint): Operation {
  return (left, right, bits, flags) => {
    const exact = compute(left, right);
    const result = signed(bits, exact);
    if ((flags & NSW) !== 0 && result !== exact) return "poison";
    if ((flags & NUW) === 0) return result;
    return compute(unsigned(bits, left), unsigned(bits, right)) === unsigned(bits, result) ? result : "poison";
  };
}

function dividing(read: typeof signed, isRemainder: boolean): Operation {
  return (left, right, bits, flags) => {
    const [dividend, divisor] = [read(bits, left), read(bits, right)];
    if (divisor === 0n || read(bits, dividend / divisor) !== dividend / divisor) return "undefined-behaviour";
    if ((flags & EXACT) !== 0 && dividend % divisor !== 0n) return "poison";
    return signed(bits, isRemainder ? dividend % divisor : dividend / divisor);
  };
}

function shifting(shift: Operation): Operation {
  return (left, right, bits, flags) =>
    unsigned(bits, right) >= bits ? "poison" : shift(left, unsigned(bits, right), bits, flags);
}

function shiftingRight(read: typeof signed): Operation {
  return shifting((left, by, bits, flags) =>
    (flags & EXACT) !== 0 && unsigned(Number(by), left) !== 0n ? "poison" : signed(bits, read(bits, left) >> by),
  );
}

const OPERATIONS: Readonly<Record<string, Operation>> = {
  add: wrapping((left, right) => left + right),
  sub: wrapping((left, right) => left - right),
  mul: wrapping((left, right) => left * right),
  shl: shifting(wrapping((left, by) => left << by)),
  lshr: shiftingRight(unsigned),
  ashr: shiftingRight(signed),
  udiv: dividing(unsigned, false),
  sdiv: dividing(signed, false),
  urem: dividing(unsigned, true),
  srem: dividing(signed, true),
  and: (left, right) => left & right,
  or: (left, right, _, flags) => ((flags & DISJOINT) !== 0 && (left & right) !== 0n ? "poison" : left | right),
  xor: (left, right) => left ^ right,
};

/** `opcode` has the form `IntegerBinary`, and `flags` are its bits. */
export function computeInteger(
  opcode: string,
  flags: number,
  bits: number,
  left: bigint,
  right: bigint,
): IntegerResult {
  return OPERATIONS[opcode](left, right, bits, flags);
}

/** `opcode` is `trunc`, `zext` or `sext`. */
export function resizeInteger(opcode: string, flags: number, from: number, to: number, value: bigint): IntegerResult {
  if (opcode === "sext") return value;
  if (opcode === "zext") return (flags & NNEG) !== 0 && value < 0n ? "poison" : unsigned(from, value);
  const result = signed(to, value);
  const losesSigned = (flags & NSW) !== 0 && result !== value;
  return losesSigned || ((flags & NUW) !== 0 && unsigned(to, value) !== unsigned(from, value)) ? "poison" : result;
}

/** The result is an `i1`, in which true is -1. */
export function compareIntegers(
  predicate: Predicate,
  flags: number,
  bits: number,
  left: bigint,
  right: bigint,
): IntegerResult {
  if ((flags & SAME_SIGN) !== 0 && left < 0n !== right < 0n) return "poison";
  const read = predicate[0] === "u" ? unsigned : signed;
  const [first, second] = [read(bits, left), read(bits, right)];
  if (first === second) return predicate === "eq" || (predicate !== "ne" && predicate[2] === "e") ? -1n : 0n;
  return predicate === "ne" || predicate[1] === (first < second ? "l" : "g") ? -1n : 0n;
}
