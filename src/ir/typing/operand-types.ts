import type { CheckId } from "../../source/fault";
import { clip } from "../../source/wording";
import type { Module } from "../module";
import type { Operation } from "../opcode";
import { type Type, type TypeKind, UNKNOWN } from "../type";
import type { Value } from "../value";

export interface Operand {
  readonly value: Value | null;
}

/** An instruction, or a constant expression that has not been folded yet. */
export interface Computation {
  readonly operation: Operation;
  readonly type: Type;
  readonly operands: readonly Operand[];
  readonly elementType: Type | null;
  readonly indices: readonly number[];
  readonly mask: Value | null;
}

/** The type of an operand; unknown if it was dropped or is not defined. */
export function typeOf({ value }: Operand): Type {
  return value === null ? UNKNOWN : value.type;
}

export function spell(type: Type): string {
  return clip(String(type));
}

/** Demands things of the types of operands. A type that a fault in the text has put in doubt meets every demand. */
export class OperandTypes {
  constructor(
    readonly module: Module,
    /** Told of each demand that an operand, or the whole, does not meet. */
    readonly fail: (check: CheckId, subject: Operand | Computation, message: string, help?: string) => void,
  ) {}

  /** `role` is what the operand is to its user, as in "a branch condition". */
  require(check: CheckId, operand: Operand, wanted: Type, role: string, type = typeOf(operand)): void {
    if (type !== wanted && !this.module.isInDoubt(wanted)) this.refuse(check, operand, role, spell(wanted), type);
  }

  /** Returns whether it is of that kind. A byte type is no integer here. */
  requireKind(check: CheckId, operand: Operand, kind: TypeKind, role: string, type = typeOf(operand)): boolean {
    const fits = type.kind === kind && !type.isByte;
    if (!fits) this.refuse(check, operand, role, kind === "integer" ? "an integer" : `a ${kind}`, type);
    return fits;
  }

  private refuse(check: CheckId, operand: Operand, role: string, need: string, type: Type): void {
    if (!this.module.isInDoubt(type)) this.fail(check, operand, `${role} must be ${need}, not ${spell(type)}`);
  }
}

/** Whether two types are both scalars, or both vectors of one length. */
export function haveSameLanes(first: Type, second: Type): boolean {
  if (first.kind !== "vector" || second.kind !== "vector") return first.kind !== "vector" && second.kind !== "vector";
  return first.length === second.length && first.isScalable === second.isScalable;
}
