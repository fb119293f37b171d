import type { Block } from "../../ir/block";
import { EntryList } from "../../ir/details";
import type { Instruction } from "../../ir/instruction";
import { findAttachment } from "../../ir/metadata-nodes";
import { I1 } from "../../ir/type";
import type { Value } from "../../ir/value";
import type { Blueprint } from "../../transforms/build";
import { replaceTerminator } from "../../transforms/edges";
import { addIncoming, inputFrom } from "../../transforms/phi";
import { insertCondition } from "./pieces";
import { canRepeatEntries, canWriteValue } from "./places";
import type { Edit, Subject, Variation } from "./variation";

/** Makes a block lead to one successor twice, so that each PHI there lists it twice. */
export const repeatedEdge: Variation = { name: "repeated-edge", edits };

function* edits(subject: Subject): Iterable<Edit> {
  for (const from of subject.functions.flatMap((fn) => fn.blocks())) {
    const { terminator } = from;
    if (terminator === null || !canWriteValue(subject, terminator.operand(0))) continue;
    for (const to of repeatableTargets(terminator)) {
      if (!canRepeatEntries(subject, from, to)) continue;
      yield {
        description: `repeat the edge from ${from} to ${to}`,
        fits: to.first?.isPhi === true,
        apply: () => repeat(from, to),
      };
    }
  }
}

/** Any target of a branch; the default of a switch, if a value is left for one more case. */
function repeatableTargets(terminator: Instruction): Set<Block> {
  if (terminator.opcode === "br") return new Set(terminator.parent.successors());
  const hasRoom =
    terminator.opcode === "switch" && terminator.caseValues.length < 2 ** conditionOf(terminator).type.bits;
  return new Set(hasRoom ? [terminator.operand(1) as Block] : []);
}

function repeat(from: Block, to: Block): void {
  const terminator = from.terminator as Instruction;
  // An earlier edit may have turned the branch into a full switch.
  if (!repeatableTargets(terminator).has(to)) return;
  const attachments = [findAttachment(terminator.firstAttachment, "llvm.loop")];
  from.module.editor.perform(["repeat", from, "to", to], () => {
    replaceTerminator(terminator, { ...withSecondEdge(terminator, to), attachments });
    for (const phi of to.phis()) addIncoming(phi, inputFrom(phi, from), from);
  });
}

function withSecondEdge(terminator: Instruction, to: Block): Blueprint {
  const { constants } = to.module;
  if (terminator.operands.length === 1) {
    const either = insertCondition(to.parent, terminator);
    return { opcode: "br", operands: [either, to, to] };
  }
  const condition = conditionOf(terminator);
  const targets = terminator.parent.successors();
  if (terminator.opcode === "br") {
    const cases = [constants.integer(I1, 1), constants.zero(I1)];
    return { opcode: "switch", operands: [condition, to, ...targets], detail: new EntryList(cases, 0, 0) };
  }
  const taken = new Set(terminator.caseValues);
  let unused = 0;
  while (taken.has(constants.integer(condition.type, unused))) unused++;
  const cases = [...taken, constants.integer(condition.type, unused)];
  return { opcode: "switch", operands: [condition, ...targets, to], detail: new EntryList(cases, 0, 0) };
}

function conditionOf(terminator: Instruction): Value {
  return terminator.operand(0) as Value;
}
