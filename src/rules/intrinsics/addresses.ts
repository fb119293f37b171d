import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { GlobalVariable, IrFunction } from "../../ir/global";
import { hasReservedName } from "../../ir/intrinsics";
import type { Use } from "../../ir/use";
import { spanOfUse, type Value } from "../../ir/value";
import type { ReportFault } from "../rule";
import { entryOf } from "./catalogue";

/** `use` is no callee, so it must not hold an intrinsic, however deep in a constant. */
export function checkAddress(use: Use, report: ReportFault): void {
  const found = intrinsicIn(use.value);
  if (found?.name == null) return;
  const { user, index } = use;
  const isAttached =
    user.kind === "instruction" &&
    user.bundles.some(({ tag, start, end }) => tag === "clang.arc.attachedcall" && index >= start && index < end);
  const isUnknown = found.state === "pending" && entryOf(found.name).knownIn === 0;
  if ((isAttached && found.state !== "pending") || (found.state === "pending" && found.module.isIncomplete)) return;
  report({
    message: isUnknown
      ? `${describe(found)} is not defined`
      : `${describe(found)} is an intrinsic, which has no address and can only be called`,
    span: spanOfUse(use),
    ...(!isUnknown && { help: "define a function that calls it, and take the address of that" }),
    subject: use,
    value: String(found),
  });
}

/** A name that nothing defines is a pending variable, whatever it was meant to be. */
export function mayBeIntrinsic(value: Value | null): value is IrFunction | GlobalVariable {
  if (value instanceof IrFunction) return value.state === "attached" && hasReservedName(value);
  return value instanceof GlobalVariable && value.state === "pending" && hasReservedName(value);
}

function intrinsicIn(value: Value | null): Value | null {
  if (!(value instanceof Constant)) return mayBeIntrinsic(value) ? value : null;
  const { operands } = value;
  for (let index = 0; index < operands.length; index++) {
    const found = intrinsicIn(operands[index].value);
    if (found !== null) return found;
  }
  return null;
}
