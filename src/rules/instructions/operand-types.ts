import type { Instruction } from "../../ir/instruction";
import { type Type, type TypeKind, UNKNOWN, VOID } from "../../ir/type";
import type { Use } from "../../ir/use";
import { spanOfUse } from "../../ir/value";
import { clip } from "../../source/wording";
import type { ReportFault } from "../rule";

/** The type of an operand; unknown if it was dropped or is not defined. */
export function typeOf({ value }: Use): Type {
  return value === null ? UNKNOWN : value.type;
}

export function spell(type: Type): string {
  return clip(String(type));
}

/** Demands things of the types of operands. A type that a fault in the text has put in doubt meets every demand. */
export class OperandTypes {
  constructor(private readonly report: ReportFault) {}

  /** `role` is what the operand is to its user, as in "a branch condition". */
  require(use: Use, wanted: Type, role: string, type = typeOf(use)): void {
    if (type !== wanted && !use.user.module.isInDoubt(wanted)) this.refuse(use, role, spell(wanted), type);
  }

  /** Returns whether it is of that kind. */
  requireKind(use: Use, kind: TypeKind, role: string, type = typeOf(use)): boolean {
    if (type.kind !== kind) this.refuse(use, role, kind === "integer" ? "an integer" : `a ${kind}`, type);
    return type.kind === kind;
  }

  /** Reports a fault at an operand, or at a whole instruction. */
  fail(subject: Use | Instruction, message: string, help?: string): void {
    const isUse = "user" in subject;
    const named = isUse ? subject.value : subject;
    const isNamed = named !== null && named.name !== null && named.type !== VOID;
    this.report({
      message,
      span: isUse ? spanOfUse(subject) : subject.span,
      subject,
      ...(isNamed && { value: String(named) }),
      ...(help && { help }),
    });
  }

  private refuse(use: Use, role: string, need: string, type: Type): void {
    if (!use.user.module.isInDoubt(type)) this.fail(use, `${role} must be ${need}, not ${spell(type)}`);
  }
}
