import { Constant } from "../../ir/constant";
import type { Value } from "../../ir/value";

/** No version of LLVM folds these away when they apply directly to globals, blocks and numbers. */
const STABLE_EXPRESSIONS: readonly string[] = [
  "getelementptr",
  "blockaddress",
  "ptrtoint",
  "inttoptr",
  "addrspacecast",
];

/** Whether every LLVM from 14 to 22 reads two operands as different values. They fold constants differently. */
export function certainlyDiffer(first: Value | null, second: Value | null): boolean {
  if (first === second || !isSettled(first) || !isSettled(second)) return false;
  if (!(first instanceof Constant && second instanceof Constant) || first.expression === null) return true;
  // Old versions infer `inbounds`, so flags alone settle nothing.
  return (
    first.expression.opcode !== second.expression?.opcode ||
    first.expression.elementType !== second.expression.elementType ||
    first.operands.length !== second.operands.length ||
    first.operands.some(({ value, index }) => value !== second.operand(index))
  );
}

/** False for a value that may yet equal another: an undefined one, or an expression that an old LLVM may fold. */
function isSettled(value: Value | null): boolean {
  const pending = new Set([value]);
  for (const part of pending) {
    if (part === null || (part.state === "pending" && part.function !== null)) return false;
    if (!(part instanceof Constant)) continue;
    if (part.expression !== null) {
      const isNested = part.operands.some(({ value }) => value instanceof Constant && value.hasUseList);
      if (isNested || !STABLE_EXPRESSIONS.includes(part.expression.opcode)) return false;
    }
    for (const operand of part.operands) pending.add(operand.value);
  }
  return true;
}
