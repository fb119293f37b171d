import { Constant } from "../ir/constant";
import { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import type { User, Value } from "../ir/value";
import { alwaysContinues } from "./effects";

const DIVISIONS: ReadonlySet<string> = new Set(["udiv", "sdiv", "urem", "srem"]);

export function isNullOrUndefined(value: Value | null): boolean {
  return value instanceof Constant && (value.isZero || value.isUndefined);
}

/** The entry of a PHI that brings null, zero or undef, if there is one. */
export function undefinedEntry(phi: Instruction): Use | undefined {
  return phi.operands.find(({ value }) => isNullOrUndefined(value));
}

/** Whether the use loads, stores, calls or divides through `definition`, in its own block. */
export function goesThrough(definition: Instruction, { user, index }: Use): boolean {
  if (!(user instanceof Instruction) || user.parent !== definition.parent) return false;
  const { opcode } = user;
  if (opcode === "call" || opcode === "invoke") return index === user.operands.length - 1;
  return opcode === "load" || (index === 1 && (opcode === "store" || DIVISIONS.has(opcode)));
}

/** The users that would be undefined behaviour, for certain, if `definition` were null or zero. */
export function provingUsers(definition: Instruction): Set<User> {
  const proofs = new Set<User>();
  const { type } = definition;
  const allowsNull = type.addressSpace !== 0 || definition.function.attributes.has("null_pointer_is_valid");
  if (type.kind === "pointer" && allowsNull) return proofs;
  const waiting = new Set(definition.uses().flatMap((use) => (goesThrough(definition, use) ? [use.user] : [])));
  for (let user = definition.next; user !== null && waiting.size > 0; user = user.next) {
    if (waiting.delete(user) && !user.hasFlag("volatile")) proofs.add(user);
    if (!alwaysContinues(user)) break;
  }
  return proofs;
}
