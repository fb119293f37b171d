import { bundleInput, callAttribute, hasBundle, intrinsicName } from "../../analysis/calls";
import type { FunctionFacts } from "../../analysis/function-facts";
import { describe } from "../../ir/describe";
import { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";
import { since } from "../../source/releases";
import type { Context } from "../context";
import { checkCycles, checkRegions } from "./convergence-regions";

const PREFIX = "experimental.convergence.";
const BUNDLE = "convergencectrl";

/** `entry`, `anchor` or `loop`; null for a call of anything else. */
export function controlOf(call: Instruction): string | null {
  const name = intrinsicName(call);
  return name.startsWith(PREFIX) ? name.slice(PREFIX.length) : null;
}

/** For a function that calls a convergence intrinsic. */
export function checkConvergence(facts: FunctionFacts, context: Context): void {
  const tokens = new Set<Instruction>();
  const hearts = new Set<Instruction>();
  const tokenUses = new Map<Instruction, Use>();
  let uncontrolled: Instruction | null = null;
  let earlier: Instruction | null = null;
  for (const call of facts.calls) {
    if (earlier?.parent !== call.parent) earlier = null;
    if (call.operation.form === Form.CallBranch) continue;
    const control = controlOf(call);
    const use = bundleInput(call, BUNDLE);
    const token = facts.isSound(call) ? use?.value : null;
    if (use !== null && token instanceof Instruction && controlOf(token) !== null) tokenUses.set(call, use);
    if (control !== null) {
      tokens.add(call);
      if (control === "loop") hearts.add(call);
      checkIntrinsic(call, control, earlier, context);
    } else if (!isConvergent(call)) {
      if (use !== null && call.callee?.state === "attached" && !hasReservedName(call.callee))
        context.report("token-on-plain-call", use, "only a convergent call may have a convergence token", {
          acceptedBy: since(21),
        });
      continue;
    } else if (!hasBundle(call, BUNDLE)) uncontrolled ??= call;
    earlier = call;
  }
  if (uncontrolled !== null) {
    const [token] = tokens;
    context.report(
      "uncontrolled-call",
      uncontrolled,
      "this convergent call has no token, in a function that controls convergence",
      {
        related: [{ span: token.span, label: "a token is made here" }],
        help: `give every convergent call a bundle such as [ "${BUNDLE}"(token ${describe(token)}) ]`,
      },
    );
  }
  if (facts.fn.flowKnowledge !== "complete" || facts.undominatedUses.length > 0) return;
  if (checkCycles(facts, tokenUses, hearts, context)) checkRegions(facts, tokens, tokenUses, context);
}

/** LLVM disregards what the declaration of one of its own intrinsics says. */
function isConvergent(call: Instruction): boolean {
  if (intrinsicName(call) === "") return callAttribute(call, "convergent") !== undefined;
  return call.signature?.functionAttributes.has("convergent") === true;
}

function checkIntrinsic(call: Instruction, control: string, earlier: Instruction | null, context: Context): void {
  const { function: fn, previous } = call;
  const name = `@llvm.${PREFIX}${control}`;
  if (hasBundle(call, BUNDLE) !== (control === "loop")) {
    context.report(
      "convergence-bundle",
      call,
      `${name} ${control === "loop" ? "needs" : "cannot have"} a "${BUNDLE}" bundle`,
    );
  } else if (control === "entry" && fn.valueType.kind === "function" && !fn.attributes.has("convergent")) {
    context.report("entry-token-function", call, `${name} needs a convergent function`, {
      help: `mark ${describe(fn)} as convergent`,
    });
  } else if (control === "entry" && call.parent !== fn.first) {
    context.report("entry-token-block", call, `${name} must be in the entry block`);
  } else if (control !== "anchor" && earlier !== null) {
    const related = [{ span: earlier.span, label: "this comes before it" }];
    context.report("convergence-order", call, `${name} must be the first convergent call of its block`, { related });
  } else if (
    control !== "anchor" &&
    previous !== null &&
    !previous.isPhi &&
    !intrinsicName(previous).startsWith("dbg.")
  ) {
    context.report("convergence-place", call, `${name} must be at the top of its block`, { acceptedBy: since(18) });
  }
}
