// What the rules for calls, pads and restricted values all ask of operands.
import type { CallDetail } from "../../ir/details";
import { IrFunction } from "../../ir/global";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";

/** The value of an operand. Null if it is dropped, undefined, garbled or out of reach, which other rules report. */
export function soundValue({ value, user }: Use): Value | null {
  if (value === null || value.state !== "attached" || user.module.isInDoubt(value.type)) return null;
  if (value instanceof Instruction && (value.operation.form === Form.Invalid || value.parent.state !== "attached"))
    return null;
  return value.function === null || value.function === user.function ? value : null;
}

export function calleeUse({ operands }: Instruction): Use {
  return operands[operands.length - 1];
}

/** The callee, if it is a function that is called as the type that it has. */
export function directCallee(call: Instruction): IrFunction | null {
  const { callee } = call;
  return callee instanceof IrFunction && callee.valueType === call.callType ? callee : null;
}

/** How many arguments are not variadic ones. */
export function fixedCount(call: Instruction): number {
  const { writtenType, argumentCount } = call.detail as CallDetail;
  return Math.min(argumentCount, (writtenType?.members?.length ?? Number.POSITIVE_INFINITY) - 1);
}

/** The first input of the first bundle that has the tag. */
export function bundleInput({ bundles, operands }: Instruction, tag: string): Use | null {
  const bundle = bundles.find((one) => one.tag === tag);
  return bundle === undefined || bundle.start === bundle.end ? null : operands[bundle.start];
}

export function hasBundle({ bundles }: Instruction, tag: string): boolean {
  return bundles.some((bundle) => bundle.tag === tag);
}

/** The arguments that have the attribute, in the call or in its callee. */
export function argumentsWith(call: Instruction, name: string): Use[] {
  const declared = directCallee(call)?.signature;
  return call.arguments.filter(
    ({ index }) =>
      call.signature?.parameterAttributes(index).has(name) || declared?.parameterAttributes(index).has(name),
  );
}

/** The uses of a local value by the instructions that are in its function now, oldest first. */
export function liveUses(value: Value): Use[] {
  const isLive = ({ user }: Use): boolean =>
    user instanceof Instruction &&
    user.state === "attached" &&
    user.parent.state === "attached" &&
    user.function === value.function;
  return value
    .uses()
    .filter(isLive)
    .sort((one, other) => (one.user as Instruction).order - (other.user as Instruction).order);
}
