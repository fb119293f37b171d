import { argumentHas, callHas } from "../../analysis/calls";
import type { Block } from "../../ir/block";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import type { Module } from "../../ir/module";
import { TOKEN, type Type, type TypeKind } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { wordsOf } from "../../source/wording";
import { insertBlock, type Position } from "../../transforms/build";
import { insertInstruction, ir } from "../../transforms/insert-text";

/** One small change that keeps the module valid and its meaning the same. */
export interface Edit {
  /** What it does, such as "reverse the uses of @f:%x". */
  readonly description: string;
  /** The place is of the kind where this shape has broken a pass, so it is tried early. */
  readonly fits: boolean;
  /** Other edits of the same variation may have been applied before. */
  apply(): void;
}

export interface Subject {
  readonly module: Module;
  /** The functions to edit. With none, it is the turn of the globals. */
  readonly functions: readonly IrFunction[];
  /** Whether the command reads `ptr` in this module. An old one does not, among typed pointers. */
  readonly readsOpaquePointers: boolean;
}

export interface Variation {
  readonly name: string;
  /** It changes nothing but use order, so the command's output must not change. */
  readonly onlyReorders?: boolean;
  edits(subject: Subject, random: () => number): Iterable<Edit>;
  /** Adds to the printed text what its edits need and the graph cannot hold. */
  complete?(text: string): string;
}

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

/** A new condition, for a choice that does not matter. It comes from a parameter if it can, so that no pass knows it. */
export function insertCondition(fn: IrFunction, position: Position): Instruction {
  const input = fn.arguments.find(({ type }) => type.kind === "integer");
  if (input === undefined) return insertInstruction("freeze i1 poison", position, "either");
  const frozen = insertInstruction(ir`freeze ${input.type} ${input}`, position, "any");
  return insertInstruction(ir`icmp eq ${input.type} ${frozen}, 0`, position, "either");
}

export function inUnreachableBlock(near: Instruction, fill: (block: Block) => void): void {
  const block = insertBlock("unreached", near.function);
  fill(block);
  insertInstruction("unreachable", block);
}

/** A naked function may not use its parameters, and the pad of a `callbr` may have no other predecessor. */
export function canVary(fn: IrFunction): boolean {
  return (
    !fn.attributes.has("naked") &&
    !fn.instructions().some(({ callee }) => callee?.name?.startsWith("llvm.callbr.landingpad"))
  );
}
