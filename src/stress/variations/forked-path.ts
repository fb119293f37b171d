import type { Block } from "../../ir/block";
import type { Instruction } from "../../ir/instruction";
import type { Value } from "../../ir/value";
import { insertBlock } from "../../transforms/build";
import { insertInstruction, ir } from "../../transforms/insert-text";
import { addIncoming, inputFrom, removeIncoming } from "../../transforms/phi";
import { splitBlock } from "../../transforms/split-block";
import { insertCondition } from "./pieces";
import { canRepeatEntries, freeUsesIn } from "./places";
import type { Edit, Subject, Variation } from "./variation";

/** Forks a path into two empty ones that meet again, so that a PHI there has one value on two edges. */
export const forkedPath: Variation = { name: "forked-path", edits };

function* edits(subject: Subject): Iterable<Edit> {
  for (const block of subject.functions.flatMap((fn) => fn.blocks())) {
    const terminator = block.terminator as Instruction;
    const targets = ["br", "switch"].includes(terminator.opcode) ? block.successors() : [];
    for (const to of new Set(targets)) {
      if (to.phis().length === 0 || !canRepeatEntries(subject, block, to)) continue;
      yield { description: `fork the edge from ${block} to ${to}`, fits: true, apply: () => forkEdge(terminator, to) };
    }
    const all = block.instructions();
    // A slot must stay in the entry block, and a token in the block of its users.
    const lastTied = all.findLastIndex(({ opcode, type }) => opcode === "alloca" || type.kind === "token");
    for (const user of all.slice(lastTied + 1)) {
      if (freeUsesIn(subject, user).length === 0) continue;
      yield {
        description: `pass the operands of ${user} through a fork`,
        fits: false,
        apply: () => forkBefore(subject, user),
      };
    }
  }
}

/** An earlier edit may have replaced the terminator, or moved it to another block. */
function forkEdge(terminator: Instruction, to: Block): void {
  const from = terminator.parent;
  const [edge, second] = terminator.state === "attached" ? terminator.edges().filter(({ value }) => value === to) : [];
  if (edge === undefined || second !== undefined) return;
  const [fork, ...sides] = ["fork", "left", "right"].map((name) => insertBlock(name, to));
  for (const side of sides) insertInstruction(ir`br label ${to}`, side);
  insertInstruction(ir`br i1 ${insertCondition(to.parent, fork)}, label ${sides[0]}, label ${sides[1]}`, fork);
  edge.set(fork);
  for (const phi of to.phis()) {
    for (const side of sides) addIncoming(phi, inputFrom(phi, from), side);
    removeIncoming(phi, from, { keepPhis: true });
  }
}

function forkBefore(subject: Subject, user: Instruction): void {
  const [head, uses] = [user.parent, freeUsesIn(subject, user)];
  const tail = user.state === "attached" ? splitBlock(user, "joined") : null;
  if (tail === null) return;
  for (const use of uses) {
    const value = use.value as Value;
    use.set(insertInstruction(ir`phi ${value.type} [ ${value}, ${head} ]`, user, "same"));
  }
  forkEdge(head.terminator as Instruction, tail);
}
