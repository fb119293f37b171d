import { type Type, type TypeTable, UNKNOWN } from "../type";

const FLOATS = new Map([
  ["f16", "half"],
  ["bf16", "bfloat"],
  ["f32", "float"],
  ["f64", "double"],
  ["f80", "x86_fp80"],
  ["f128", "fp128"],
  ["ppcf128", "ppc_fp128"],
]);

/** The type that a suffix such as `v4i32` spells; unknown for an aggregate, or for nonsense. */
export function typeOfSuffix(suffix: string, types: TypeTable): Type {
  const lead = ["nxv", "v"].find((start) => suffix.startsWith(start));
  if (lead === undefined) return scalarOfSuffix(suffix, types);
  const length = Number.parseInt(suffix.slice(lead.length), 10);
  const element = scalarOfSuffix(suffix.slice(`${lead}${length}`.length), types);
  return length > 0 && element !== UNKNOWN ? types.vector(length, element, lead === "nxv") : UNKNOWN;
}

function scalarOfSuffix(suffix: string, types: TypeTable): Type {
  const float = FLOATS.get(suffix);
  if (float !== undefined) return types.spelled("float", float, { bits: Number(suffix.split("f")[1]) });
  const number = Number.parseInt(suffix.slice(1), 10);
  if (suffix.startsWith("i") && number > 0) return types.integer(number);
  return suffix.startsWith("p") && number >= 0 ? types.pointer(number) : UNKNOWN;
}
