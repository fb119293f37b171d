// The values that a function computes while it is evaluated.

import type { Type } from "../../ir/type";
import type { Pointer } from "../memory/region";

/**
 * An integer is a signed bigint, in which `true` is -1, and a float is its bits. `nan` is a NaN whose sign and payload
 * LLVM leaves open. `unknown` is one of several values, perhaps poison, and so can never be evidence.
 */
export type Scalar = bigint | Pointer | "poison" | "undef" | "unknown" | "nan";
/** A vector, an array or a struct is a list. */
export type Datum = Scalar | readonly Datum[];

const TRUE = -1n;
export const FALSE = 0n;
/** What an instruction with no result gives. */
export const NOTHING: Datum = [];

/** A heavier value would take the whole budget of a run. */
export const MAX_WEIGHT = 4096;
const MAX_DEPTH = 32;
const BITS_PER_WEIGHT = 256;
const weights = new WeakMap<Type, number>();

/** What a value of the type costs, in steps. Infinite for a type that is not evaluated. */
export function weightOf(type: Type, depth = 0): number {
  const { kind } = type;
  if (kind === "integer" && !type.isByte) return Math.ceil(type.bits / BITS_PER_WEIGHT);
  if (kind === "float" || kind === "pointer" || kind === "void") return 1;
  const isList = kind === "struct" || kind === "array" || (kind === "vector" && !type.isScalable);
  if (!isList || type.members === null || depth > MAX_DEPTH) return Number.POSITIVE_INFINITY;
  let weight = weights.get(type);
  if (weight === undefined) {
    const sum = type.members.reduce((total, member) => total + weightOf(member, depth + 1), 0);
    weight = 1 + (kind === "struct" ? sum : sum * Math.max(1, type.length));
    weights.set(type, weight);
  }
  return weight;
}

export function isList(datum: Datum): datum is readonly Datum[] {
  return Array.isArray(datum);
}

/** How many members a value of the type has, or -1 for a scalar. */
export function memberCount({ kind, members, length }: Type): number {
  if (kind === "struct") return members?.length ?? 0;
  return kind === "array" || kind === "vector" || kind === "void" ? length : -1;
}

export function listOfLength<Item>(length: number, make: (index: number) => Item): Item[] {
  const list: Item[] = [];
  for (let index = 0; index < length; index++) list.push(make(index));
  return list;
}

/** A value of the type, in which `make` gives each scalar. */
export function build(type: Type, make: (scalar: Type) => Scalar): Datum {
  const count = memberCount(type);
  return count < 0 ? make(type) : listOfLength(count, (index) => build(type.memberAt(index), make));
}

export function mapScalars(datum: Datum, type: Type, map: (scalar: Scalar, type: Type) => Scalar): Datum {
  return isList(datum) ? datum.map((member, index) => mapScalars(member, type.memberAt(index), map)) : map(datum, type);
}

export function scalarsOf(datum: Datum): Scalar[] {
  return isList(datum) ? datum.flatMap(scalarsOf) : [datum];
}

/** A lane of a vector. A scalar stands for every lane. */
export function laneOf(datum: Datum, lane: number): Scalar {
  return (isList(datum) ? datum[lane] : datum) as Scalar;
}

export function truth(holds: boolean): bigint {
  return holds ? TRUE : FALSE;
}
