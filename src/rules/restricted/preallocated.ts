import { argumentsWith, bundleInput, callHas, fixedCount, hasBundle, intrinsicName } from "../../analysis/calls";
import { numberOf } from "../../analysis/pointers";
import { describe } from "../../ir/describe";
import { type Call, Instruction } from "../../ir/instruction";
import type { Use } from "../../ir/use";
import { plural } from "../../source/wording";
import type { Context } from "../context";

const SETUP = "call.preallocated.setup";
const ARGUMENT = "call.preallocated.arg";
const TEARDOWN = "call.preallocated.teardown";

export function checkPreallocatedCall(call: Call, context: Context): void {
  if (call.signature.functionAttributes.has("preallocated") && intrinsicName(call) !== ARGUMENT)
    context.report("preallocated-call", call, `only a call to @llvm.${ARGUMENT} may itself be preallocated`);
  const [use] = argumentsWith(call, "preallocated");
  const isMustTail = call.hasFlag("musttail");
  if (use === undefined || use.index >= fixedCount(call) || hasBundle(call, "preallocated") !== isMustTail) return;
  if (isMustTail) {
    context.report(
      "preallocated-musttail",
      use,
      `a musttail call passes on its caller's memory, so it cannot have a "preallocated" bundle`,
    );
  } else {
    const help = `add [ "preallocated"(token %setup) ], with the token of @llvm.${SETUP}`;
    context.report(
      "preallocated-without-bundle",
      use,
      "this argument is preallocated, but the call does not say where",
      { help },
    );
  }
}

export function checkPreallocatedIntrinsic(call: Call, context: Context): void {
  const name = intrinsicName(call);
  if (name === SETUP) checkSetup(call, context);
  if (name !== ARGUMENT && name !== TEARDOWN) return;
  const [tokenUse, indexUse] = call.arguments;
  const token = tokenUse?.value ?? null;
  if (token === null) return;
  if (!(token instanceof Instruction) || intrinsicName(token) !== SETUP) {
    context.report("setup-token", tokenUse, `@llvm.${name} takes the token of @llvm.${SETUP}, not ${describe(token)}`);
  } else if (name === ARGUMENT && !callHas(call, "preallocated")) {
    const help = "add the type after the arguments, as in 'preallocated(i32)'";
    context.report("preallocated-type", call, `a call to @llvm.${name} must say what type it allocates`, { help });
  } else if (indexUse !== undefined) {
    checkIndex(indexUse, numberOf(token.operand(0)), context);
  }
}

function checkIndex(use: Use, count: number, context: Context): void {
  const index = numberOf(use.value);
  if (Number.isNaN(count) || (index >= 0 && index < count)) return;
  context.report(
    "preallocated-index",
    use,
    `this index must be a constant below ${count}, the number of arguments that were set up`,
  );
}

function checkSetup(setup: Instruction, context: Context): void {
  const name = describe(setup);
  const count = numberOf(setup.operand(0));
  const [countUse] = setup.arguments;
  if (Number.isNaN(count) && countUse?.value?.type.kind === "integer")
    context.report("setup-count", countUse, "the number of preallocated arguments must be a constant");
  let consumer: Instruction | null = null;
  for (const [use, user] of context.facts.usesOf(setup)) {
    if ([ARGUMENT, TEARDOWN].includes(intrinsicName(user))) continue;
    const passed = user.isCall() ? argumentsWith(user, "preallocated").length : 0;
    if (bundleInput(user, "preallocated") !== use) {
      context.report(
        "setup-user",
        use,
        `${name} may only be used by the preallocated intrinsics, or in a "preallocated" bundle`,
      );
    } else if (consumer !== null) {
      const related = [{ span: consumer.span, label: "the first call" }];
      context.report("second-setup-user", use, `${name} sets up the arguments of one call, but a second uses it`, {
        related,
      });
    } else {
      consumer = user;
      if (Number.isNaN(count) || (passed === count && passed > 0) || user.callee?.state !== "attached") continue;
      const actual = passed === 0 ? "no preallocated argument" : plural(passed, "preallocated argument");
      context.report(
        "setup-arguments",
        use,
        `${name} sets up ${plural(count, "argument")}, but this call has ${actual}`,
      );
    }
  }
}
