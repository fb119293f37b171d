import { callAttributes, callSiteOf, hasAttribute } from "../../analysis/attributes";
import type { Instruction } from "../../ir/instruction";
import { TOKEN } from "../../ir/type";
import type { Value } from "../../ir/value";
import { debugLocation } from "../../transforms/build";
import type { Cloner } from "../../transforms/clone";

/** Intrinsics that return, and yet must stand in one particular place or only once. */
const PLACED_INTRINSIC = /^llvm\.(coro|experimental|local|call|callbr|eh|seh|gc|objc|dbg)/;

export function isIntrinsic(value: Value | null): boolean {
  return value?.kind === "function" && value.name?.raw.startsWith("llvm.") === true;
}

/** Whether a copy of the instruction is valid in an unreachable block. */
export function isCopyable(instruction: Instruction): boolean {
  const { opcode, callee, operands } = instruction;
  if (instruction.isTerminator) return opcode === "br" || opcode === "switch";
  if (instruction.isExceptionPad || opcode === "alloca") return false;
  // Tokens tie an instruction to its place: funclets, statepoints and convergence control all use them.
  if (instruction.type === TOKEN || operands.some(({ value }) => value?.type === TOKEN)) return false;
  if (callee === null) return true;
  if (instruction.hasFlag("musttail")) return false;
  if (!isIntrinsic(callee)) return true;
  const attributes = callAttributes(callSiteOf(instruction));
  return hasAttribute(attributes, "willreturn") && !PLACED_INTRINSIC.test(callee.name?.raw ?? "");
}

/** Copies with debug locations, which the verifier demands of calls in a function that has debug info. */
export function copyWithLocations(cloner: Cloner, originals: readonly Instruction[]): Instruction[] {
  const copies = cloner.copy(originals);
  for (const [index, copy] of copies.entries()) {
    const { editor, addedAttachments } = copy.module;
    editor.journal.setEntry(addedAttachments, copy, debugLocation(originals[index]));
  }
  return copies;
}
