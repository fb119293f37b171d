// The rules of the intrinsics that must stand in a certain place, or be given a certain thing.

import { hasBundle, intrinsicName } from "../../analysis/calls";
import { withoutCasts } from "../../analysis/pointers";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import type { IrFunction } from "../../ir/global";
import { spell } from "../../ir/typing/operand-types";
import type { Value } from "../../ir/value";
import { since } from "../../source/releases";
import { plural } from "../../source/wording";
import type { Context } from "../context";
import { type CallChecks, type IntrinsicCall, isOpcode, RESULT } from "./intrinsic-call";

export const CONTROL_CHECKS: CallChecks = {
  guard: requireDeoptBundle,
  deoptimize: checkDeoptimize,
  "eh.exceptioncode eh.exceptionpointer"(call) {
    const pad = call.value(0);
    if (!isOpcode(pad, "catchpad")) call.refuse("exception-value-pad", 0, "a catchpad");
  },
  "coro.id": checkCoroutineId,
  "noalias.scope.decl": checkScopeList,
  "callbr.landingpad": checkCallBranchPad,
  "reloc.none"(call) {
    if (call.metadata(0)?.kind !== "string") call.refuse("relocation-symbol", 0, "a metadata string");
  },
  "coro.begin coro.begin.custom.abi"(call) {
    const id = call.value(0);
    const isId = id?.kind === "instruction" && intrinsicName(id).startsWith("coro.id");
    if (!isId) call.refuse("coroutine-token", 0, "the token of a coro.id", { in: since(23) });
  },
};

function requireDeoptBundle(call: IntrinsicCall): void {
  if (!hasBundle(call.instruction, "deopt"))
    call.fail("deopt-bundle", RESULT, 'needs a "deopt" bundle', { help: 'write [ "deopt"() ] after the arguments' });
}

function checkDeoptimize(call: IntrinsicCall): void {
  const { instruction } = call;
  const { next, type, function: fn } = instruction;
  const wanted = fn.valueType.memberAt(0);
  requireDeoptBundle(call);
  if (type !== wanted && !fn.module.isInDoubt(wanted))
    call.refuseType("deoptimize-result", RESULT, `what ${describe(fn)} does, ${spell(wanted)}`);
  if (next === null || next.opcode === "invalid" || fn.flowKnowledge !== "complete") return;
  const returned = next.operand(0);
  if (next.opcode !== "ret" || (returned?.state === "attached" && returned !== instruction))
    call.fail(
      "deoptimize-return",
      RESULT,
      `must be followed at once by a ret${type.kind === "void" ? "" : " of its result"}`,
    );
}

function isGiven(value: Value | null): boolean {
  return value !== null && !(value instanceof Constant && value.isZero);
}

function checkCoroutineId(call: IntrinsicCall): void {
  const promise = call.value(1);
  const [coroutine, info] = [2, 3].map((index) => withoutCasts(call.value(index)));
  if (isGiven(promise) && !isOpcode(promise, "alloca"))
    call.refuse("coroutine-promise", 1, "null or an alloca", { in: since(23) });
  if (isGiven(coroutine) && coroutine?.kind !== "function")
    call.refuse("coroutine-function", 2, "null or a function", { in: since(23) });
  if (info === null || !isGiven(info)) return;
  const isTable =
    info.kind === "variable" &&
    info.isConstant &&
    !info.isDeclaration &&
    ["struct", "array", "unknown"].includes(info.valueType.kind);
  if (!isTable) call.refuse("coroutine-table", 3, "null, or a constant global that holds a struct or an array,");
  if (!isGiven(coroutine))
    call.refuse("split-coroutine", 2, "its function, since it has a table of parts,", { in: since(23) });
}

function checkScopeList(call: IntrinsicCall): void {
  const list = call.metadata(0);
  if (list?.kind !== "node") {
    call.refuse("scope-declaration", 0, "a list of one scope");
    return;
  }
  const contents = list.node?.read();
  if (contents?.kind === "tuple" && contents.operands.length !== 1)
    call.fail(
      "scope-count",
      0,
      `declares exactly one scope, but this list has ${plural(contents.operands.length, "item")}`,
    );
}

function checkCallBranchPad(call: IntrinsicCall): void {
  const { parent, previous } = call.instruction;
  const branch = call.value(0);
  if (call.fn.flowKnowledge !== "complete") return;
  if (!isOpcode(branch, "callbr")) {
    call.refuse("callbr-pad-operand", 0, "the result of a callbr");
    return;
  }
  const isOnlyWayIn = parent.users().every((user) => user === branch || user.kind !== "instruction");
  const isTarget = branch.edges().some(({ value }, at) => at > 0 && value === parent);
  if (!isOnlyWayIn || !isTarget || previous !== null)
    call.fail(
      "callbr-pad-place",
      RESULT,
      `must come first in an indirect target that only ${describe(branch)} leads to`,
    );
}

/** `declarations` are those of `llvm.experimental.deoptimize`, one for each type of result. */
export function checkDeoptimizeConventions(declarations: readonly IrFunction[], context: Context): void {
  // A convention that is given by its number may be one that another declaration names.
  const [first, ...others] = declarations.filter(({ signature }) => !signature.callingConvention.startsWith("cc "));
  for (const fn of others) {
    const wanted = first.signature.callingConvention;
    if (fn.signature.callingConvention === wanted) continue;
    const message = `${describe(fn)} must have the calling convention of ${describe(first)}, ${wanted}`;
    context.report("deoptimize-convention", fn, message);
  }
}
