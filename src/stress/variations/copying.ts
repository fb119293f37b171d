import { callHas } from "../../analysis/calls";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { TOKEN } from "../../ir/type";
import { wordsOf } from "../../source/wording";

/** The intrinsics whose names start like this return, and yet must stand in one particular place or only once. */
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
