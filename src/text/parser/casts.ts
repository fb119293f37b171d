import type { Instruction } from "../../ir/instruction";
import { type Type, type TypeKind, UNKNOWN } from "../../ir/type";
import { clip } from "../../source/wording";
import { parseUnary } from "./computations";
import { reportUnlessMisread, requireKind } from "./operand-types";
import type { Parser } from "./parser";
import { parseValueType } from "./types";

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

/** flags type value 'to' type */
export function parseCast(p: Parser, instruction: Instruction): Type {
  const { start } = p;
  const from = parseUnary(p, instruction);
  p.expectWord("to");
  const to = parseValueType(p);
  const { opcode } = instruction;
  const cast = CASTS[opcode];
  if (from === UNKNOWN || to === UNKNOWN) return to;
  if (cast !== undefined && from.scalar.kind !== cast[0]) {
    requireKind(p, start, from.scalar, cast[0], `the operand of ${opcode}`);
  } else if (cast !== undefined && to.scalar.kind !== cast[1]) {
    requireKind(p, start, to.scalar, cast[1], `the result of ${opcode}`);
  } else {
    const need = cast === undefined ? needOfBitcast(from, to) : needOfCast(from, to, cast[2]);
    if (need === null) return to;
    reportUnlessMisread(p, start, `${opcode} cannot turn ${clip(String(from))} into ${clip(String(to))}: ${need}`);
  }
  return to;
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

/** A byte type such as `b64` is not, as it can hold a pointer. */
function isNumeric({ scalar }: Type): boolean {
  return scalar.kind === "float" || (scalar.kind === "integer" && String(scalar).startsWith("i"));
}

function lanes(type: Type): number {
  return type.kind === "vector" ? type.length : 0;
}

function bits(type: Type): number {
  return (lanes(type) || 1) * type.scalar.bits;
}
