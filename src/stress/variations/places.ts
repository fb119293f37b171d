// Where an edit may go, and what it may write there.
import { argumentHas, callHas } from "../../analysis/calls";
import type { Block } from "../../ir/block";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { TOKEN, type Type, type TypeKind } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { wordsOf } from "../../source/wording";
import { inputFrom } from "../../transforms/phi";
import type { Subject } from "./variation";

/** Whether new text may name the type. The graph knows every pointer only as `ptr`. */
export function canWriteType({ readsOpaquePointers }: Subject, type: Type): boolean {
  return readsOpaquePointers || !spellsPointer(type);
}

function spellsPointer(type: Type): boolean {
  return type.kind === "pointer" || (!type.isNamed && (type.members ?? []).some(spellsPointer));
}

/** Whether new text may use the value. The graph has lost the casts around a typed pointer to a global. */
export function canWriteValue({ readsOpaquePointers }: Subject, value: Value | null): boolean {
  return value !== null && (readsOpaquePointers || value.function !== null || !value.hasUseList);
}

/** Whether the PHIs of `to` may be given once more what they get from `from`. */
export function canRepeatEntries(subject: Subject, from: Block, to: Block): boolean {
  return subject.readsOpaquePointers || to.phis().every((phi) => canWriteValue(subject, inputFrom(phi, from)));
}

/** Families of intrinsics that are `willreturn`, and yet must stand in one particular place or only once. */
const PLACED_INTRINSICS = wordsOf("coro experimental local call eh seh gc objc dbg");

/** Whether a copy of the instruction is valid in an unreachable block. */
export function isCopyable(instruction: Instruction): boolean {
  const { opcode, callee, operands } = instruction;
  if (instruction.isTerminator) return opcode === "br" || opcode === "switch";
  if (instruction.isExceptionPad || opcode === "alloca") return false;
  // Tokens tie an instruction to its place: funclets, statepoints and convergence control all use them.
  if (instruction.type === TOKEN || operands.some(({ value }) => value?.type === TOKEN)) return false;
  if (callee === null) return true;
  if (instruction.hasFlag("musttail")) return false;
  if (!hasReservedName(callee)) return true;
  return (
    callHas(instruction, "willreturn") && !PLACED_INTRINSICS.some((start) => callee.name?.startsWith(`llvm.${start}`))
  );
}

const PLAIN_KINDS: readonly TypeKind[] = ["integer", "float", "pointer", "vector", "array", "struct"];
/** An argument with one of these must be a certain slot or parameter, and no copy of it. */
const BINDING_ATTRIBUTES = wordsOf("swifterror inalloca preallocated");

/** Whether a new instruction may take the value as an operand. */
export function canUse(subject: Subject, value: Value): boolean {
  // Only loads, stores and calls may use a `swifterror` slot, and LLVM 22 drops the result of `llvm.coro.end`.
  if (
    value.kind === "instruction" &&
    (value.hasFlag("swifterror") || value.callee?.name?.raw.startsWith("llvm.coro.end"))
  )
    return false;
  if (value.kind === "argument" && value.attributes.has("swifterror")) return false;
  return PLAIN_KINDS.includes(value.type.kind) && canWriteType(subject, value.type);
}

/** Whether code may be put just before the instruction. */
export function hasRoomBefore({ isPhi, isExceptionPad, previous }: Instruction): boolean {
  // Nothing may come between these calls and their return.
  const endsFunction = (call: Instruction | null | undefined): boolean =>
    call != null &&
    (call.hasFlag("musttail") || call.callee?.name?.raw.startsWith("llvm.experimental.deoptimize") === true);
  return !isPhi && !isExceptionPad && !endsFunction(previous) && !endsFunction(previous?.previous);
}

/** The operands of an instruction that are local values, and for which an equal value may stand. */
export function freeUsesIn(subject: Subject, user: Instruction): Use[] {
  // A back end may be able to honour `musttail` only for the very parameters of the caller.
  const isTied = user.bundles.length > 0 || user.hasFlag("musttail");
  if (!hasRoomBefore(user) || isTied || (hasReservedName(user.callee) && !isCopyable(user))) return [];
  const isFree = (use: Use): boolean =>
    use.value !== null &&
    use.value.function !== null &&
    canUse(subject, use.value) &&
    // The markers of a lifetime, among others, want the slot itself.
    !(hasReservedName(user.callee) && use.value.kind === "instruction" && use.value.opcode === "alloca") &&
    !(user.isCall() && BINDING_ATTRIBUTES.some((name) => argumentHas(use, name)));
  return user.operands.filter(isFree);
}

/** A naked function may not use its parameters, and the pad of a `callbr` may have no other predecessor. */
export function canVary(fn: IrFunction): boolean {
  return (
    !fn.attributes.has("naked") &&
    !fn.instructions().some(({ callee }) => callee?.name?.startsWith("llvm.callbr.landingpad"))
  );
}
