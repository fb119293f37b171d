// What instructions, constant expressions and intrinsics have in common.

import type { Instruction } from "../../ir/instruction";
import type { Type } from "../../ir/type";
import type { Run } from "../running/run";
import { type Datum, isList, laneOf, listOfLength, type Scalar } from "../values/datum";
import { fitsDouble, fromNumber, toNumber } from "../values/floats";

/** What an operation needs to know of its instruction or constant expression. */
export interface Site
  extends Pick<Instruction, "opcode" | "flagBits" | "predicate" | "elementType" | "indices" | "mask" | "type"> {
  /** Of the operands; for a call, of the arguments. */
  readonly types: readonly Type[];
}

export type Operation = (operands: readonly Datum[], run: Run) => Datum;
/** Does once what every execution of a site would need. */
export type Preparation = (site: Site) => Operation;

/** A scalar that is neither poison, `undef` nor unknown. Only an operation on integers may take it for a bigint. */
export type Definite = Exclude<Scalar, "poison" | "undef" | "unknown">;

/** Applies an operation on scalars to each lane of its result. An operand that is no vector goes to every lane. */
export function inEachLane({ type }: Pick<Site, "type">, compute: (lanes: Scalar[], run: Run) => Scalar): Operation {
  if (type.kind !== "vector") return compute as Operation;
  return (operands, run) =>
    listOfLength(type.length, (lane) =>
      compute(
        operands.map((operand) => laneOf(operand, lane)),
        run,
      ),
    );
}

/** Like `inEachLane`, for an operation whose result is poison if an operand is. */
export function lanewise<Lane extends Definite = bigint>(
  site: Pick<Site, "type" | "types">,
  compute: (lanes: Lane[], run: Run) => Scalar,
): Operation {
  return inEachLane(site, (lanes, run) => {
    if (!lanes.some(isOpen)) return compute(lanes as Lane[], run);
    if (lanes.includes("poison")) return "poison";
    const chosen = lanes.map((lane, at) => (lane === "undef" ? run.choose(site.types[at].scalar) : lane));
    return chosen.includes("unknown") ? "unknown" : compute(chosen as Lane[], run);
  });
}

/** For floats, which `compute` gets as numbers. A number that it gives is rounded to the result's type. */
export function onNumbers(
  site: Pick<Site, "type" | "types">,
  compute: (numbers: number[], run: Run, lanes: (bigint | "nan")[]) => number | Scalar,
): Operation {
  const [from, to] = [site.types[0].scalar, site.type.scalar];
  return lanewise<bigint | "nan">(site, (lanes, run) => {
    if (!fitsDouble(from)) return run.unknown(`arithmetic on ${from}`);
    const numbers = lanes.map((lane) => toNumber(lane, from));
    const result = compute(numbers, run, lanes);
    return typeof result === "number" ? fromNumber(result, to) : result;
  });
}

/** An operand that decides what is done, such as a length. Null if it is poison. */
export function decisive(operand: Datum, type: Type, run: Run, role: string): bigint | null {
  const value = operand === "undef" ? run.choose(type) : operand;
  if (value === "poison") return null;
  return typeof value === "bigint" ? BigInt.asUintN(type.bits, value) : run.dependsOnUnknown(role);
}

export function lanesOf(vector: Datum): readonly Scalar[] {
  return (isList(vector) ? vector : [vector]) as readonly Scalar[];
}

function isOpen(lane: Scalar): boolean {
  return typeof lane === "string" && lane !== "nan";
}
