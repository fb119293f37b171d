import { Constant, type Expression } from "./constant";
import type { ConstantPool } from "./constant-pool";
import type { Type } from "./type";
import type { Value } from "./value";

/** The simpler constant that LLVM 22 makes of an expression, or null if it stays as written. */
export function foldExpression(
  pool: ConstantPool,
  type: Type,
  expression: Expression,
  operands: readonly Value[],
): Value | null {
  switch (expression.opcode) {
    case "getelementptr":
      return foldElementPointer(pool, type, expression, operands);
    case "bitcast":
    case "addrspacecast":
    case "trunc":
    case "ptrtoint":
    case "ptrtoaddr":
    case "inttoptr":
      return foldCast(pool, type, expression, operands[0]);
    case "add":
    case "sub":
    case "xor":
      return foldArithmetic(pool, type, expression, operands);
    case "extractelement":
      return foldExtractElement(pool, type, operands);
    default:
      return null;
  }
}

function foldElementPointer(
  pool: ConstantPool,
  type: Type,
  expression: Expression,
  [base, ...indices]: readonly Value[],
): Value | null {
  if (base instanceof Constant && base.isUndefined) {
    return base.form === "poison" ? pool.poison(type) : pool.undef(type);
  }
  const staysPut = indices.every((index) => index instanceof Constant && (index.isZero || index.isUndefined));
  if (!staysPut || expression.inRange !== null) return null;
  return base.type === type ? base : pool.splat(type, base);
}

function foldCast(pool: ConstantPool, type: Type, cast: Expression, operand: Value): Value | null {
  if (operand.type === type) return operand;
  if (!(operand instanceof Constant)) return null;
  if (operand.isUndefined) return operand.form === "poison" ? pool.poison(type) : pool.undef(type);
  if (operand.isZero && cast.opcode !== "addrspacecast") return pool.zero(type);
  if (cast.opcode === "trunc" && operand.form === "integer") return pool.integer(type, operand.integer);
  const inner = operand.expression;
  const source = operand.operand(0);
  if (inner === null || source === null) return null;
  const merges = inner.opcode === cast.opcode || (cast.opcode === "trunc" && inner.opcode === "ptrtoint");
  return merges ? pool.expression(type, inner, [source]) : null;
}

function foldArithmetic(
  pool: ConstantPool,
  type: Type,
  expression: Expression,
  [left, right]: readonly Value[],
): Value | null {
  if (!(left instanceof Constant && right instanceof Constant)) return null;
  const { opcode } = expression;
  if (right.isZero) return left;
  if (left.isZero && opcode !== "sub") return right;
  if (left.form === "poison" || right.form === "poison") return pool.poison(type);
  if (opcode === "xor" && left.form === "undef" && right.form === "undef") return pool.zero(type);
  if (left.form === "undef" || right.form === "undef") return pool.undef(type);
  if (left.form !== "integer") return null;
  if (right.form !== "integer") return opcode === "sub" ? null : pool.expression(type, expression, [right, left]);
  if (opcode === "xor") return pool.integer(type, left.integer ^ right.integer);
  return pool.integer(type, opcode === "add" ? left.integer + right.integer : left.integer - right.integer);
}

function foldExtractElement(pool: ConstantPool, type: Type, [vector, index]: readonly Value[]): Value | null {
  if (!(vector instanceof Constant && index instanceof Constant)) return null;
  if (vector.form === "poison" || index.isUndefined) return pool.poison(type);
  if (vector.form === "undef") return pool.undef(type);
  if (index.form !== "integer") return null;
  if (vector.isZero) return pool.zero(type);
  if (vector.form === "expression" || vector.type.isScalable) return null;
  return vector.elementAt(Number(index.integer)) ?? pool.poison(type);
}
