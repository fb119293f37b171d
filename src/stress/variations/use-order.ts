import { goesThrough } from "../../analysis/undefined-edges";
import { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import type { Value } from "../../ir/value";
import { reverseUses, shuffleUses } from "../../transforms/use-order";
import { canWriteType } from "./places";
import type { Edit, Subject, Variation } from "./variation";

/** Gives a use-list another order, as an earlier pass or a trip through bitcode might. */
export const useOrder: Variation = { name: "use-order", onlyReorders: true, edits };

function* edits(subject: Subject, random: () => number): Iterable<Edit> {
  const { module, functions } = subject;
  for (const value of functions.length === 0 ? module.globals() : functions.flatMap((fn) => fn.values())) {
    const count = value.uses().length;
    // LLVM rebuilds or drops the calls of outdated intrinsics as it reads them.
    if (count < 2 || hasReservedName(value) || !canWriteType(subject, value.type)) continue;
    const fits = hasTellingUser(value);
    yield { description: `reverse the uses of ${value}`, fits, apply: () => reverseUses(value) };
    if (count === 2) continue;
    const seed = Math.floor(random() * 2 ** 31);
    yield { description: `shuffle the uses of ${value}`, fits, apply: () => shuffleUses(value, seed) };
  }
}

/** A PHI, or a call that inlining may turn into one, with a user from which a pass can learn about it. */
function hasTellingUser(value: Value): boolean {
  if (!(value instanceof Instruction) || (!value.isPhi && value.callee === null)) return false;
  return value.uses().some((use) => goesThrough(value, use));
}
