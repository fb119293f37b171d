import { callHas } from "../../analysis/calls";
import { cycles } from "../../analysis/cycles";
import type { FunctionFacts } from "../../analysis/function-facts";
import { chainOf, describe } from "../../ir/describe";
import { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { Form } from "../../ir/opcode";
import { since } from "../../source/releases";
import { bundleInput, hasBundle, soundValue } from "../calls/operands";
import { faultAt } from "../fault-at";
import type { ReportFault } from "../rule";
import { type Pads, padAt, parentOf, unwindEdge } from "./pads";

/** A way for an exception to leave a pad. */
interface Exit {
  readonly terminator: Instruction;
  /** Null for the caller. */
  readonly target: Instruction | null;
}

/** Pads nest as a tree. An exception leaves any number of them and enters one, and each pad has one way out. */
export function checkFunclets(
  { flow }: FunctionFacts,
  involved: readonly Instruction[],
  pads: Pads,
  report: ReportFault,
): void {
  const knots = cycles(pads.values(), (pad) => [parentOf(pad)].filter((parent) => parent !== null));
  for (const knot of knots) {
    // A reachable one is `self-reference`'s to report.
    if (knot.every((pad) => pad.opcode === "cleanuppad" && !flow.isReachable(pad.parent)))
      report(faultAt(knot[0], `${describe(knot[0])} is nested within itself`));
  }
  if (knots.length > 0) return;
  const exitBy = (terminator: Instruction): Exit => ({ terminator, target: padAt(unwindEdge(terminator), pads) });
  const exits = new Map<Instruction, Exit>();
  for (const pad of pads.values()) if (pad.opcode === "catchswitch") exits.set(pad, exitBy(pad));
  for (const terminator of involved) {
    const source = sourceOf(terminator);
    if (source !== undefined) follow(exitBy(terminator), source, exits, report);
  }
  checkSiblings(exits, report);
}

/** The funclet that an instruction unwinds from: null for none, and undefined if that says nothing or is not known. */
function sourceOf(terminator: Instruction): Instruction | null | undefined {
  switch (terminator.operation.form) {
    case Form.CleanupReturn:
      return terminator.operand(0) as Instruction;
    case Form.CatchSwitch:
      // There is no way to say that a catchswitch never unwinds, so `to caller` binds no pad around it.
      return unwindEdge(terminator) === null ? undefined : parentOf(terminator);
    case Form.Invoke: {
      if (!hasBundle(terminator, "funclet")) return null;
      const input = bundleInput(terminator, "funclet");
      const pad = input === null ? null : soundValue(input);
      return pad instanceof Instruction && pad.operation.form === Form.FuncletPad ? pad : undefined;
    }
    default:
      return undefined;
  }
}

/** Notes the exit on each pad that it leaves. It stops at a pad that has one, so all the walks take linear time. */
function follow(exit: Exit, source: Instruction | null, exits: Map<Instruction, Exit>, report: ReportFault): void {
  const { terminator, target } = exit;
  const subject = unwindEdge(terminator) ?? terminator;
  const goal = target === null ? null : parentOf(target);
  const left: Instruction[] = [];
  let pad = source;
  for (; pad !== goal && pad !== null && pad !== target && !exits.has(pad); pad = parentOf(pad)) left.push(pad);
  const earlier = pad === goal || pad === null ? undefined : exits.get(pad);
  const cannotThrow = hasReservedName(terminator.callee) && callHas(terminator, "nounwind");
  const acceptedBy = cannotThrow ? since(19) : undefined;
  if (target !== null && (pad === target || terminator === target)) {
    report(faultAt(subject, `${describe(target)} cannot handle an exception from within itself`, { acceptedBy }));
  } else if (pad === null && goal !== null) {
    const isBare = source === null && terminator.opcode === "invoke";
    const help = isBare ? `if the invoke is, give it [ "funclet"(token ${describe(goal)}) ]` : undefined;
    const message = `${destination(exit)} is within ${describe(goal)}, but this ${terminator.opcode} is not`;
    report(faultAt(subject, message, { help, acceptedBy }));
  } else if (goal !== null && source === goal && terminator.opcode === "cleanupret") {
    report(faultAt(subject, `a cleanupret leaves ${describe(goal)}, but ${destination(exit)} is within it`));
  } else if (pad !== null && earlier !== undefined && earlier.target !== target) {
    const message = `exceptions leave ${describe(pad)} for both ${destination(earlier)} and ${destination(exit)}`;
    const related = [{ span: earlier.terminator.span, label: `this unwinds to ${destination(earlier)}` }];
    report(faultAt(subject, message, { related, help: "all the unwind edges out of a pad must lead to one place" }));
  } else {
    for (const one of left) exits.set(one, exit);
  }
}

function destination({ target }: Exit): string {
  return target === null ? "the caller" : describe(target.parent);
}

function checkSiblings(exits: ReadonlyMap<Instruction, Exit>, report: ReportFault): void {
  const nextSibling = (pad: Instruction): Instruction[] => {
    const target = exits.get(pad)?.target ?? null;
    return target !== null && target !== pad && parentOf(target) === parentOf(pad) ? [target] : [];
  };
  for (const cycle of cycles(exits.keys(), nextSibling)) {
    const { terminator } = exits.get(cycle[cycle.length - 1]) as Exit;
    const blocks = [...cycle, cycle[0]].map(({ parent }) => parent);
    report(faultAt(unwindEdge(terminator) ?? terminator, `these pads unwind to each other: ${chainOf(blocks)}`));
  }
}
