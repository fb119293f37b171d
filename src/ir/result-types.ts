import { type Type, type TypeTable, UNKNOWN } from "./type";

/** A `getelementptr` gives its base's type, or a vector of it once an index is a vector. */
export function elementPointerType(types: TypeTable, soFar: Type, index: Type): Type {
  return index.kind === "vector" && soFar.kind !== "vector" ? types.shapedLike(index, soFar) : soFar;
}

export function shuffleType(types: TypeTable, input: Type, mask: Type): Type {
  return input.kind === "vector" ? types.shapedLike(mask, input.scalar) : UNKNOWN;
}

/** The type at one index of `extractvalue` or `insertvalue`; unknown if there is none. */
export function memberType(aggregate: Type, index: number): Type {
  const isInRange = aggregate.kind === "struct" || (aggregate.kind === "array" && index < aggregate.length);
  return isInRange ? aggregate.memberAt(index) : UNKNOWN;
}
