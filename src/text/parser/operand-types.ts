import { type Type, type TypeKind, typesAgree, UNKNOWN } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { User } from "../../ir/value";
import { clip } from "../../source/wording";
import { parseOperand, parseOperandType } from "./operands";
import type { Parser } from "./parser";

/** type value, where the instruction's other operands have already decided the type. */
export function parseOperandOfType(p: Parser, user: User, wanted: Type, role: string): Use {
  const { start } = p;
  const type = parseOperandType(p);
  const use = parseOperand(p, user, type);
  if (!typesAgree(type, wanted)) reportWrongType(p, start, role, clip(String(wanted)), type, wanted);
  return use;
}

/** type value, where the type must be of one kind. */
export function parseOperandOfKind(p: Parser, user: User, kind: TypeKind, role: string): Use {
  const { start } = p;
  const type = parseOperandType(p);
  const use = parseOperand(p, user, type);
  if (type.kind !== kind) requireKind(p, start, type, kind, role);
  return use;
}

export function requireKind(p: Parser, start: number, type: Type, kind: TypeKind, role: string): void {
  if (type.kind === kind || type === UNKNOWN) return;
  reportWrongType(p, start, role, kind === "integer" ? "an integer" : `a ${kind}`, type, type);
}

export function reportWrongType(p: Parser, start: number, role: string, need: string, type: Type, wanted: Type): void {
  if (p.globals.isUndefinedType(type) || p.globals.isUndefinedType(wanted)) return;
  reportUnlessMisread(p, start, `${role} must be ${need}, not ${clip(String(type))}`);
}

/** A use that disagrees with its definition is reported as that, and only once. */
export function reportUnlessMisread(p: Parser, start: number, message: string): void {
  const last = p.scope?.references.at(-1);
  const definition = last !== undefined && last.start >= start ? last.name.local : null;
  if (definition?.state !== "attached" || typesAgree(definition.type, last?.type ?? UNKNOWN))
    p.reportType(start, message);
}
