import type { Phrase } from "../ir/edit/step";
import { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import type { Value } from "../ir/value";

/** Sorts a use-list into the order of its users in the module, which no earlier edit can affect. */
export function sortUses(value: Value): void {
  const { editor } = value.module;
  editor.perform(["sort-uses", value], () => {
    reorder(value, [], inInstructionOrder);
    editor.journal.setEntry(editor.sorted, value, true);
  });
}

export function reverseUses(value: Value): void {
  reorder(value, ["reverse-uses", value], (uses) => uses.reverse());
}

/** The same seed gives the same order. */
export function shuffleUses(value: Value, seed: number): void {
  reorder(value, ["shuffle-uses", value, String(seed)], (uses) => shuffle(uses, seededRandom(seed)));
}

/** Whether `sortUses` has run on the value, and nothing has disturbed its order since. */
export function hasSettledOrder(value: Value): boolean {
  const uses = value.uses();
  return value.module.editor.sorted.has(value) && inInstructionOrder([...uses]).every((use, at) => use === uses[at]);
}

/** Numbers from 0 up to 1, from a Weyl sequence with a multiplicative mix. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Shuffles in place. */
export function shuffle<Item>(items: Item[], random: () => number): Item[] {
  for (let at = items.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [items[at], items[other]] = [items[other], items[at]];
  }
  return items;
}

function reorder(value: Value, phrase: Phrase, arrange: (uses: Use[]) => Use[]): void {
  const { editor } = value.module;
  editor.perform(phrase, () => {
    if (!editor.requireAlive(value, "reorder the uses of")) return;
    editor.reorderUses(arrange(value.uses()));
    editor.note(["reordered the uses of", value]);
  });
}

/** Globals and constants, which are in no function, go by their place in the text. */
function inInstructionOrder(uses: Use[]): Use[] {
  if (uses.length < 2) return uses;
  for (const { user } of uses) user.function?.ensureOrder();
  const outer = ({ user }: Use): number => (user.function ?? user).span.start;
  const inner = ({ user }: Use): number => (user instanceof Instruction ? user.order : 0);
  return uses.sort((a, b) => outer(a) - outer(b) || inner(a) - inner(b) || a.index - b.index);
}
