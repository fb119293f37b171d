// The rules of the intrinsics that deal with memory and with the frame.

import { pointerLayout } from "../../analysis/layout";
import { withoutCasts } from "../../analysis/pointers";
import { describe } from "../../ir/describe";
import { GlobalValue } from "../../ir/global";
import { extentOf, isPowerOfTwo } from "../../ir/sizes";
import { traitsOf } from "../../ir/target-types";
import { UNKNOWN } from "../../ir/type";
import { haveSameLanes, spell } from "../../ir/typing/operand-types";
import { type Releases, since, until } from "../../source/releases";
import { type CallChecks, type IntrinsicCall, isOpcode, RESULT } from "./intrinsic-call";

export const MEMORY_CHECKS: CallChecks = {
  "lifetime.start lifetime.end": checkLifetime,
  "memcpy.element.unordered.atomic memmove.element.unordered.atomic": (call) => checkElementwise(call, [0, 1]),
  "memset.element.unordered.atomic": (call) => checkElementwise(call, [0]),
  "masked.load": (call) => checkOldAlignment(call, 1, false),
  "masked.store": (call) => checkOldAlignment(call, 2, false),
  "masked.gather": (call) => checkOldAlignment(call, 1, true),
  "masked.scatter": (call) => checkOldAlignment(call, 2, true),
  "threadlocal.address": checkThreadLocal,
  ptrmask: checkPointerMask,
  "thread.pointer": (call) => requireSpace(call, "G", "globals", since(21)),
  sponentry: (call) => requireSpace(call, "A", "allocas", since(23)),
  "structured.alloca"(call) {
    if (!call.instruction.signature.returnAttributes.has("elementtype"))
      call.fail("structured-alloca-type", RESULT, "needs the type that it allocates", {
        help: "write elementtype(TYPE) before the result's type",
      });
  },
  prefetch(call) {
    call.requireRange("prefetch-access", 1, 0, 1, "a kind of access");
    call.requireRange("prefetch-locality", 2, 0, 3, "a locality");
    call.requireRange("prefetch-cache", 3, 0, 1, "a kind of cache", { in: since(16) });
  },
  "invariant.start"(call) {
    if (call.integer(0) < -1) call.refuse("invariant-size", 0, "a size, or -1 if that varies,");
  },
  "preserve.array.access.index preserve.struct.access.index": (call) => requirePointee(call, 0),
  "aarch64.ldxr aarch64.ldaxr arm.ldrex arm.ldaex": (call) => requirePointee(call, 0, since(15)),
  "aarch64.stxr aarch64.stlxr arm.strex arm.stlex": (call) => requirePointee(call, 1, since(15)),
  "structured.gep": checkStructuredAddress,
  "memset.pattern"(call) {
    if (!extentOf(call.type(1)).isSized || traitsOf(call.type(1), call.fn.module).sized === 0)
      call.refuseType("pattern-size", 1, "a type with a size", { in: since(21) });
  },
  "memcpy memmove memset"(call) {
    // The old form has its alignment as a fourth argument.
    if (call.count === 5 && Number.isNaN(call.integer(3)))
      call.refuse("old-alignment", 3, "only a literal number", { in: since(19) });
  },
  va_start(call) {
    const { fn } = call;
    if (fn.valueType.kind !== "function" || fn.valueType.isVariadic) return;
    const help = `end the parameters of ${describe(fn)} with ...`;
    call.fail("va-start-caller", RESULT, `is called in ${describe(fn)}, which takes no variable arguments`, {
      in: since(19),
      help,
    });
  },
  stackprotector(call) {
    const slot = withoutCasts(call.value(1));
    if (slot !== null && !isOpcode(slot, "alloca")) call.refuse("protector-slot", 1, "an alloca");
  },
  "init.trampoline"(call) {
    const target = withoutCasts(call.value(1));
    if (target !== null && target.kind !== "function") call.refuse("trampoline-function", 1, "a function");
  },
  "get.dynamic.area.offset"(call) {
    const { module } = call.instruction;
    const { kind, bits } = call.type(RESULT);
    const wanted = pointerLayout(module, module.addressSpaces.get("A") ?? 0)?.size ?? bits;
    if (kind !== "integer" || bits !== wanted)
      call.refuseType("dynamic-offset-width", RESULT, "an integer as wide as a pointer to the stack", {
        in: since(21),
      });
  },
};

