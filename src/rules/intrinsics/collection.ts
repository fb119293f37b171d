// The rules of the intrinsics that serve a garbage collector.
import { withoutCasts } from "../../analysis/pointers";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { GlobalValue } from "../../ir/global";
import { Instruction } from "../../ir/instruction";
import { intrinsicOf } from "../../ir/intrinsics";
import type { Type } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import type { Value } from "../../ir/value";
import { since, until } from "../../source/releases";
import { plural } from "../../source/wording";
import { type CallChecks, type IntrinsicCall, isOpcode, RESULT } from "./intrinsic-call";

/** The arguments of a statepoint. Those of the call that it wraps start at `First`, and two zeros follow them. */
enum Statepoint {
  PatchBytes = 1,
  Target,
  Count,
  Flags,
  First,
}

export const COLLECTION_CHECKS: CallChecks = {
  "gcread gcwrite": requireCollector,
  gcroot: checkRoot,
  "gc.statepoint": checkStatepoint,
  "gc.result": checkResult,
  "gc.relocate": checkRelocation,
  "gc.get.pointer.base"(call) {
    if (call.type(RESULT) !== call.type(0)) call.refuseType("pointer-base-result", RESULT, "the type of its argument");
  },
};

function requireCollector(call: IntrinsicCall): void {
  const { fn } = call;
  if (fn.collector !== null || fn.valueType.kind !== "function") return;
  const help = `name one after the parameters of ${describe(fn)}, as in gc "statepoint-example" or gc "shadow-stack"`;
  call.fail("no-collector", RESULT, `is called in ${describe(fn)}, which has no garbage collector`, { help });
}

function checkRoot(call: IntrinsicCall): void {
  const slot = withoutCasts(call.value(0));
  const data = call.value(1);
  if (slot !== null && !isOpcode(slot, "alloca")) call.refuse("root-slot", 0, "an alloca");
  if (!(data instanceof Constant || data instanceof GlobalValue)) call.refuse("root-data", 1, "a constant");
  const held = isOpcode(slot, "alloca") ? slot.elementType : null;
  if (held !== null && held.kind !== "pointer" && data instanceof Constant && data.isZero)
    call.refuse("root-description", 1, `a description of the root, since ${spell(held)} is no pointer,`);
  requireCollector(call);
}

function isCallOf(value: Value | null, name: string): value is Instruction {
  return value instanceof Instruction && intrinsicOf(value.callee)?.name === `experimental.gc.${name}`;
}

function wrappedType({ signature }: Instruction): Type | null {
  return signature?.parameterAttributes(Statepoint.Target).get("elementtype")?.type ?? null;
}

function checkStatepoint(call: IntrinsicCall): void {
  const { instruction } = call;
  requireCollector(call);
  if (call.integer(Statepoint.PatchBytes) < 0)
    call.refuse("statepoint-bytes", Statepoint.PatchBytes, "a number of bytes");
  call.requireRange("statepoint-flags", Statepoint.Flags, 0, 3, "flags");
  const wrapped = wrappedType(instruction);
  const count = call.integer(Statepoint.Count);
  if (wrapped?.kind === "function") checkWrappedCall(call, wrapped, count);
  else {
    const help = "write it before the pointer, as in ptr elementtype(void (i32)) @callee";
    call.fail("statepoint-callee-type", Statepoint.Target, "needs the function type of what it calls", {
      in: since(15),
      help,
    });
  }
  const end = Statepoint.First + count;
  if (call.count !== end + 2) {
    const help = 'end them with i32 0, i32 0; other values go in the "deopt", "gc-transition" and "gc-live" bundles';
    call.fail("statepoint-length", RESULT, `takes ${end + 2} arguments when it passes on ${count}, not ${call.count}`, {
      help,
    });
  }
  for (const index of [end, end + 1]) if (call.integer(index) !== 0) call.refuse("statepoint-end", index, "0");
  for (const { user, index } of instruction.uses()) {
    if (!(user instanceof Instruction) || user.state !== "attached" || user.opcode === "invalid") continue;
    if (index !== 0 || !(isCallOf(user, "result") || isCallOf(user, "relocate")))
      call.fail(
        "statepoint-user",
        RESULT,
        `gives a token that only gc.result and gc.relocate may use, but ${describe(user)} does`,
      );
  }
}

