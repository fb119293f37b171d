// Arithmetic on pointers.

import type { Layout } from "../../analysis/layout";
import { FLAG_BITS } from "../../ir/flags";
import { compareIntegers, computeInteger, resizeInteger } from "../../ir/integers";
import type { Predicate } from "../../ir/keywords";
import type { Opcode } from "../../ir/opcode";
import type { Type } from "../../ir/type";
import { checkEscape } from "../memory/aliasing";
import { addressOf, Pointer } from "../memory/region";
import type { Run } from "../running/run";
import { type Scalar, truth } from "../values/datum";
import { notEvaluated } from "../values/stop";
import { type Definite, lanewise, type Operation, type Preparation, type Site } from "./operation";

const CHOSEN_ADDRESS = "an address that the compiler chooses";

export const ADDRESS_OPERATIONS: Partial<Record<Opcode, Preparation>> = {
  getelementptr,
  ptrtoint: toNumber,
  ptrtoaddr: toNumber,
  inttoptr: (site) =>
    lanewise(site, ([number], run) => {
      const address = BigInt.asUintN(site.types[0].scalar.bits, number);
      return new Pointer(null, BigInt.asIntN(widthOf(site.type, run.program.layout), address));
    }),
};

export function comparePointers(site: Site): Operation {
  const predicate = site.predicate as Predicate;
  const isEquality = predicate === "eq" || predicate === "ne";
  return lanewise<Pointer>(site, ([left, right], run) => {
    const bits = widthOf(site.types[0], run.program.layout);
    const compare = (first: bigint, second: bigint, flags: number): Scalar =>
      compareIntegers(predicate, flags, bits, BigInt.asIntN(bits, first), BigInt.asIntN(bits, second)) as Scalar;
    const [first, second] = [addressOf(left), addressOf(right)];
    if (first !== null && second !== null) return compare(first, second, site.flagBits);
    const isOrdered = predicate[0] === "u" && left.isInBounds && right.isInBounds;
    if (site.flagBits === 0 && left.region === right.region && (isEquality || isOrdered))
      return compare(left.offset, right.offset, 0);
    const areApart =
      site.flagBits === 0 && isEquality && isApartFrom(left, right, run) && isApartFrom(right, left, run);
    return areApart ? truth(predicate === "ne") : run.unknown(CHOSEN_ADDRESS);
  });
}

/** Whether a pointer gives no cause to think that it equals one into another region. */
function isApartFrom(pointer: Pointer, other: Pointer, run: Run): boolean {
  const { region } = pointer;
  if (region === null) return pointer.isNull && !run.mayUseNull;
  if (other.isNull) return pointer.isInBounds;
  // Equal constants may be merged, and dead slots share their room.
  const mayBeShared = (region.isConstant && other.region?.isConstant) || run.memory.of(region).isDead;
  const offset = Number(pointer.offset);
  return !mayBeShared && region.covers(offset, offset + 1);
}

function widthOf({ scalar }: Type, layout: Layout): number {
  const { size, index } = layout.pointer(scalar.addressSpace);
  return size === index ? size : notEvaluated("pointers that are wider than their index");
}

function toNumber(site: Site): Operation {
  return lanewise<Pointer>(site, ([pointer], run) => {
    checkEscape(run, pointer, 0);
    const address = addressOf(pointer);
    if (address === null) return run.unknown(CHOSEN_ADDRESS);
    return BigInt.asIntN(site.type.scalar.bits, BigInt.asUintN(widthOf(site.types[0], run.program.layout), address));
  });
}

function getelementptr(site: Site): Operation {
  const has = (flag: "inbounds" | "nusw" | "nuw"): boolean => (site.flagBits & FLAG_BITS[flag]) === FLAG_BITS[flag];
  const [isInBounds, isSigned, isUnsigned] = [has("inbounds"), has("nusw"), has("nuw")];
  const flags = (isSigned ? FLAG_BITS.nsw : 0) | (isUnsigned ? FLAG_BITS.nuw : 0);
  return lanewise<Definite>(site, (lanes, run) => {
    const { layout } = run.program;
    const bits = widthOf(site.type, layout);
    const base = lanes[0] as Pointer;
    let [type, pointer, total, isSure] = [site.elementType as Type, base, 0n, true];
    for (let at = 1; at < lanes.length; at++) {
      const index = lanes[at] as bigint;
      const isField = at > 1 && type.kind === "struct";
      const bytes = isField
        ? layout.fieldOffset(type, Number(index))
        : layout.allocationSize(at > 1 ? type.memberAt(0) : type);
      if (!Number.isSafeInteger(bytes) || (at > 1 && type.kind === "vector")) notEvaluated(`an offset into ${type}`);
      if (at > 1) type = type.memberAt(isField ? Number(index) : 0);
      if (index === 0n) continue;
      const from = site.types[at].scalar.bits;
      const count = isField ? 1n : from > bits ? resizeInteger("trunc", flags, from, bits, index) : index;
      const step =
        typeof count === "bigint"
          ? computeInteger("mul", flags, bits, count, BigInt.asIntN(bits, BigInt(bytes)))
          : count;
      const sum = typeof step === "bigint" ? computeInteger("add", flags, bits, total, step) : step;
      if (typeof step !== "bigint" || typeof sum !== "bigint") return "poison";
      const next = new Pointer(base.region, BigInt.asIntN(bits, base.offset + sum), base.tag);
      const stays = isInBounds ? staysInBounds(pointer, next, run) : true;
      const fitsSigned = !isSigned || fitsAddress(pointer, next, step, bits);
      const fitsUnsigned = !isUnsigned || fitsAddress(pointer, next, BigInt.asUintN(bits, step), bits);
      if (stays === false || fitsSigned === false || fitsUnsigned === false) return "poison";
      isSure &&= stays !== null && fitsSigned !== null && fitsUnsigned !== null;
      [pointer, total] = [next, sum];
    }
    return isSure ? pointer : run.oneOfSeveral(pointer, "a pointer that may be out of bounds");
  });
}

/** Null if that is not known. */
function staysInBounds(from: Pointer, to: Pointer, run: Run): boolean | null {
  const { region } = from;
  if (region === null) return from.isNull && !to.isNull && !run.mayUseNull ? false : null;
  const [start, end] = from.offset < to.offset ? [from.offset, to.offset] : [to.offset, from.offset];
  return region.covers(Number(start), Number(end)) || (region.isOpenEnded || start === end ? null : false);
}

/** Whether a step leaves the address in the range of a pointer. Null if that is not known. */
function fitsAddress(from: Pointer, to: Pointer, step: bigint, bits: number): boolean | null {
  const address = addressOf(from);
  if (address === null) return from.isInBounds && to.isInBounds ? from.offset + step === to.offset : null;
  const sum = BigInt.asUintN(bits, address) + step;
  return sum === BigInt.asUintN(bits, sum);
}
