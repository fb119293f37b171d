import { Constant } from "../ir/constant";
import { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import { functionAttributes, hasAttribute } from "./attributes";
import { alwaysContinues } from "./effects";

const DIVISIONS: ReadonlySet<string> = new Set(["udiv", "sdiv", "urem", "srem"]);

/** The entry of a PHI that brings null, zero or undef, if there is one. */
export function undefinedEntry(phi: Instruction): Use | undefined {
  return phi.operands.find(({ value }) => value instanceof Constant && (value.isZero || value.isUndefined));
}

/** Whether the use loads, stores, calls or divides through `definition`, in its own block. */
export function goesThrough(definition: Instruction, { user, index }: Use): boolean {
  if (!(user instanceof Instruction) || user.parent !== definition.parent) return false;
  const { opcode } = user;
  if (opcode === "call" || opcode === "invoke") return index === user.operands.length - 1;
  return opcode === "load" || (index === 1 && (opcode === "store" || DIVISIONS.has(opcode)));
}

/** The uses that would be undefined behaviour, for certain, if `definition` were null or zero. */
export function provingUses(definition: Instruction): Set<Use> {
  const proofs = new Set<Use>();
  const { type } = definition;
  const allowsNull = type.size !== 0 || hasAttribute(functionAttributes(definition.function), "null_pointer_is_valid");
  if (type.kind === "pointer" && allowsNull) return proofs;
  let waiting = definition.uses().filter((use) => goesThrough(definition, use)).length;
  for (let user = definition.next; user !== null && waiting > 0; user = user.next) {
    for (const use of user.operands) {
      if (use.value !== definition || !goesThrough(definition, use)) continue;
      waiting--;
      if (!user.hasFlag("volatile")) proofs.add(use);
    }
    if (!alwaysContinues(user)) break;
  }
  return proofs;
}
