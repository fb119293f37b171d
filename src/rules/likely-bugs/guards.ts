// Whether a fault that is certain once it is reached is worth a warning. A correct program may hold one behind a
// condition that is never true, for a reason that cannot be seen here.

import { mayEndProgram } from "../../analysis/calls";
import type { FunctionFacts } from "../../analysis/function-facts";
import type { Known } from "../../analysis/known/known";
import { describe } from "../../ir/describe";
import type { Instruction } from "../../ir/instruction";
import type { Value } from "../../ir/value";
import type { Note } from "../../source/fault";

/** How far a search for a test goes back, in instructions or in blocks. */
const MAX_STEPS = 16;

/**
 * Inlining and unrolling leave such faults, so one behind a condition counts only in code that no optimizer has seen.
 * `isAsWritten` says that an optimizer would not have left this instruction so.
 */
export function mayHappen(fault: Instruction, facts: FunctionFacts, isAsWritten = false): boolean {
  const { fn, known } = facts;
  if (!known.live.mayRun(fault)) return false;
  const isMarked =
    fn.unnamedAddress === "local_unnamed_addr" ||
    (fn.unnamedAddress !== null && fn.signature.callingConvention === "fastcc");
  if (!isMarked && (isAsWritten || known.hasPlainSlot)) return true;
  return fn.first !== null && known.live.surelyLeads(fn.first, fault.parent);
}

/**
 * For a fault that lies in a number, or in a pointer that stands for none. Programs keep those in variables and test
 * them in many ways, so from a slot one counts only if no condition comes between the store and the fault.
 */
export function mayHappenWith(value: Value | null, fault: Instruction, facts: FunctionFacts): boolean {
  const { live } = facts.known;
  if (isCheckedByCall([value], fault, facts)) return false;
  const store = facts.known.storeBehind(value);
  if (store === null) return mayHappen(fault, facts, true);
  return live.mayRun(fault) && live.surelyLeads(store.parent, fault.parent);
}

/** Whether a call just before the fault is given one of these values, as a front end's check of bounds or of null is. */
export function isCheckedByCall(
  values: readonly (Value | null)[],
  fault: Instruction,
  { known }: FunctionFacts,
): boolean {
  const suspects = values.map((value) => identityOf(value, known));
  let call = fault.previous;
  for (let steps = 0; call !== null && steps < MAX_STEPS; steps++, call = call.previous) {
    const given = mayEndProgram(call) ? call.operands.slice(0, Math.min(call.argumentCount, MAX_STEPS)) : [];
    if (given.some(({ value }) => suspects.includes(identityOf(value, known)))) return true;
  }
  return false;
}

/** Whether a condition that decides if the fault is reached is worked out from one of these numbers or objects. */
export function isTested(values: readonly (Value | null)[], fault: Instruction, facts: FunctionFacts): boolean {
  const { known, dominators } = facts;
  const suspects = values.map((value) => identityOf(value, known));
  let block = dominators.immediateDominator(fault.parent);
  for (let steps = 0; block !== null && steps < MAX_STEPS; steps++, block = dominators.immediateDominator(block)) {
    const parts = new Set([block.last?.operand(0) ?? null]);
    for (const part of parts) {
      const source = known.valueOf(part);
      if (source?.kind !== "instruction" || parts.size > MAX_STEPS) continue;
      for (const { value } of source.operands.slice(0, MAX_STEPS)) parts.add(value);
    }
    const isNamed = [...parts].some((part) => suspects.includes(identityOf(part, known)));
    if (isNamed && !known.live.surelyLeads(block, fault.parent)) return true;
  }
  return false;
}

function identityOf(value: Value | null, known: Known): bigint | Value | null {
  return known.integerOf(value) ?? known.objectOf(value);
}

/** Points at the store that a value was loaded from, if there is one. */
export function storeNotes(value: Value | null, { known }: FunctionFacts): Note[] {
  const store = known.storeBehind(value);
  const slot = store?.operand(1);
  return store && slot ? [{ span: store.span, label: `${describe(slot)} gets its value here` }] : [];
}
