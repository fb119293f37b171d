// The values of the number tokens that do not fit the lexer's `number`.

import {
  bitsOfDouble,
  DOUBLE,
  decode,
  type FloatValue,
  formatOf,
  HEX_LETTERS,
  PAYLOAD_BITS,
  roundTo,
  scaled,
} from "../../ir/floats";
import type { Type } from "../../ir/type";
import { ALL_RELEASES, type Releases, since, until } from "../../source/releases";

const RAW_BITS = /^(f?)0x([KLMHR]?)([\da-fA-F]+)$/;
const ZERO = /^[-+]?0+\.0*(e|$)/i;
const POSITIONAL = /^[-+]?(?:0x([\da-f]+)\.([\da-f]*)p|(\d+)\.(\d*)e?)([-+]?\d*)$/i;
/** Every format overflows or underflows well within these, and a larger power would only cost time. */
const MAX_POWER = 40_000;
const MAX_DIGITS = 20_000;
const view = new DataView(new ArrayBuffer(8));

export function integerValue(text: string): bigint {
  if (!text.includes("x")) return BigInt(text);
  const value = BigInt(text.slice(1));
  // LLVM takes the highest bit that is set as the sign.
  return text.startsWith("s") && value > 0n ? BigInt.asIntN(value.toString(2).length, value) : value;
}

export function takesPayload(text: string): boolean {
  return text.endsWith("nan");
}

export interface FloatReading {
  /** Of the nearest value that the type has. */
  readonly bits: bigint;
  readonly acceptedBy: Releases;
  /** Why the other releases reject it. */
  readonly objection: "inexact" | "out of range" | "other format" | "new spelling";
}

/** Reads a float token as a value of `type`. `payload` is the token in `+nan(0x1)`. */
export function readFloat(text: string, type: Type, payload: string | null): FloatReading {
  const match = RAW_BITS.exec(text);
  if (match !== null) return readBits(match, type);
  const name = String(type);
  const double = Number(text);
  const native = nativeBits(double, name);
  if (native !== null && (double === 0 ? ZERO.test(text) : Number.isFinite(double)))
    return { bits: native, acceptedBy: ALL_RELEASES, objection: "inexact" };
  const value = exactValue(text, name, payload);
  const bits = roundTo(value, name);
  const rounded = decode(bits, formatOf(name));
  const isInRange =
    value.kind !== "finite" || (rounded.kind === "finite" && (rounded.numerator === 0n) === (value.numerator === 0n));
  const asDouble = Number.isNaN(double) ? null : narrowed(bitsOfDouble(double), type);
  const acceptedBy = (isInRange ? since(23) : 0) | (asDouble?.isExact ? until(22) : 0);
  const isOldSpelling = asDouble !== null && type.bits <= 64;
  return { bits, acceptedBy, objection: !isInRange ? "out of range" : isOldSpelling ? "inexact" : "new spelling" };
}

function readBits([, isOwnFormat, letter, digits]: RegExpExecArray, type: Type): FloatReading {
  const name = String(type);
  const isPair = letter === "L" || letter === "M";
  // The low half comes first, but only if it is whole.
  const low = isPair && digits.length >= 16 ? digits.slice(0, 16) : "";
  const bits = BigInt(`0x${isPair ? digits.slice(low.length) + low.padStart(16, "0") : digits}`);
  if (isOwnFormat)
    return {
      bits: BigInt.asUintN(type.bits, bits),
      acceptedBy: digits.length * 4 === type.bits ? since(23) : 0,
      objection: digits.length * 4 === type.bits ? "new spelling" : "other format",
    };
  const written = HEX_LETTERS[letter] ?? "double";
  if (written === name)
    return { bits: BigInt.asUintN(type.bits, bits), acceptedBy: ALL_RELEASES, objection: "inexact" };
  if (letter !== "")
    return {
      bits: roundTo(decode(bits, formatOf(written)), name),
      acceptedBy: type.bits === 16 && digits.length <= 4 ? since(23) : 0,
      objection: "other format",
    };
  const narrow = narrowed(bits, type);
  return {
    bits: narrow.bits,
    acceptedBy: narrow.isExact ? ALL_RELEASES : 0,
    objection: type.bits > 64 ? "other format" : "inexact",
  };
}

/** A double as a value of `type`. LLVM takes it only for a type that is no wider, and only if nothing is lost. */
function narrowed(double: bigint, type: Type): { bits: bigint; isExact: boolean } {
  const name = String(type);
  const bits = roundTo(decode(double, DOUBLE), name);
  return {
    bits,
    isExact: type.bits <= 64 && roundTo(decode(bits, formatOf(name)), "double") === BigInt.asUintN(64, double),
  };
}

/** The common cases, which need no long arithmetic. */
function nativeBits(value: number, typeName: string): bigint | null {
  if (typeName === "double" && !Number.isNaN(value)) return bitsOfDouble(value);
  if (typeName !== "float" || Math.fround(value) !== value) return null;
  view.setFloat32(0, value);
  return BigInt(view.getUint32(0));
}

function exactValue(text: string, typeName: string, payload: string | null): FloatValue {
  const isNegative = text.startsWith("-");
  const match = POSITIONAL.exec(text);
  if (match !== null) return { kind: "finite", isNegative, ...magnitudeOf(match) };
  if (!takesPayload(text)) return { kind: "infinite", isNegative };
  const quiet = 1n << (PAYLOAD_BITS - 1n);
  const given =
    BigInt(`0x${RAW_BITS.exec(payload ?? "")?.[3] ?? 0}`) << (PAYLOAD_BITS - formatOf(typeName).fractionBits);
  return {
    kind: "nan",
    isNegative,
    payload: text.endsWith("snan") ? given % quiet || quiet >> 1n : (given % quiet) | quiet,
  };
}

function magnitudeOf([, hexWhole, hexFraction, whole, fraction, exponent]: RegExpExecArray): {
  numerator: bigint;
  denominator: bigint;
} {
  const isHex = hexWhole !== undefined;
  const all = (isHex ? hexWhole + hexFraction : whole + fraction).replace(/^0+(?=.)/, "");
  const digits = all.slice(0, MAX_DIGITS);
  const places = all.length - digits.length - (isHex ? hexFraction : fraction).length;
  const unbounded = Number(exponent) + places * (isHex ? 4 : 1);
  const power = BigInt(Math.max(-MAX_POWER - 4 * digits.length, Math.min(MAX_POWER, unbounded)));
  if (isHex) return scaled(BigInt(`0x${digits}`), 1n, power);
  if (power < 0n) return { numerator: BigInt(digits), denominator: 10n ** -power };
  return { numerator: BigInt(digits) * 10n ** power, denominator: 1n };
}
