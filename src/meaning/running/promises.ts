// What attributes and metadata promise of one value.

import type { Type } from "../../ir/type";
import { placeOf } from "../memory/access";
import { isAligned, Pointer } from "../memory/region";
import { type Datum, mapScalars, type Scalar } from "../values/datum";
import { classesOf } from "../values/floats";
import { undefinedBehaviour } from "../values/stop";
import type { Run } from "./run";

/** From the first number up to the second, going round if that is less. */
export type Range = readonly [bigint, bigint];

export class Promises {
  /** It lies in one range of each list. */
  readonly ranges: (readonly Range[])[] = [];
  isNonNull = false;
  alignment = 1;
  /** The classes of float that it is not in. */
  excludedClasses = 0;
  /** To break any of those above gives poison, and to break one from here on is undefined behaviour. */
  isDefined = false;
  dereferenceable = 0;
  dereferenceableOrNull = 0;
}

/** By the name of the attribute or the metadata, which gives a number if it has one. */
export const PROMISES: Readonly<Record<string, ((promises: Promises, number: number) => void) | undefined>> = {
  nonnull: (promises) => Object.assign(promises, { isNonNull: true }),
  noundef: (promises) => Object.assign(promises, { isDefined: true }),
  align: (promises, bytes) => Object.assign(promises, { alignment: Math.max(promises.alignment, bytes) }),
  nofpclass: (promises, mask) => Object.assign(promises, { excludedClasses: promises.excludedClasses | mask }),
  dereferenceable: (promises, bytes) =>
    Object.assign(promises, { isDefined: true, dereferenceable: Math.max(promises.dereferenceable, bytes) }),
  dereferenceable_or_null: (promises, bytes) =>
    Object.assign(promises, {
      isDefined: true,
      dereferenceableOrNull: Math.max(promises.dereferenceableOrNull, bytes),
    }),
};

/** The value, or poison where it breaks a promise. */
export function keepPromises(promises: Promises | null, datum: Datum, type: Type, run: Run): Datum {
  if (promises === null) return datum;
  return mapScalars(datum, type, (given, scalar) => {
    const holds = given === "poison" || satisfies(promises, given, scalar);
    const kept = holds === null ? run.oneOfSeveral(given, "a promise that may be broken") : holds ? given : "poison";
    if (!promises.isDefined) return kept;
    if (kept === "unknown") run.doubt(`a value that must be defined depends on ${run.cause}`);
    if (kept === "poison" || kept === "undef") undefinedBehaviour(`${kept} where a defined value is promised`);
    if (kept instanceof Pointer) {
      const size = Math.max(promises.dereferenceable, kept.isNull ? 0 : promises.dereferenceableOrNull);
      const place = size === 0 ? null : placeOf(run, kept, size, `a promise of ${size} bytes`);
      if (place !== null && run.memory.of(place.region).isDead) run.doubt("it promises memory that is dead");
    }
    return kept;
  });
}

/** Whether a value breaks none of the promises that give poison. Null if it may. */
export function satisfies(promises: Promises, value: Scalar, type: Type): boolean | null {
  const { ranges, isNonNull, alignment, excludedClasses } = promises;
  if (type.kind === "float") {
    const classes = excludedClasses === 0 ? 0 : classesOf(value, type);
    return (
      (classes & excludedClasses) === 0 ||
      ((classes & ~excludedClasses) === 0 && value !== "unknown" && value !== "undef" ? false : null)
    );
  }
  if (typeof value === "bigint") {
    const within = ([low, high]: Range): boolean =>
      BigInt.asUintN(type.bits, value - low) < BigInt.asUintN(type.bits, high - low);
    return ranges.every((list) => list.some(within));
  }
  if (!(value instanceof Pointer))
    return value === "unknown" || (ranges.length === 0 && !isNonNull && alignment === 1) || null;
  if (isNonNull && value.isNull) return false;
  const aligned = isAligned(value, alignment);
  return aligned && isNonNull && value.region !== null && !value.isInBounds ? null : aligned;
}
