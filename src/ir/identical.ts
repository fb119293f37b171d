import type { Signature } from "./attributes";
import type { Instruction } from "./instruction";
import type { Value } from "./value";

export function areIdentical(first: Instruction, second: Instruction): boolean {
  const [one, other] = [first, second].map(partsOf);
  const isAlike = one.length === other.length && one.every((part, at) => part === other[at]);
  return isAlike && haveSameAttributes(first.signature, second.signature, first.operands.length);
}

/** Everything that decides what an instruction does, as things that `===` can compare. */
function partsOf(instruction: Instruction): unknown[] {
  const { opcode, type, flagBits, alignment, elementType, predicate, mask, callType, atomicity, bundles } = instruction;
  return [
    ...[
      opcode,
      type,
      flagBits,
      alignment,
      elementType,
      predicate,
      mask,
      callType,
      JSON.stringify([atomicity, bundles]),
    ],
    ...instruction.operands.flatMap(({ value }) => identityOf(value)),
    ...instruction.indices,
    ...instruction.incomingBlocks,
    ...instruction.caseValues,
    instruction.signature?.callingConvention,
  ];
}

/** Each `metadata` argument is an object of its own, so those go by their text and by the values that they name. */
function identityOf(value: Value | null): unknown[] {
  return value?.kind === "metadata" ? [String(value), ...value.operands.map((mention) => mention.value)] : [value];
}

function haveSameAttributes(first: Signature | null, second: Signature | null, count: number): boolean {
  if (first === null || second === null) return first === second;
  for (let index = 0; index < count; index++) {
    if (!first.parameterAttributes(index).equals(second.parameterAttributes(index))) return false;
  }
  return (
    first.functionAttributes.equals(second.functionAttributes) && first.returnAttributes.equals(second.returnAttributes)
  );
}
