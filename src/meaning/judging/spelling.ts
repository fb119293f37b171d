// Values and inputs, as a finding shows them.

import { spellFloat } from "../../ir/floats";
import type { Type } from "../../ir/type";
import { clip, plural } from "../../source/wording";
import { Pointer } from "../memory/region";
import type { Input } from "../running/input";
import { type Datum, isList } from "../values/datum";
import { fitsDouble, fromNumber, toNumber } from "../values/floats";

const MAX_DECIMAL_BITS = 256;
const MAX_DIGITS = 17;
const BRACKETS: Readonly<Record<string, string | undefined>> = { vector: "<>", array: "[]" };
/** An address that is a multiple of this is not worth a mention. */
const USUAL_ALIGNMENT = 16n;

/** Two values that differ are spelled differently, unless both are NaNs. */
export function spell(datum: Datum, type: Type): string {
  if (isList(datum)) {
    const [open, close] = BRACKETS[type.kind] ?? "{}";
    return `${open}${datum.map((member, at) => spell(member, type.memberAt(at))).join(", ")}${close}`;
  }
  if (typeof datum !== "bigint") return datum === "unknown" ? "?" : String(datum);
  if (type.kind === "float") return fitsDouble(type) ? decimalOf(datum, type) : spellFloat(type, datum);
  if (type.bits === 1) return String(datum !== 0n);
  const isLong = BigInt.asIntN(MAX_DECIMAL_BITS, datum) !== datum;
  return isLong ? `u0x${BigInt.asUintN(type.bits, datum).toString(16)}` : String(datum);
}

/** With as few digits as tell it from its neighbours. */
function decimalOf(float: bigint, type: Type): string {
  const value = toNumber(float, type);
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value < 0 ? "-inf" : "inf";
  if (value === 0) return Object.is(value, 0) ? "0.0" : "-0.0";
  let digits = 1;
  while (digits < MAX_DIGITS && fromNumber(Number(value.toPrecision(digits)), type) !== float) digits++;
  const text = String(Number(value.toPrecision(digits)));
  return text.includes(".") || text.includes("e") ? text : `${text}.0`;
}

/** Each part of an input, such as `%x = -3` or `%p points to 4 bytes`. */
export function spellInput({ choices, exit }: Input): string[] {
  const parts = [...choices].map(([label, { type, value }]) => {
    const region = value instanceof Pointer ? value.region : null;
    if (region?.name !== label) return `${clip(label)} = ${clip(spell(value, type))}`;
    const skew = (region.address ?? 0n) % USUAL_ALIGNMENT;
    const size = region.end > 2 ** 20 ? "memory" : plural(region.end, "byte");
    return `${clip(label)} points to ${size}${skew === 0n ? "" : ` aligned to only ${skew}`}`;
  });
  return exit === null ? parts : [...parts, `${clip(exit)} ends the program`];
}