function requirePointee(call: IntrinsicCall, index: number, judges?: Releases): void {
  if (call.attribute(index, "elementtype") === undefined)
    call.fail("pointee-type", index, "needs the type that its pointer points to", {
      help: "write elementtype(TYPE) before the pointer",
      in: judges,
    });
}

function checkStructuredAddress(call: IntrinsicCall): void {
  requirePointee(call, 0);
  let type = call.attribute(0, "elementtype")?.type ?? UNKNOWN;
  for (let index = 1; index < call.count && !call.fn.module.isInDoubt(type); index++) {
    const outer = type;
    type = outer.kind === "function" ? UNKNOWN : outer.memberAt(call.integer(index));
    if (type === UNKNOWN || call.type(index).kind !== "integer")
      call.refuse("structured-index", index, `an index into ${spell(outer)}`);
  }
}

function checkLifetime(call: IntrinsicCall): void {
  // As it drops the size from the old form, LLVM also drops a marker that is on anything but an alloca.
  if (call.count > 1) return;
  const given = call.value(0);
  if (given?.kind === "constant" && given.form === "poison") return;
  const isInstruction = given?.kind === "instruction";
  if (isInstruction && given.opcode === "alloca") return;
  const isStructured = isInstruction && given.callee?.name?.startsWith("llvm.structured.alloca");
  const help = "pass the alloca itself, or remove the marker";
  call.refuse("lifetime-operand", 0, "an alloca", isStructured ? { in: until(22) } : { help });
}

function requireSpace(call: IntrinsicCall, letter: string, noun: string, judges: Releases): void {
  const { module } = call.instruction;
  const wanted = module.addressSpaces.get(letter) ?? 0;
  if (pointerLayout(module, 0) !== null && call.type(RESULT).addressSpace !== wanted)
    call.refuseType("result-space", RESULT, `a pointer into the address space of ${noun}, ${wanted}`, { in: judges });
}

function checkElementwise(call: IntrinsicCall, pointers: readonly number[]): void {
  const size = call.integer(3);
  if (!isPowerOfTwo(size)) call.refuse("element-size", 3, "an element size that is a power of two");
  for (const index of pointers) {
    if ((call.attribute(index, "align")?.integer ?? 0) >= size) continue;
    const help = `write align ${size} before the pointer`;
    call.fail("element-alignment", index, `needs argument ${index + 1} aligned to at least its element size, ${size}`, {
      help,
    });
  }
}

/** From LLVM 22 the alignment is an attribute, and a call has three arguments. */
function checkOldAlignment(call: IntrinsicCall, index: number, mayBeZero: boolean): void {
  const alignment = call.integer(index);
  if (call.count !== 4 || isPowerOfTwo(alignment) || (alignment === 0 && mayBeZero)) return;
  call.refuse("masked-alignment", index, "an alignment that is a power of two");
}

function checkThreadLocal(call: IntrinsicCall): void {
  const given = call.value(0);
  if (given instanceof GlobalValue && given.threadModel !== null) return;
  const help = given instanceof GlobalValue ? `mark ${describe(given)} thread_local, or use it directly` : undefined;
  call.refuse("thread-local-operand", 0, "a thread-local global", { in: since(19), help });
}

function checkPointerMask(call: IntrinsicCall): void {
  const [pointer, mask] = [call.type(0), call.type(1)];
  const advice = { in: since(18) };
  if (pointer.scalar.kind !== "pointer") call.refuseType("masked-pointer", 0, "a pointer or a vector of them", advice);
  if (!haveSameLanes(pointer, mask)) call.refuseType("mask-lanes", 1, "one mask for each pointer", advice);
  const bits = pointerLayout(call.instruction.module, pointer.scalar.addressSpace)?.index ?? mask.scalar.bits;
  if (mask.scalar.bits !== bits)
    call.refuseType("mask-width", 1, `a mask as wide as the pointer's index, i${bits},`, advice);
}
