// One value read as another of the same size, for a `bitcast` and for the bytes of memory.

import type { Type } from "../../ir/type";
import { addressOf, Pointer } from "../memory/region";
import type { Run } from "../running/run";
import { listOfLength, type Scalar } from "./datum";

/** Cuts scalars of one width into scalars of another type. A lane that is not a number spoils those that overlap it. */
export function regroup(run: Run, lanes: readonly Scalar[], from: number, to: Type): Scalar[] {
  const { layout } = run.program;
  const width = to.kind === "pointer" ? layout.pointer(to.addressSpace).size : to.bits;
  const lowFirst = layout.isBigEndian ? lanes.toReversed() : lanes;
  const result = listOfLength((lanes.length * from) / width, (index) => {
    const first = Math.floor((index * width) / from);
    const joined = join(run, lowFirst.slice(first, Math.ceil(((index + 1) * width) / from)), from);
    if (typeof joined !== "bigint") return joined;
    const bits = joined >> BigInt(index * width - first * from);
    if (to.kind === "pointer") return new Pointer(null, BigInt.asIntN(width, bits));
    return to.kind === "float" ? BigInt.asUintN(width, bits) : BigInt.asIntN(width, bits);
  });
  return layout.isBigEndian ? result.reverse() : result;
}

/** The bits of a scalar, as far as they are known. */
export function bitsOf(scalar: Scalar): bigint | "poison" | "undef" | "unknown" {
  if (scalar instanceof Pointer) return addressOf(scalar) ?? "unknown";
  return scalar === "nan" ? "unknown" : scalar;
}

function join(run: Run, parts: readonly Scalar[], width: number): Scalar {
  if (parts.includes("poison")) return "poison";
  if (parts.every((part) => part === "undef")) return "undef";
  let joined = 0n;
  for (const part of parts.toReversed()) {
    const bits = bitsOf(part === "undef" ? run.choose(run.program.module.types.integer(width)) : part);
    if (typeof bits !== "bigint") return part === "nan" ? run.unknown("the bits of a NaN") : "unknown";
    joined = (joined << BigInt(width)) | BigInt.asUintN(width, bits);
  }
  return joined;
}
