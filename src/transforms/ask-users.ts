import { provingUsers, undefinedEntry } from "../analysis/undefined-edges";
import { describe } from "../ir/describe";
import type { Instruction } from "../ir/instruction";
import type { Use } from "../ir/use";
import { spanOfUse } from "../ir/value";
import { requirePhi } from "./phi";
import { hasSettledOrder } from "./use-order";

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

/** The same question put to every user, so that their order does not matter. */
export function askAllUsers(phi: Instruction): boolean {
  return phi.module.editor.perform(["ask-all-users", phi], () =>
    answer(phi, requirePhi(phi) && undefinedEntry(phi) !== undefined && provingUsers(phi).size > 0),
  );
}

function answer(phi: Instruction, isUndefined: boolean): boolean {
  phi.module.editor.note([isUndefined ? "found an undefined edge into" : "found no undefined edge into", phi]);
  return isUndefined;
}
