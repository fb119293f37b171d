import type { Instruction } from "../../ir/instruction";
import { type Type, type TypeKind, UNKNOWN } from "../../ir/type";
import { type OperandTypes, spell, typeOf } from "./operand-types";

/** What each cast takes and gives, lane by lane, and the sign of its change in width where that is fixed. */
const CASTS: Readonly<Record<string, readonly [TypeKind, TypeKind, number] | undefined>> = {
  trunc: ["integer", "integer", -1],
  zext: ["integer", "integer", 1],
  sext: ["integer", "integer", 1],
  fptrunc: ["float", "float", -1],
  fpext: ["float", "float", 1],
  fptoui: ["float", "integer", 0],
  fptosi: ["float", "integer", 0],
  uitofp: ["integer", "float", 0],
  sitofp: ["integer", "float", 0],
  ptrtoint: ["pointer", "integer", 0],
  ptrtoaddr: ["pointer", "integer", 0],
  inttoptr: ["integer", "pointer", 0],
  addrspacecast: ["pointer", "pointer", 0],
};

export function checkCast({ opcode, operands: [operand], type: to }: Instruction, types: OperandTypes): void {
  const from = typeOf(operand);
  const cast = CASTS[opcode];
  if (from === UNKNOWN || to === UNKNOWN) return;
  if (cast !== undefined && from.scalar.kind !== cast[0]) {
    types.requireKind(operand, cast[0], `the operand of ${opcode}`, from.scalar);
  } else if (cast !== undefined && to.scalar.kind !== cast[1]) {
    types.requireKind(operand, cast[1], `the result of ${opcode}`, to.scalar);
  } else {
    const need = cast === undefined ? needOfBitcast(from, to) : needOfCast(from, to, cast[2]);
    if (need !== null) types.fail(operand, `${opcode} cannot turn ${spell(from)} into ${spell(to)}: ${need}`);
  }
}

function needOfCast(from: Type, to: Type, change: number): string | null {
  if (lanes(from) !== lanes(to)) return "it keeps the number of lanes";
  if (change === 0 || Math.sign(to.scalar.bits - from.scalar.bits) === change) return null;
  return `the result must be ${change > 0 ? "wider" : "narrower"}`;
}

function needOfBitcast(from: Type, to: Type): string | null {
  if (from === to) return null;
  if (from.scalar.kind === "pointer" && to.scalar.kind === "pointer") {
    return from.scalar === to.scalar ? null : "that takes addrspacecast";
  }
  if (isNumeric(from) && isNumeric(to)) return bits(from) === bits(to) ? null : "their sizes differ";
  const isMixed = (isNumeric(from) && to.kind === "pointer") || (from.kind === "pointer" && isNumeric(to));
  return isMixed ? "that takes ptrtoint or inttoptr" : null;
}

function isNumeric({ scalar }: Type): boolean {
  return scalar.kind === "float" || (scalar.kind === "integer" && !scalar.isByte);
}

function lanes(type: Type): number {
  return type.kind === "vector" ? type.length : 0;
}

function bits(type: Type): number {
  return (lanes(type) || 1) * type.scalar.bits;
}
