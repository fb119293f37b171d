import { Constant, type Expression } from "../../ir/constant";
import { plainExpression } from "../../ir/constant-pool";
import { describe } from "../../ir/describe";
import { GlobalValue } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { I8, I32 } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import type { Edit, Subject, Variation } from "./variation";

/** Hides a use of a global variable behind two constant GEPs: one byte forwards, and one back. */
export const nestedConstantGep: Variation = { name: "nested-constant-gep", edits };

/** With no `inbounds`, the step may leave the object and return. */
const BYTE_STEP: Expression = { ...plainExpression("getelementptr"), elementType: I8 };

function* edits({ functions, readsOpaquePointers }: Subject): Iterable<Edit> {
  if (!readsOpaquePointers) return;
  for (const user of functions.flatMap((fn) => fn.instructions())) {
    for (const address of new Set(freeOperands(user).map(({ value }) => value))) {
      const variable = variableAt(address);
      if (address === null || variable === null) continue;
      yield {
        description: `reach ${describe(variable)} through nested constant GEPs in ${user}`,
        fits: variable.hasLocalLinkage || address !== variable,
        apply: () => nest(user, address),
      };
    }
  }
}

/** Intrinsics, inline assembly, bundles and exception pads may demand the global itself. */
function freeOperands(user: Instruction): readonly Use[] {
  const { callee } = user;
  if (user.isExceptionPad || hasReservedName(callee) || (callee instanceof Constant && callee.form === "asm"))
    return [];
  return callee === null ? user.operands : user.arguments;
}

function variableAt(address: Value | null): GlobalValue | null {
  if (address?.type.kind !== "pointer") return null;
  let base: Value | null = address;
  while (base instanceof Constant && base.expression !== null) base = base.operand(0);
  return base instanceof GlobalValue && base.kind === "variable" ? base : null;
}

function nest(user: Instruction, address: Value): void {
  const { constants, editor } = user.module;
  const step = (base: Value, bytes: number): Value =>
    constants.expression(base.type, BYTE_STEP, [base, constants.integer(I32, bytes)]);
  editor.perform(["nest", address, "in", user], () => {
    for (const use of freeOperands(user)) if (use.value === address) use.set(step(step(address, 1), -1));
  });
}
