import type { Block } from "../../ir/block";
import type { Instruction } from "../../ir/instruction";
import type { Value } from "../../ir/value";
import { insertInstruction, ir } from "../../transforms/build";
import { replaceTerminator } from "../../transforms/edges";
import { addIncoming, inputFrom } from "../../transforms/phi";
import { canWriteValue, type Edit, type Subject, type Variation } from "./variation";

/** Makes a block lead to one successor twice, so that each PHI there lists it twice. */
export const repeatedEdge: Variation = { name: "repeated-edge", edits };

function* edits(subject: Subject): Iterable<Edit> {
  for (const from of subject.module.functions().flatMap((fn) => fn.blocks())) {
    const { terminator } = from;
    if (terminator === null || !canWriteValue(subject, terminator.operand(0))) continue;
    for (const to of repeatableTargets(terminator)) {
      if (!subject.readsOpaquePointers && !to.phis().every((phi) => canWriteValue(subject, inputFrom(phi, from))))
        continue;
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
  const written = terminator.source.text(terminator.start, terminator.end);
  const loopProperties = /, *!llvm\.loop +!\d+/.exec(written)?.[0] ?? "";
  replaceTerminator(terminator, withSecondEdge(terminator, to) + loopProperties);
  for (const phi of to.phis()) addIncoming(phi, inputFrom(phi, from), from);
}

function withSecondEdge(terminator: Instruction, to: Block): string {
  if (terminator.operands.length === 1) {
    const either = insertInstruction("freeze i1 poison", terminator, "either");
    return ir`br i1 ${either}, label ${to}, label ${to}`;
  }
  const condition = conditionOf(terminator);
  const { type, module } = condition;
  const targets = terminator.parent.successors();
  const head = ir`switch ${type} ${condition}, label ${to}`;
  if (terminator.opcode === "br") return head + ir` [ i1 true, label ${targets[0]} i1 false, label ${targets[1]} ]`;
  const taken = new Set(terminator.caseValues);
  let unused = 0;
  while (taken.has(module.constants.integer(type, unused))) unused++;
  const cases = terminator.caseValues.map((value, index) => ir`${type} ${value}, label ${targets[index + 1]}`);
  return head + ir` [ ${cases.join(" ")} ${type} ${unused}, label ${to} ]`;
}

function conditionOf(terminator: Instruction): Value {
  return terminator.operand(0) as Value;
}
