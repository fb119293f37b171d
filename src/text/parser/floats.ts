const WIDE_DIGITS: Readonly<Record<string, number>> = { K: 20, L: 32, M: 32 };
const bits = new DataView(new ArrayBuffer(8));

/** One spelling for each value, so that `1.0` and `0x3FF0000000000000` are the same constant. */
export function canonicalFloat(text: string): string {
  const [, prefix, digits] = /^0x([KLMHR]?)([\da-fA-F]+)$/.exec(text) ?? [];
  if (prefix === "") return `0x${digits.toUpperCase().padStart(16, "0")}`;
  if (prefix in WIDE_DIGITS) return `0x${prefix}${digits.toUpperCase().padStart(WIDE_DIGITS[prefix], "0")}`;
  const value =
    prefix === undefined ? Number(text) : fromSixteenBits(Number.parseInt(digits, 16), prefix === "H" ? 5 : 8);
  if (Number.isNaN(value)) return text;
  bits.setFloat64(0, value);
  return `0x${bits.getBigUint64(0).toString(16).toUpperCase().padStart(16, "0")}`;
}

function fromSixteenBits(pattern: number, exponentBits: number): number {
  const fractionBits = 15 - exponentBits;
  const maxExponent = (1 << exponentBits) - 1;
  const exponent = (pattern >> fractionBits) & maxExponent;
  const fraction = (pattern & ((1 << fractionBits) - 1)) / (1 << fractionBits);
  const sign = pattern & 0x8000 ? -1 : 1;
  if (exponent === maxExponent) return fraction === 0 ? sign * Number.POSITIVE_INFINITY : Number.NaN;
  return sign * (exponent === 0 ? fraction * 2 : 1 + fraction) * 2 ** (exponent - (maxExponent >> 1));
}
