import { callHas } from "../../analysis/calls";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import type { Module } from "../../ir/module";
import { TOKEN, type Type } from "../../ir/type";
import type { Value } from "../../ir/value";
import { wordsOf } from "../../source/wording";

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
  /** Whether the command reads `ptr` in this module. An old one does not, among typed pointers. */
  readonly readsOpaquePointers: boolean;
}

export interface Variation {
  readonly name: string;
  /** It changes nothing but use order, so the command's output must not change. */
  readonly onlyReorders?: boolean;
  edits(subject: Subject, random: () => number): Iterable<Edit>;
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
