// Whether a value is put to use, or only copied. A program may give one of its own functions a value that is never used,
// unless `noundef` says otherwise.

import { argumentHas } from "../../analysis/calls";
import type { Known } from "../../analysis/known/known";
import { isAlloca } from "../../analysis/pointers";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";

/** How many values, and how many uses of each, one search follows. */
const MAX_COPIES = 16;

/** An instruction whose opcode is among the `carriers` is no use. */
export function isUsed(load: Instruction, carriers: readonly string[], known: Known): boolean {
  const copies = new Set<Value>([load]);
  for (const copy of copies) {
    for (let use = copy.firstUse, count = 0; use !== null && count < MAX_COPIES; use = use.next, count++) {
      const user = use.instruction;
      if (carriers.includes(user.opcode) || !known.live.mayRun(user)) continue;
      const next = copiesMadeBy(use, known);
      if (next === null) return true;
      for (const one of next) if (copies.size < MAX_COPIES) copies.add(one);
    }
  }
  return false;
}

/** The values that are sure to be the used one again. Null if the use is no copy. */
function copiesMadeBy(use: Use, known: Known): Value[] | null {
  const { instruction, index } = use;
  const { callee } = instruction;
  if (instruction.operation.form === Form.Store) return index === 0 ? loadsOf(instruction, known) : null;
  const isPassed = callee?.kind === "function" && callee.isDefinition && index < instruction.argumentCount;
  return isPassed && !argumentHas(use, "noundef") ? [] : null;
}

function loadsOf(store: Instruction, known: Known): Instruction[] {
  const address = store.operand(1);
  const slot = isAlloca(address) ? known.slotOf(address) : null;
  if (!slot?.isPlain) return [];
  const loads = slot.loads.slice(0, MAX_COPIES);
  // A `return` stores its value and jumps to the block that loads it.
  const exit = store.next?.operands.length === 1 ? store.next.operand(0) : null;
  return loads.filter((load) =>
    load.parent === exit
      ? load.previous === null && load.next?.operation.form === Form.Return
      : known.storeBefore(load) === store,
  );
}
