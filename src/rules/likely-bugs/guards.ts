// Whether a fault that is certain once it is reached is worth a warning. A correct program may hold one behind a
// condition that is never true, for a reason that cannot be seen here.

import type { FunctionFacts } from "../../analysis/function-facts";
import { describe } from "../../ir/describe";
import type { Instruction } from "../../ir/instruction";
import type { Value } from "../../ir/value";
import type { Note } from "../../source/fault";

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
  const store = facts.known.storeBehind(value);
  if (store === null) return mayHappen(fault, facts, true);
  return live.mayRun(fault) && live.surelyLeads(store.parent, fault.parent);
}

/** Points at the store that a value was loaded from, if there is one. */
export function storeNotes(value: Value | null, { known }: FunctionFacts): Note[] {
  const store = known.storeBehind(value);
  const slot = store?.operand(1);
  return store && slot ? [{ span: store.span, label: `${describe(slot)} gets its value here` }] : [];
}
