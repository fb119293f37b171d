// The values of the number tokens that do not fit the lexer's `number`.
import { DOUBLE, decode, type FloatValue, formatOf, HEX_LETTERS, PAYLOAD_BITS, roundTo, scaled } from "../../ir/floats";
import type { Type } from "../../ir/type";

const RAW_BITS = /^(f?)0x([KLMHR]?)([\da-fA-F]+)$/;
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

/** The bits of the value of `type` that is nearest to a float token. `payload` is the token in `+nan(0x1)`. */
export function floatBits(text: string, type: Type, payload: string | null): bigint {
  const name = String(type);
  const [, isOwnFormat, letter, digits] = RAW_BITS.exec(text) ?? [];
  if (digits === undefined) return nativeBits(Number(text), name) ?? roundTo(exactValue(text, name, payload), name);
  const isLowHalfFirst = (letter === "L" || letter === "M") && digits.length > 16;
  const bits = BigInt(`0x${isLowHalfFirst ? digits.slice(16) + digits.slice(0, 16) : digits}`);
  const written = isOwnFormat ? name : (HEX_LETTERS[letter] ?? "double");
  if (written === name) return BigInt.asUintN(type.bits, bits);
  return roundTo(decode(bits, letter === "" ? DOUBLE : formatOf(written)), name);
}

/** The common cases, which need no long arithmetic. */
function nativeBits(value: number, typeName: string): bigint | null {
  if (typeName === "double" && !Number.isNaN(value)) {
    view.setFloat64(0, value);
    return view.getBigUint64(0);
  }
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
