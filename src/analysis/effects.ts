import { Constant } from "../ir/constant";
import { GlobalValue } from "../ir/global";
import { Instruction } from "../ir/instruction";
import { Form } from "../ir/opcode";
import type { Value } from "../ir/value";
import { callAttribute, callHas, intrinsicName, onlyReadsMemory } from "./calls";

/** Intrinsics that are modelled as having effects, and may still go when unused. */
const DISPOSABLE_INTRINSICS: readonly string[] = [
  ...["stacksave", "launder.invariant.group", "allow.runtime.check", "allow.ubsan.check"],
  ...["wasm.trunc.signed", "wasm.trunc.unsigned", "ptrauth.auth", "ptrauth.resign"],
];

/** Whether the instruction may write memory, throw or not return. */
export function hasSideEffects(instruction: Instruction): boolean {
  switch (instruction.operation.form) {
    case Form.Load:
      return instruction.hasFlag("volatile") || (instruction.atomicity?.ordering ?? "unordered") !== "unordered";
    case Form.Call:
    case Form.Invoke:
    case Form.CallBranch:
      return !(onlyReadsMemory(instruction) && returnsNormally(instruction));
    case Form.FuncletPad:
      return instruction.opcode === "catchpad";
    case Form.Store:
    case Form.Fence:
    case Form.CompareExchange:
    case Form.AtomicUpdate:
    case Form.VaArg:
    case Form.Resume:
    case Form.CatchReturn:
    case Form.Invalid:
      return true;
    default:
      return false;
  }
}

/** Whether the instruction matters even when nothing uses its result. */
export function isObservable(instruction: Instruction): boolean {
  return instruction.isTerminator || instruction.isExceptionPad || hasSideEffects(instruction);
}

function returnsNormally(call: Instruction): boolean {
  return callHas(call, "nounwind") && callHas(call, "willreturn");
}

/** Whether the next instruction is sure to run after this one. */
export function alwaysContinues(instruction: Instruction): boolean {
  if (instruction.opcode === "call") return returnsNormally(instruction);
  return !instruction.isTerminator && !(instruction.opcode === "store" && instruction.hasFlag("volatile"));
}

/** LLVM's `isInstructionTriviallyDead`, with no library information. */
export function isTriviallyDead(instruction: Instruction): boolean {
  if (instruction.isUsed || instruction.isTerminator || instruction.isExceptionPad) return false;
  if (instruction.opcode === "call") return isDisposableCall(instruction);
  if (!hasSideEffects(instruction)) return true;
  const address = instruction.opcode === "load" ? instruction.operand(0) : null;
  return address instanceof GlobalValue && address.isConstant && !instruction.hasFlag("volatile");
}

/** Whether the instruction is a call that stands for a debug record, as before LLVM 19. */
export function isDebugCall(instruction: Instruction): boolean {
  return instruction.callee?.name?.startsWith("llvm.dbg.") === true;
}

function isDisposableCall(call: Instruction): boolean {
  const name = intrinsicName(call);
  const subject = call.arguments.at(-1)?.value ?? null;
  const constant = subject instanceof Constant ? subject : null;
  if (isDebugCall(call)) return false;
  if (!hasSideEffects(call) || callAttribute(call, "allockind")?.terms[0]?.split(",").includes("alloc")) return true;
  if (DISPOSABLE_INTRINSICS.some((disposable) => call.callee?.name?.startsWith(`llvm.${disposable}`))) return true;
  if (name === "assume" || name === "experimental.guard") {
    const condition = call.operand(0);
    return (
      condition instanceof Constant &&
      condition.form === "integer" &&
      !condition.isZero &&
      !(name === "assume" && call.bundles.length > 0)
    );
  }
  if (isLifetimeMarker(call)) return constant?.isUndefined ?? subject?.users().every(isLifetimeMarker) ?? false;
  if (!name.startsWith("experimental.constrained.") || subject?.kind !== "metadata") return false;
  const [behaviour] = subject.read();
  return behaviour.kind === "string" && behaviour.text !== "fpexcept.strict";
}

function isLifetimeMarker(user: Value): boolean {
  return user instanceof Instruction && intrinsicName(user).startsWith("lifetime.");
}
