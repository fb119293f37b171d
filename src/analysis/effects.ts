import { Constant } from "../ir/constant";
import { GlobalValue } from "../ir/global";
import { Instruction } from "../ir/instruction";
import { Form } from "../ir/opcode";
import { type CallSite, callAttributes, callSiteOf, hasAttribute } from "./attributes";

/** Intrinsics that are modelled as having effects, and may still go when unused. */
const DISPOSABLE_INTRINSIC =
  /^llvm\.(stacksave|launder\.invariant|allow\.(runtime|ubsan)|wasm\.trunc\.(un)?signed|ptrauth\.(auth|resign))/;

/** Whether the instruction may write memory, throw or not return. */
export function hasSideEffects(instruction: Instruction): boolean {
  switch (instruction.operation.form) {
    case Form.Load:
      return instruction.hasFlag("volatile") || (instruction.hasFlag("atomic") && !instruction.hasFlag("unordered"));
    case Form.Call:
    case Form.Invoke:
    case Form.CallBranch:
      return !isPureCall(callSiteOf(instruction));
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

export function isPureCall(site: CallSite): boolean {
  const attributes = callAttributes(site);
  const onlyReads =
    hasAttribute(attributes, "readnone") ||
    hasAttribute(attributes, "readonly") ||
    (attributes.match(/\bmemory\s*\([^)]*\)/g) ?? []).some((memory) => !memory.includes("write"));
  return onlyReads && !site.hasBundles && returnsNormally(attributes);
}

function returnsNormally(attributes: string): boolean {
  return hasAttribute(attributes, "nounwind") && hasAttribute(attributes, "willreturn");
}

/** Whether the next instruction is sure to run after this one. */
export function alwaysContinues(instruction: Instruction): boolean {
  if (instruction.opcode === "call") return returnsNormally(callAttributes(callSiteOf(instruction)));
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

export function calleeName(instruction: Instruction): string {
  const { callee } = instruction;
  return callee instanceof GlobalValue ? callee.name.raw : "";
}

function isDisposableCall(call: Instruction): boolean {
  const site = callSiteOf(call);
  const name = calleeName(call);
  const kind = /allockind\("([^"]*)"\)/.exec(callAttributes(site))?.[1].split(",") ?? [];
  const subject = call.arguments.at(-1)?.value;
  const constant = subject instanceof Constant ? subject : null;
  if (name.startsWith("llvm.dbg.")) return false;
  if (kind.includes("alloc") || DISPOSABLE_INTRINSIC.test(name) || isPureCall(site)) return true;
  if (name === "llvm.assume" || name === "llvm.experimental.guard") {
    return constant?.form === "integer" && !constant.isZero && !(name === "llvm.assume" && site.hasBundles);
  }
  if (name.startsWith("llvm.lifetime."))
    return constant?.isUndefined ?? subject?.users().every(isLifetimeMarker) ?? false;
  if (name.startsWith("llvm.experimental.constrained.")) return !String(subject).includes("fpexcept.strict");
  return false;
}

function isLifetimeMarker(user: unknown): boolean {
  return user instanceof Instruction && calleeName(user).startsWith("llvm.lifetime.");
}
