import { bundleInput, callHas, hasBundle } from "../../analysis/calls";
import { cycles } from "../../analysis/cycles";
import type { FunctionFacts } from "../../analysis/function-facts";
import { chainOf, describe } from "../../ir/describe";
import { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { Form } from "../../ir/opcode";
import { since } from "../../source/releases";
import type { Context } from "../context";
import { type Pads, padAt, parentOf } from "./pads";

/** Each wrong exit may cost a walk up all the pads, so checking stops once such walks have taken this many steps. */
const MAX_WASTED_STEPS = 100_000;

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
  context: Context,
): void {
  const knots = cycles(pads.values(), padsAround);
  for (const knot of knots) {
    // The rule `self-reference` reports a cycle in reachable code.
    if (knot.every((pad) => pad.opcode === "cleanuppad" && !flow.isReachable(pad.parent)))
      context.report("pad-within-itself", knot[0], `${describe(knot[0])} is nested within itself`);
  }
  if (knots.length > 0) return;
  const exitBy = (terminator: Instruction): Exit => ({ terminator, target: padAt(terminator.unwindEdge, pads) });
  const exits = new Map<Instruction, Exit>();
  for (const pad of pads.values()) if (pad.opcode === "catchswitch") exits.set(pad, exitBy(pad));
  let wasted = 0;
  for (const terminator of involved) {
    if (wasted > MAX_WASTED_STEPS) return;
    const source = sourceOf(terminator);
    if (source !== undefined) wasted += follow(exitBy(terminator), source, exits, context);
  }
  checkSiblings(exits, context);
}

/** LLVM takes a cleanuppad to be within its parent, and also within any cleanuppad that is one of its arguments. */
function padsAround(pad: Instruction): Instruction[] {
  const inputs = pad.operands.map(({ value }) => value).filter((value) => value instanceof Instruction);
  return inputs.filter(
    (input) => input === parentOf(pad) || (pad.opcode === "cleanuppad" && input.opcode === pad.opcode),
  );
}

/** The funclet that an instruction unwinds from: null for none, and undefined if that says nothing or is not known. */
function sourceOf(terminator: Instruction): Instruction | null | undefined {
  switch (terminator.operation.form) {
    case Form.CleanupReturn:
      return terminator.operand(0) as Instruction;
    case Form.CatchSwitch:
      // There is no way to say that a catchswitch never unwinds, so `to caller` binds no pad around it.
      return terminator.unwindEdge === null ? undefined : parentOf(terminator);
    case Form.Invoke: {
      if (!hasBundle(terminator, "funclet")) return null;
      const pad = bundleInput(terminator, "funclet")?.value;
      return pad instanceof Instruction &&
        pad.operation.form === Form.FuncletPad &&
        pad.function === terminator.function
        ? pad
        : undefined;
    }
    default:
      return undefined;
  }
}

/**
 * Notes the exit on each pad that it leaves. It stops at a pad that has one, so all the walks take linear time.
 * Returns how many pads it passed in vain, if the exit is wrong.
 */
function follow(exit: Exit, source: Instruction | null, exits: Map<Instruction, Exit>, context: Context): number {
  const { terminator, target } = exit;
  const subject = terminator.unwindEdge ?? terminator;
  const goal = target === null ? null : parentOf(target);
  const left: Instruction[] = [];
  let pad = source;
  for (; pad !== goal && pad !== null && pad !== target && !exits.has(pad); pad = parentOf(pad)) left.push(pad);
  const earlier = pad === goal || pad === null ? undefined : exits.get(pad);
  const cannotThrow = hasReservedName(terminator.callee) && callHas(terminator, "nounwind");
  const acceptedBy = cannotThrow ? since(19) : undefined;
  if (target !== null && (pad === target || terminator === target)) {
    context.report("pad-handles-itself", subject, `${describe(target)} cannot handle an exception from within itself`, {
      acceptedBy,
    });
  } else if (pad === null && goal !== null) {
    const isBare = source === null && terminator.opcode === "invoke";
    const help = isBare ? `if the invoke is, give it [ "funclet"(token ${describe(goal)}) ]` : undefined;
    const message = `${destination(exit)} is within ${describe(goal)}, but this ${terminator.opcode} is not`;
    context.report("unwind-into-pad", subject, message, { help, acceptedBy });
  } else if (goal !== null && source === goal && terminator.opcode === "cleanupret") {
    context.report(
      "cleanup-returns-inward",
      subject,
      `a cleanupret leaves ${describe(goal)}, but ${destination(exit)} is within it`,
    );
  } else if (pad !== null && earlier !== undefined && earlier.target !== target) {
    const message = `exceptions leave ${describe(pad)} for both ${destination(earlier)} and ${destination(exit)}`;
    const related = [{ span: earlier.terminator.span, label: `this unwinds to ${destination(earlier)}` }];
    context.report("two-unwind-targets", subject, message, {
      related,
      help: "all the unwind edges out of a pad must lead to one place",
    });
  } else {
    for (const one of left) exits.set(one, exit);
    return 0;
  }
  return left.length;
}

function destination({ target }: Exit): string {
  return target === null ? "the caller" : describe(target.parent);
}

function checkSiblings(exits: ReadonlyMap<Instruction, Exit>, context: Context): void {
  const nextSibling = (pad: Instruction): Instruction[] => {
    const target = exits.get(pad)?.target ?? null;
    return target !== null && target !== pad && parentOf(target) === parentOf(pad) ? [target] : [];
  };
  for (const cycle of cycles(exits.keys(), nextSibling)) {
    const { terminator } = exits.get(cycle[cycle.length - 1]) as Exit;
    const blocks = [...cycle, cycle[0]].map(({ parent }) => parent);
    context.report(
      "unwind-cycle",
      terminator.unwindEdge ?? terminator,
      `these pads unwind to each other: ${chainOf(blocks)}`,
    );
  }
}
