import { pointerLayout } from "../../analysis/layout";
import { accessedType } from "../../analysis/pointers";
import type { Instruction } from "../../ir/instruction";
import { ATOMIC_OPERATIONS, type Ordering } from "../../ir/keywords";
import { isPowerOfTwo } from "../../ir/sizes";
import { type Type, UNKNOWN } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import type { CheckId } from "../../source/fault";
import { ALL_RELEASES, type Releases, since } from "../../source/releases";
import type { Context } from "../context";

const FORBIDDEN_ORDERINGS: Readonly<Record<string, readonly Ordering[]>> = {
  load: ["release", "acq_rel"],
  store: ["acquire", "acq_rel"],
  fence: ["unordered", "monotonic"],
  cmpxchg: ["unordered"],
  atomicrmw: ["unordered"],
};
const FORBIDDEN_ON_FAILURE: readonly Ordering[] = ["unordered", "release", "acq_rel"];

/** For a load or a store that has an ordering or the flag `atomic`, and for a fence, cmpxchg or atomicrmw. */
export function checkAtomic(access: Instruction, context: Context): void {
  const { opcode, atomicity } = access;
  const isPlain = opcode === "load" || opcode === "store";
  const report = (check: CheckId, word: string, message: string, help: string): void =>
    context.report(check, access, message, { word, help });
  if (atomicity === null) {
    report(
      "missing-ordering",
      "atomic",
      `an atomic ${opcode} needs an ordering`,
      "write one after the address, as in 'seq_cst'",
    );
    return;
  }
  const { ordering, failureOrdering: onFailure } = atomicity;
  if (isPlain && !access.hasFlag("atomic"))
    report("needless-ordering", ordering, `only an atomic ${opcode} has an ordering`, `write '${opcode} atomic'`);
  if (FORBIDDEN_ORDERINGS[opcode].includes(ordering))
    report("ordering", ordering, `${opcode} cannot be ${ordering}`, "seq_cst is always allowed");
  if (onFailure !== null && FORBIDDEN_ON_FAILURE.includes(onFailure))
    report(
      "failure-ordering",
      onFailure,
      `a cmpxchg that fails cannot be ${onFailure}`,
      "write monotonic, acquire or seq_cst",
    );
  if (ordering === "seq_cst" && access.hasFlag("elementwise"))
    report("elementwise-ordering", ordering, `an elementwise ${opcode} cannot be seq_cst`, "write a weaker ordering");
  if (isPlain && access.alignment === null)
    report("atomic-alignment", "atomic", `an atomic ${opcode} needs an alignment`, "add one, as in ', align 4'");
  if (opcode !== "fence") checkType(access, accessedType(access) ?? UNKNOWN, context);
}

function checkType(access: Instruction, type: Type, context: Context): void {
  const what =
    access.opcode === "atomicrmw" ? `atomicrmw ${access.atomicity?.operation}` : `an atomic ${access.opcode}`;
  const acceptedBy = releasesTaking(access, type);
  const { scalar } = type;
  const laneBits =
    scalar.kind === "pointer" ? (pointerLayout(context.module, scalar.addressSpace)?.size ?? 0) : scalar.bits;
  const bits = (access.hasFlag("elementwise") ? 1 : type.length || 1) * laneBits;
  if (acceptedBy !== 0 && bits !== 0 && (bits < 8 || !isPowerOfTwo(bits)))
    context.report(
      "atomic-size",
      access,
      `${what} needs a size that is a power of two, from 8 bits up, and ${spell(type)} has ${bits}`,
    );
  if (acceptedBy !== ALL_RELEASES)
    context.report("atomic-type", access, `${what} cannot take ${spell(type)}`, { acceptedBy });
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
