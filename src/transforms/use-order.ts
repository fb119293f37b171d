import { provingUsers, undefinedEntry } from "../analysis/undefined-edges";
import { describe } from "../ir/describe";
import type { Phrase } from "../ir/edit/step";
import { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import { spanOfUse, type Value } from "../ir/value";
import { requirePhi } from "./phi";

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
function hasSettledOrder(value: Value): boolean {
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

/**
 * SimplifyCFG's question, put to the first user only: is the edge that brings null to this PHI undefined?
 * Raises `use-order` when another order of the list would give the other answer.
 */
export function askFirstUser(phi: Instruction): boolean {
  const { editor } = phi.module;
  return editor.perform(["ask-first-user", phi], () => {
    const entry = requirePhi(phi) ? undefinedEntry(phi) : undefined;
    const [first, ...others] = phi.uses();
    if (entry === undefined || first === undefined) return answer(phi, false);
    const proofs = provingUsers(phi);
    const dissenter = others.find((use) => proofs.has(use.user) !== proofs.has(first.user));
    if (dissenter !== undefined && !hasSettledOrder(phi)) {
      const edge = `the edge from ${describe(phi.incomingBlocks[entry.index])}`;
      const verdict = (use: Use): string =>
        `${describe(use.user)} ${proofs.has(use.user) ? "proves it undefined" : "proves nothing"}`;
      editor.violate({
        rule: "use-order",
        message: `whether ${edge} is undefined depends on which user of ${describe(phi)} comes first`,
        span: spanOfUse(entry),
        label: `${edge} brings this`,
        related: [
          { span: spanOfUse(first), label: `first in the use-list: ${verdict(first)}` },
          { span: spanOfUse(dissenter), label: `later in the use-list: ${verdict(dissenter)}` },
        ],
        help: "ask every user; sorting the list makes the answer steady, but may still miss the proof",
        value: String(phi),
      });
    }
    return answer(phi, proofs.has(first.user));
  });
}

/** Asks every user whether it proves the edge undefined, so that their order does not matter. */
export function askAllUsers(phi: Instruction): boolean {
  return phi.module.editor.perform(["ask-all-users", phi], () =>
    answer(phi, requirePhi(phi) && undefinedEntry(phi) !== undefined && provingUsers(phi).size > 0),
  );
}

function answer(phi: Instruction, isUndefined: boolean): boolean {
  phi.module.editor.note([isUndefined ? "found an undefined edge into" : "found no undefined edge into", phi]);
  return isUndefined;
}
