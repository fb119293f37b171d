import { callAttribute, intrinsicName } from "../../analysis/calls";
import type { FunctionFacts } from "../../analysis/function-facts";
import { describe } from "../../ir/describe";
import { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";
import { since, until } from "../../source/releases";
import { bundleInput, hasBundle, soundValue } from "../calls/operands";
import { faultAt } from "../fault-at";
import type { ReportFault } from "../rule";
import { checkCycles, checkRegions } from "./convergence-regions";

const PREFIX = "experimental.convergence.";
const BUNDLE = "convergencectrl";
/** These know nothing of convergence control. */
const OLD_RELEASES = until(16);

/** `entry`, `anchor` or `loop`; null for a call of anything else. */
export function controlOf(call: Instruction): string | null {
  const name = intrinsicName(call);
  return name.startsWith(PREFIX) ? name.slice(PREFIX.length) : null;
}

/** For a function that calls a convergence intrinsic. */
export function checkConvergence(facts: FunctionFacts, reportAnywhere: ReportFault): void {
  const report: ReportFault = (fault) =>
    reportAnywhere({ ...fault, acceptedBy: OLD_RELEASES | (fault.acceptedBy ?? 0) });
  const tokens = new Set<Instruction>();
  const hearts = new Set<Instruction>();
  const tokenUses = new Map<Instruction, Use>();
  let uncontrolled: Instruction | null = null;
  for (const block of facts.fn.blocks()) {
    let earlier: Instruction | null = null;
    for (const call of block.instructions()) {
      if (call.operation.form !== Form.Call && call.operation.form !== Form.Invoke) continue;
      const control = controlOf(call);
      const use = bundleInput(call, BUNDLE);
      const token = use === null ? null : soundValue(use);
      if (use !== null && token instanceof Instruction && controlOf(token) !== null) tokenUses.set(call, use);
      if (control !== null) {
        tokens.add(call);
        if (control === "loop") hearts.add(call);
        checkIntrinsic(call, control, earlier, report);
      } else if (!isConvergent(call)) {
        if (use !== null && call.callee?.state === "attached" && !hasReservedName(call.callee))
          report(faultAt(use, "only a convergent call may have a convergence token", { acceptedBy: since(21) }));
        continue;
      } else if (!hasBundle(call, BUNDLE)) uncontrolled ??= call;
      earlier = call;
    }
  }
  if (uncontrolled !== null) {
    const [token] = tokens;
    report(
      faultAt(uncontrolled, "this convergent call has no token, in a function that controls convergence", {
        related: [{ span: token.span, label: "a token is made here" }],
        help: `give every convergent call a bundle such as [ "${BUNDLE}"(token ${describe(token)}) ]`,
      }),
    );
  }
  if (facts.fn.flowKnowledge !== "complete" || facts.undominatedUses.length > 0) return;
  if (checkCycles(facts, tokenUses, hearts, report)) checkRegions(facts, tokens, tokenUses, report);
}

/** LLVM disregards what the declaration of one of its own intrinsics says. */
function isConvergent(call: Instruction): boolean {
  if (intrinsicName(call) === "") return callAttribute(call, "convergent") !== undefined;
  return call.signature?.functionAttributes.has("convergent") === true;
}

function checkIntrinsic(call: Instruction, control: string, earlier: Instruction | null, report: ReportFault): void {
  const { function: fn, previous } = call;
  const name = `@llvm.${PREFIX}${control}`;
  if (hasBundle(call, BUNDLE) !== (control === "loop")) {
    report(faultAt(call, `${name} ${control === "loop" ? "needs" : "cannot have"} a "${BUNDLE}" bundle`));
  } else if (control === "entry" && fn.valueType.kind === "function" && !fn.attributes.has("convergent")) {
    report(faultAt(call, `${name} needs a convergent function`, { help: `mark ${describe(fn)} as convergent` }));
  } else if (control === "entry" && call.parent !== fn.first) {
    report(faultAt(call, `${name} must be in the entry block`));
  } else if (control !== "anchor" && earlier !== null) {
    const related = [{ span: earlier.span, label: "this comes before it" }];
    report(faultAt(call, `${name} must be the first convergent call of its block`, { related }));
  } else if (
    control !== "anchor" &&
    previous !== null &&
    !previous.isPhi &&
    !intrinsicName(previous).startsWith("dbg.")
  ) {
    report(faultAt(call, `${name} must be at the top of its block`, { acceptedBy: since(18) }));
  }
}
