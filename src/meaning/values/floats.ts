// Floats as JavaScript's numbers. A double has more than twice the digits of each narrower type, so to compute in it
// and then round gives the same sum, product, quotient and root as to compute in that type.

import { bitsOfDouble, DOUBLE, decode, type FloatValue, formatOf, roundTo } from "../../ir/floats";
import type { Type } from "../../ir/type";
import type { Scalar } from "./datum";

/** The classes of `nofpclass` and `llvm.is.fpclass`, one bit each. */
export const FLOAT_CLASSES: Readonly<Record<string, number>> = {
  ...{ snan: 1, qnan: 2, ninf: 4, nnorm: 8, nsub: 16, nzero: 32, pzero: 64, psub: 128, pnorm: 256, pinf: 512 },
  ...{ nan: 3, inf: 516, norm: 264, sub: 144, zero: 96, all: 1023 },
};

const view = new DataView(new ArrayBuffer(8));

/** Whether a number holds every value of the type. Wider floats are only moved, and not computed with. */
export function fitsDouble(type: Type): boolean {
  return type.bits <= 64;
}

export function toNumber(float: bigint | "nan", type: Type): number {
  if (float === "nan") return Number.NaN;
  if (type.bits === 32) {
    view.setUint32(0, Number(float));
    return view.getFloat32(0);
  }
  view.setBigUint64(0, type.bits === 64 ? float : roundTo(exactly(float, type), "double"));
  return view.getFloat64(0);
}

export function fromNumber(value: number, type: Type): bigint | "nan" {
  if (Number.isNaN(value)) return "nan";
  if (type.bits === 32) {
    view.setFloat32(0, value);
    return BigInt(view.getUint32(0));
  }
  const bits = bitsOfDouble(value);
  return type.bits === 64 ? bits : roundTo(decode(bits, DOUBLE), String(type));
}

export function exactly(float: bigint, type: Type): FloatValue {
  return decode(float, formatOf(String(type)));
}

/** The float that is nearest to a fraction. Zero is positive. */
export function fromFraction(numerator: bigint, denominator: bigint, type: Type): bigint {
  const isNegative = numerator < 0n;
  return roundTo(
    { kind: "finite", isNegative, numerator: isNegative ? -numerator : numerator, denominator },
    String(type),
  );
}

export function signBitOf({ bits }: Type): bigint {
  return 1n << BigInt(bits - 1);
}

/** The classes that a scalar may be in: just one for a known float, and none for poison. */
export function classesOf(scalar: Scalar, type: Type): number {
  const { nan, all, snan, qnan, ninf, pinf, nzero, pzero, nsub, psub, nnorm, pnorm } = FLOAT_CLASSES;
  if (typeof scalar !== "bigint") return scalar === "nan" ? nan : scalar === "poison" ? 0 : all;
  if (!fitsDouble(type)) return all;
  const { exponentBits, fractionBits } = formatOf(String(type));
  const isNegative = scalar >= signBitOf(type);
  const exponent = BigInt.asUintN(Number(exponentBits), scalar >> fractionBits);
  const fraction = BigInt.asUintN(Number(fractionBits), scalar);
  if (exponent === 0n) return fraction === 0n ? (isNegative ? nzero : pzero) : isNegative ? nsub : psub;
  if (exponent + 1n < 1n << exponentBits) return isNegative ? nnorm : pnorm;
  if (fraction === 0n) return isNegative ? ninf : pinf;
  return fraction >> (fractionBits - 1n) === 0n ? snan : qnan;
}

export function isNotANumber(scalar: Scalar, type: Type): boolean {
  if (type.kind !== "float") return false;
  return scalar === "nan" || (typeof scalar === "bigint" && exactly(scalar, type).kind === "nan");
}

/** The widest types have bit patterns that LLVM reads as others. */
export function isIrregular(scalar: Scalar, type: Type): boolean {
  if (type.kind !== "float" || typeof scalar !== "bigint" || fitsDouble(type)) return false;
  return roundTo(exactly(scalar, type), String(type)) !== scalar;
}