function checkWrappedCall(call: IntrinsicCall, wrapped: Type, count: number): void {
  const [result, ...parameters] = wrapped.members ?? [];
  if (wrapped.isVariadic ? count < parameters.length : count !== parameters.length)
    call.fail(
      "statepoint-count",
      Statepoint.Count,
      `passes on ${plural(count, "argument")}, but ${spell(wrapped)} has ${parameters.length}`,
    );
  if (wrapped.isVariadic && result.kind !== "void")
    call.fail(
      "statepoint-variadic",
      Statepoint.Target,
      "cannot call a function with variable arguments that returns a value",
    );
  parameters.forEach((wanted, at) => {
    const index = Statepoint.First + at;
    if (index < call.count && call.type(index) !== wanted) call.refuseType("statepoint-argument", index, spell(wanted));
  });
}

/** Null if the token is `undef`, as it may be in dead code, or comes from nothing that LLVM allows. */
function statepointOf(call: IntrinsicCall, token: Value | null): Instruction | null {
  if (isCallOf(token, "statepoint")) return token;
  const isUndefined = token instanceof Constant && token.isUndefined;
  call.refuse(
    "statepoint-token",
    0,
    "the token of a statepoint",
    isUndefined ? { in: until(call.name.endsWith("result") ? 15 : 14) } : {},
  );
  return null;
}

function checkResult(call: IntrinsicCall): void {
  requireCollector(call);
  const statepoint = statepointOf(call, call.value(0));
  const wrapped = statepoint === null ? null : wrappedType(statepoint);
  if (wrapped?.kind === "function" && wrapped.memberAt(0) !== call.type(RESULT))
    call.refuseType("gc-result-type", RESULT, `what the statepoint's callee returns, ${spell(wrapped.memberAt(0))}`);
}

function checkRelocation(call: IntrinsicCall): void {
  const result = call.type(RESULT);
  if (result.scalar.kind !== "pointer") call.refuseType("relocated-result", RESULT, "a pointer or a vector of them");
  let token = call.value(0);
  if (isOpcode(token, "landingpad")) {
    if (call.fn.flowKnowledge !== "complete") return;
    const sources = new Set(token.parent.users().filter((user) => user.kind === "instruction" && user.isTerminator));
    token = sources.size === 1 ? [...sources][0] : token;
  }
  const statepoint = statepointOf(call, token);
  if (statepoint === null) return;
  const bundle = statepoint.bundles.find(({ tag }) => tag === "gc-live");
  const live = bundle === undefined ? statepoint.arguments : statepoint.operands.slice(bundle.start, bundle.end);
  for (const index of [1, 2])
    if (live[call.integer(index)] === undefined)
      call.refuse(
        "relocation-index",
        index,
        `an index into the ${plural(live.length, "live value")} of its statepoint`,
        bundle === undefined ? { in: since(16) } : {},
      );
  const base = live[call.integer(1)]?.value?.type;
  if (base !== undefined && base.scalar.kind !== "pointer" && !call.fn.module.isInDoubt(base))
    call.fail("relocation-base", 1, `needs a pointer as its base, not ${spell(base)}`, { in: since(16) });
  const moved = live[call.integer(2)]?.value?.type;
  if (moved === undefined || call.instruction.module.isInDoubt(moved)) return;
  if (moved.scalar.kind !== "pointer")
    call.fail("relocated-value", 2, `can only relocate a pointer, not ${spell(moved)}`);
  if (moved.kind !== result.kind || moved.scalar !== result.scalar)
    call.refuseType("relocated-type", RESULT, `the type of what it relocates, ${spell(moved)}`);
  const { collector } = call.fn;
  if ((collector === "statepoint-example" || collector === "coreclr") && result.scalar.addressSpace !== 1)
    call.refuseType("relocated-space", RESULT, `a pointer that "${collector}" manages, in address space 1`, {
      in: since(16),
    });
}
