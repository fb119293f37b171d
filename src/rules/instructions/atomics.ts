import type { Instruction } from "../../ir/instruction";
import { ATOMIC_OPERATIONS, type Ordering } from "../../ir/keywords";
import type { Type } from "../../ir/type";
import { spell, typeOf } from "../../ir/typing/operand-types";
import { ALL_RELEASES, type Releases, since } from "../../source/releases";
import type { Problem } from "../problem";

const FORBIDDEN_ORDERINGS: Readonly<Record<string, readonly Ordering[]>> = {
  load: ["release", "acq_rel"],
  store: ["acquire", "acq_rel"],
  fence: ["unordered", "monotonic"],
  cmpxchg: ["unordered"],
  atomicrmw: ["unordered"],
};
const FORBIDDEN_ON_FAILURE: readonly Ordering[] = ["unordered", "release", "acq_rel"];

/** For a load or a store that has an ordering or the flag `atomic`, and for a fence, cmpxchg or atomicrmw. */
export function problemOfAtomic(access: Instruction): Problem | null {
  const { opcode, atomicity } = access;
  const isPlain = opcode === "load" || opcode === "store";
  if (atomicity === null)
    return {
      word: "atomic",
      message: `an atomic ${opcode} needs an ordering`,
      help: "write one after the address, as in 'seq_cst'",
    };
  const { ordering: word, failureOrdering } = atomicity;
  if (isPlain && !access.hasFlag("atomic"))
    return { word, message: `only an atomic ${opcode} has an ordering`, help: `write '${opcode} atomic'` };
  if (FORBIDDEN_ORDERINGS[opcode].includes(word))
    return { word, message: `${opcode} cannot be ${word}`, help: "seq_cst is always allowed" };
  if (failureOrdering !== null && FORBIDDEN_ON_FAILURE.includes(failureOrdering)) {
    return {
      word: failureOrdering,
      message: `a cmpxchg that fails cannot be ${failureOrdering}`,
      help: "write monotonic, acquire or seq_cst",
    };
  }
  if (isPlain && access.alignment === null)
    return { word: "atomic", message: `an atomic ${opcode} needs an alignment`, help: "add one, as in ', align 4'" };
  return opcode === "fence"
    ? null
    : problemOfType(access, opcode === "load" ? access.type : typeOf(access.operands[opcode === "store" ? 0 : 1]));
}

function problemOfType(access: Instruction, type: Type): Problem | null {
  const what =
    access.opcode === "atomicrmw" ? `atomicrmw ${access.atomicity?.operation}` : `an atomic ${access.opcode}`;
  const acceptedBy = access.module.isInDoubt(type) ? ALL_RELEASES : releasesTaking(access, type);
  const bits = (access.hasFlag("elementwise") ? 1 : type.length || 1) * type.scalar.bits;
  if (acceptedBy !== 0 && bits !== 0 && (bits < 8 || (bits & (bits - 1)) !== 0)) {
    return { message: `${what} needs a size that is a power of two, from 8 bits up, and ${spell(type)} has ${bits}` };
  }
  return acceptedBy === ALL_RELEASES ? null : { message: `${what} cannot take ${spell(type)}`, acceptedBy };
}

function releasesTaking(access: Instruction, type: Type): Releases {
  const { kind, isByte } = type.scalar;
  const isVector = type.kind === "vector";
  const isScalar = kind === "integer" || kind === "float" || kind === "pointer";
  if (access.opcode === "load" || access.opcode === "store")
    return isScalar ? (isVector ? since(22) : ALL_RELEASES) : 0;
  if (isByte || type.isScalable) return 0;
  if (access.opcode === "cmpxchg") return isScalar && kind !== "float" && !isVector ? ALL_RELEASES : 0;
  const operation = access.atomicity?.operation ?? "";
  if (access.hasFlag("elementwise") && (!isVector || operation === "xchg")) return isVector ? since(23) : 0;
  if (operation === "xchg") return isScalar && !isVector ? (kind === "pointer" ? since(15) : ALL_RELEASES) : 0;
  const wanted = operation.startsWith("f") ? "float" : "integer";
  if (!ATOMIC_OPERATIONS.some((known) => known === operation)) return ALL_RELEASES;
  if (kind !== wanted) return 0;
  return isVector ? since(wanted === "float" ? 19 : 23) : ALL_RELEASES;
}
