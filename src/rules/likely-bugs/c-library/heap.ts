// What is given to `free`, and what is done with it afterwards.

import { isHeapBlock } from "../../../analysis/known/objects";
import { layoutsOf } from "../../../analysis/layout";
import { isAlloca } from "../../../analysis/pointers";
import { Constant } from "../../../ir/constant";
import { describe } from "../../../ir/describe";
import { GlobalValue } from "../../../ir/global";
import type { Call, Instruction } from "../../../ir/instruction";
import type { Use } from "../../../ir/use";
import type { Value } from "../../../ir/value";
import type { Context } from "../../context";
import { eachAccess, leastWidth } from "../accesses";
import { mayHappen, mayHappenWith, storeNotes } from "../guards";

/** How many of the frees of one block are set against each use. */
const MAX_FREES = 8;

/** `printed` has the strings that formats read. */
export function checkFrees(frees: readonly Call[], printed: readonly Use[], context: Context): void {
  const { facts, module } = context;
  const { known, dominators } = facts;
  const [layout] = layoutsOf(module);
  const freesOf = new Map<Value | null, Call[]>();
  for (const call of frees) {
    const object = known.objectOf(call.operand(0));
    // An offset from any other pointer may lead to another block.
    const offset = known.offsetOf(call.operand(0), layout);
    if (isAlloca(object) || object instanceof GlobalValue || (isHeapBlock(object) && Math.abs(offset) > 0))
      reportStray(call, object as Value, context);
    else if (offset === 0 && !(object instanceof Constant))
      freesOf.set(object, [...(freesOf.get(object) ?? []), call].slice(0, MAX_FREES));
  }
  const comesBefore = (free: Instruction, user: Instruction): boolean =>
    free.parent === user.parent ? free.order < user.order : dominators.dominates(free.parent, user.parent);
  const checkUse = (use: Use, isFree: boolean): void => {
    const user = use.instruction;
    const object = known.objectOf(use.value);
    const free = freesOf.get(object)?.find((one) => comesBefore(one, user));
    if (free === undefined || (!isFree && leastWidth(use, layout, known) === 0)) return;
    // Freeing null does nothing, so any other pointer may be freed twice on a path where it is null.
    if ((isFree && !isHeapBlock(object) && free.parent !== user.parent) || !mayHappen(user, facts)) return;
    if (!isHeapBlock(object) && !(known.offsetOf(use.value, layout) >= 0)) return;
    freesOf.delete(object);
    context.report(
      "use-after-free",
      use,
      `${describe(object as Value)} is ${isFree ? "freed twice" : "used after it has been freed"}`,
      {
        label: "its memory may by now belong to something else",
        related: [{ span: free.span, label: "it is freed here" }],
        help: isFree ? "free it only once" : "free it after its last use",
      },
    );
  };
  if (freesOf.size === 0) return;
  eachAccess(facts, (use) => checkUse(use, false));
  for (const use of printed) checkUse(use, false);
  for (const call of frees) checkUse(call.operands[0], true);
}

function reportStray(call: Call, object: Value, context: Context): void {
  const { facts } = context;
  const [use] = call.operands;
  // Code that keeps small things on the stack tests the pointer before it frees it.
  if (!mayHappenWith(use.value, call, facts)) return;
  const name = describe(object);
  const place = isAlloca(object)
    ? `${name}, which is on the stack`
    : isHeapBlock(object)
      ? `an address inside ${name}`
      : `the global ${name}`;
  context.report("invalid-free", use, `free is given ${place}`, {
    label: "this spoils the heap, or the library aborts",
    related: [{ span: object.span, label: `${name} is made here` }, ...storeNotes(use.value, facts)],
    help: "free only the very pointer that malloc returned",
  });
}
