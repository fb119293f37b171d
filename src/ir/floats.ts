import type { Type } from "./type";

/** A floating-point value, apart from any format. A NaN's `payload` is its fraction, aligned to `PAYLOAD_BITS`. */
export type FloatValue = { readonly isNegative: boolean } & (
  | { readonly kind: "finite"; readonly numerator: bigint; readonly denominator: bigint }
  | { readonly kind: "infinite" }
  | { readonly kind: "nan"; readonly payload: bigint }
);

/** An IEEE 754 layout. x86's alone stores the leading one. */
export interface FloatFormat {
  readonly exponentBits: bigint;
  readonly fractionBits: bigint;
  readonly storesLeadingOne?: boolean;
}

export const PAYLOAD_BITS = 112n;
export const DOUBLE: FloatFormat = { exponentBits: 11n, fractionBits: 52n };

/** `ppc_fp128` is a pair of doubles, whose sum it stands for. */
const FORMATS: Readonly<Record<string, FloatFormat>> = {
  half: { exponentBits: 5n, fractionBits: 10n },
  bfloat: { exponentBits: 8n, fractionBits: 7n },
  float: { exponentBits: 8n, fractionBits: 23n },
  double: DOUBLE,
  x86_fp80: { exponentBits: 15n, fractionBits: 63n, storesLeadingOne: true },
  fp128: { exponentBits: 15n, fractionBits: 112n },
  ppc_fp128: DOUBLE,
};

/** The type that each letter after `0x` stands for. With no letter, the digits are a double's. */
export const HEX_LETTERS: Readonly<Record<string, string>> = {
  H: "half",
  R: "bfloat",
  K: "x86_fp80",
  L: "fp128",
  M: "ppc_fp128",
};

const view = new DataView(new ArrayBuffer(8));

export function bitsOfDouble(value: number): bigint {
  view.setFloat64(0, value);
  return view.getBigUint64(0);
}

export function formatOf(typeName: string): FloatFormat {
  return FORMATS[typeName];
}

/** The spelling that every release reads back to the same bits. */
export function spellFloat(type: Type, bits: bigint): string {
  const name = String(type);
  const hex = (value: bigint, width: number): string =>
    value
      .toString(16)
      .toUpperCase()
      .padStart(width / 4, "0");
  if (name === "double") return `0x${hex(bits, 64)}`;
  if (name === "float") return `0x${hex(encode(decode(bits, FORMATS.float), DOUBLE), 64)}`;
  const letter = Object.keys(HEX_LETTERS).find((key) => HEX_LETTERS[key] === name);
  // The low half comes first.
  return `0x${letter}${type.bits === 128 ? hex(BigInt.asUintN(64, bits), 64) + hex(bits >> 64n, 64) : hex(bits, type.bits)}`;
}

/** The bits of the value of a type that is nearest to `value`. */
export function roundTo(value: FloatValue, typeName: string): bigint {
  const bits = encode(value, FORMATS[typeName]);
  if (typeName !== "ppc_fp128") return bits;
  const first = decode(bits, DOUBLE);
  if (value.kind !== "finite" || first.kind !== "finite") return bits;
  const rest = value.numerator * first.denominator - first.numerator * value.denominator;
  const isNegative = rest !== 0n && value.isNegative !== rest < 0n;
  const denominator = value.denominator * first.denominator;
  return (
    bits | (encode({ kind: "finite", isNegative, numerator: rest < 0n ? -rest : rest, denominator }, DOUBLE) << 64n)
  );
}

export function decode(bits: bigint, format: FloatFormat): FloatValue {
  const { fractionBits } = format;
  const { exponentShift, maxExponent, bias } = layoutOf(format);
  const isNegative = ((bits >> (exponentShift + format.exponentBits)) & 1n) === 1n;
  const exponent = (bits >> exponentShift) & maxExponent;
  const fraction = bits & ((1n << fractionBits) - 1n);
  if (exponent === maxExponent) {
    return fraction === 0n
      ? { kind: "infinite", isNegative }
      : { kind: "nan", isNegative, payload: fraction << (PAYLOAD_BITS - fractionBits) };
  }
  const significand = exponent === 0n ? fraction : fraction | (1n << fractionBits);
  return { kind: "finite", isNegative, ...scaled(significand, 1n, (exponent || 1n) - bias - fractionBits) };
}

/** The fraction times two to the power. */
export function scaled(
  numerator: bigint,
  denominator: bigint,
  power: bigint,
): { numerator: bigint; denominator: bigint } {
  return power < 0n
    ? { numerator, denominator: denominator << -power }
    : { numerator: numerator << power, denominator };
}

/** Rounds to the nearest value, and a tie to the even one. */
function encode(value: FloatValue, format: FloatFormat): bigint {
  const { fractionBits } = format;
  const { exponentShift, maxExponent, bias } = layoutOf(format);
  const one = 1n << fractionBits;
  const pack = (exponent: bigint, significand: bigint): bigint =>
    (((BigInt(value.isNegative) << format.exponentBits) | exponent) << exponentShift) |
    (significand & ((1n << exponentShift) - 1n));
  if (value.kind === "infinite") return pack(maxExponent, one);
  if (value.kind === "nan")
    return pack(maxExponent, one | (value.payload >> (PAYLOAD_BITS - fractionBits) || one >> 1n));
  if (value.numerator === 0n) return pack(0n, 0n);
  const magnitude = floorLog2(value.numerator, value.denominator);
  let exponent = magnitude + bias < 1n ? 1n : magnitude + bias;
  const { numerator, denominator } = scaled(value.numerator, value.denominator, fractionBits + bias - exponent);
  let significand = numerator / denominator;
  const twiceRest = 2n * (numerator % denominator);
  if (twiceRest > denominator || (twiceRest === denominator && significand % 2n === 1n)) significand++;
  if (significand === 2n * one) [significand, exponent] = [one, exponent + 1n];
  return exponent >= maxExponent ? pack(maxExponent, one) : pack(significand < one ? 0n : exponent, significand);
}

function layoutOf({
  exponentBits,
  fractionBits,
  storesLeadingOne,
}: FloatFormat): Record<"exponentShift" | "maxExponent" | "bias", bigint> {
  const maxExponent = (1n << exponentBits) - 1n;
  return { exponentShift: storesLeadingOne ? fractionBits + 1n : fractionBits, maxExponent, bias: maxExponent >> 1n };
}

function floorLog2(top: bigint, bottom: bigint): bigint {
  const estimate = BigInt(top.toString(2).length - bottom.toString(2).length);
  const { numerator, denominator } = scaled(top, bottom, -estimate);
  return numerator < denominator ? estimate - 1n : estimate;
}
