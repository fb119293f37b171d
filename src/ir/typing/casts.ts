import { AMX, type Type, type TypeKind, UNKNOWN } from "../type";
import { type Computation, haveSameLanes, type OperandTypes, spell, typeOf } from "./operand-types";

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
const AMX_BITS = 8192;

export function checkCast(
  { operation: { opcode }, operands: [operand], type: to }: Computation,
  types: OperandTypes,
): void {
  const from = typeOf(operand);
  const cast = CASTS[opcode];
  if (from === UNKNOWN || to === UNKNOWN) return;
  if (cast !== undefined && !(hasKind(from, cast[0]) && hasKind(to, cast[1]))) {
    if (types.requireKind("cast-operand", operand, cast[0], `the operand of ${opcode}`, from.scalar))
      types.requireKind("cast-result", operand, cast[1], `the result of ${opcode}`, to.scalar);
    return;
  }
  const need = cast === undefined ? needOfBitcast(from, to) : needOfCast(from, to, cast[2]);
  if (need !== null && !types.module.isInDoubt(from) && !types.module.isInDoubt(to)) {
    types.fail("cast-pair", operand, `${opcode} cannot turn ${spell(from)} into ${spell(to)}: ${need}`);
  }
}

function hasKind({ scalar }: Type, kind: TypeKind): boolean {
  return scalar.kind === kind && !scalar.isByte;
}

function needOfCast(from: Type, to: Type, change: number): string | null {
  if (!haveSameLanes(from, to)) return "it keeps the number of lanes";
  if (from === to && from.scalar.kind === "pointer") return "the address spaces must differ";
  if (change === 0 || Math.sign(to.scalar.bits - from.scalar.bits) === change) return null;
  return `the result must be ${change > 0 ? "wider" : "narrower"}`;
}

function needOfBitcast(from: Type, to: Type): string | null {
  if (isAggregate(from) || isAggregate(to))
    return "it takes no struct or array; go through memory, or use extractvalue";
  const pointers = Number(from.scalar.kind === "pointer") + Number(to.scalar.kind === "pointer");
  if (from === to || (pointers === 1 && (from.scalar.isByte || to.scalar.isByte))) return null;
  if (pointers === 1) return "that takes ptrtoint or inttoptr";
  if (pointers === 2) {
    if (from.scalar !== to.scalar) return "that takes addrspacecast";
    return (from.length || 1) === (to.length || 1) && from.isScalable === to.isScalable
      ? null
      : "it keeps the number of lanes";
  }
  return bits(from) === bits(to) && from.isScalable === to.isScalable ? null : "their sizes differ";
}

function isAggregate({ kind }: Type): boolean {
  return kind === "struct" || kind === "array";
}

function bits(type: Type): number {
  return type === AMX ? AMX_BITS : (type.length || 1) * type.scalar.bits;
}
