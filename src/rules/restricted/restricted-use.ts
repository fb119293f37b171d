import type { FunctionFacts } from "../../analysis/function-facts";
import { describe } from "../../ir/describe";
import type { GlobalValue, IrFunction } from "../../ir/global";
import type { Call, Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { Form } from "../../ir/opcode";
import { TOKEN } from "../../ir/type";
import { until } from "../../source/releases";
import { banOn, banSentence, isPlain, tokenLikeBan } from "../calls/special-types";
import { type Context, perRun } from "../context";
import type { Rule } from "../rule";
import { checkConvergence, controlOf } from "./convergence";
import { checkPreallocatedCall, checkPreallocatedIntrinsic } from "./preallocated";
import { checkErrorArguments, checkErrorSlot, checkErrorUses, checkInallocaArgument } from "./slots";

const passing = (parameter: string): string => `declare void @mayFail(${parameter})

define void @f() {
  %error = alloca swifterror ptr
  call void @mayFail(${parameter} %error)
  ret void
}`;

export const restrictedUse: Rule = {
  name: "restricted-use",
  summary:
    "A token, a swifterror or inalloca slot, or an argument of a naked function is used in a way that it cannot be.",
  why: "Such a value has no ordinary place in memory or a register, so LLVM's verifier must see all that is done with it.",
  broken: { ir: passing("ptr") },
  mended: { ir: passing("ptr swifterror") },
  on: {
    forms: [
      [[Form.Alloca], checkErrorSlot],
      [[Form.Phi], checkPhi],
    ],
    callsWith: {
      swifterror: checkErrorArguments,
      inalloca: checkInallocaArgument,
      preallocated: checkPreallocatedCall,
    },
    intrinsic: checkIntrinsic,
    body: checkBody,
    global: checkSignature,
  },
};

/** The functions that make a convergence token. */
const controlled = perRun(() => new Set<IrFunction>());

function checkIntrinsic(call: Call, _callee: unknown, context: Context): void {
  if (call.type !== TOKEN && call.operands[0].value?.type !== TOKEN) return;
  checkPreallocatedIntrinsic(call, context);
  if (controlOf(call) !== null) controlled(context).add(call.function);
}

function checkBody(facts: FunctionFacts, context: Context): void {
  const { fn } = facts;
  const { names } = fn.module.attributes;
  // The releases before 17 know nothing of convergence control.
  if (controlled(context).delete(fn))
    context.withDetails(
      () => ({ acceptedBy: until(16) }),
      () => checkConvergence(facts, context),
    );
  if (names.has("naked") && fn.attributes.has("naked")) checkNaked(fn, context);
  if (!names.has("swifterror")) return;
  for (const argument of fn.arguments) if (argument.attributes.has("swifterror")) checkErrorUses(argument, context);
}

function checkPhi(phi: Instruction, context: Context): void {
  const ban = tokenLikeBan(phi.type);
  if (ban === null) return;
  context.report("token-like-phi", phi, `a PHI cannot merge ${phi.type}, which is like a token`, {
    acceptedBy: ban.acceptedBy,
  });
}

function checkNaked(fn: IrFunction, context: Context): void {
  for (const argument of fn.arguments) {
    const [use] = context.facts.usesOf(argument)[0] ?? [];
    if (use === undefined) continue;
    context.report(
      "naked-argument",
      use,
      `${describe(fn)} is naked, so it cannot use its argument ${describe(argument)}`,
      {
        help: "a naked function has no prologue: read the argument's register in inline assembly",
        acceptedBy: until(19),
      },
    );
  }
}

function checkSignature(fn: GlobalValue, context: Context): void {
  if (fn.kind !== "function") return;
  const types = fn.valueType.members ?? [];
  for (let index = 0; index < types.length; index++) {
    if (isPlain(types[index].kind)) continue;
    const place = index === 0 ? "result" : "parameter";
    const ban = banOn(types[index]);
    if (ban === null || (!ban.isTotal && hasReservedName(fn))) continue;
    const { span } = fn.arguments[index - 1] ?? fn;
    const message = `${describe(fn)} cannot have this ${place}: ${banSentence(ban, place, types[index])}`;
    context.report("special-type-in-signature", fn, message, { span, acceptedBy: ban.acceptedBy });
  }
}
