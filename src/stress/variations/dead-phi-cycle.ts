import type { Dominators } from "../../analysis/dominators";
import { FunctionFacts } from "../../analysis/function-facts";
import type { Block } from "../../ir/block";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { Cloner } from "../../transforms/clone";
import { insertInstruction, ir } from "../../transforms/insert-text";
import { replaceUsesIn } from "../../transforms/operands";
import type { Edit, Subject, Variation } from "./variation";

/** Gives a loop a variable that only feeds itself, which a pass may delete while it still holds on to it. */
export const deadPhiCycle: Variation = { name: "dead-phi-cycle", edits };

const UPDATES = [Form.IntegerBinary, Form.FloatBinary, Form.ElementPointer, Form.InsertValue, Form.Select];

function* edits({ functions }: Subject): Iterable<Edit> {
  for (const fn of functions) {
    const { flow, dominators } = new FunctionFacts(fn);
    for (const header of flow.reachable) {
      const latches = latchesOf(header, dominators);
      const body = header.instructions().find((instruction) => !instruction.isPhi);
      if (latches.size === 0 || body === undefined || body.isExceptionPad) continue;
      yield { description: `add an unused counter to ${header}`, fits: false, apply: () => addCounter(body, latches) };
      for (const phi of header.phis()) {
        const update = updateOf(phi);
        if (update === undefined) continue;
        yield { description: `add an unused twin of ${phi}`, fits: true, apply: () => addTwin(phi, update) };
      }
    }
  }
}

function latchesOf(header: Block, dominators: Dominators): Set<Block> {
  const reachable = header.predecessors().filter((block) => dominators.flow.isReachable(block));
  return new Set(reachable.filter((block) => dominators.dominates(header, block)));
}

/** The instruction that computes the PHI's next value straight from the PHI. */
function updateOf(phi: Instruction): Instruction | undefined {
  const inputs = phi.operands.map(({ value }) => value).filter((value) => value instanceof Instruction);
  return inputs.find(
    ({ operation, operands }) => UPDATES.includes(operation.form) && operands.some(({ value }) => value === phi),
  );
}

/** `body` is the header's first instruction after its PHIs. */
function addCounter(body: Instruction, latches: ReadonlySet<Block>): void {
  const header = body.parent;
  const next = insertInstruction("add nsw i64 poison, 1", body, "dead.next");
  const entries = header.predecessors().map((block) => ir`[ ${latches.has(block) ? next : 0}, ${block} ]`);
  const counter = insertInstruction(`phi i64 ${entries.join(", ")}`, header.first ?? header, "dead.count");
  next.operands[0].set(counter);
  insertInstruction(ir`trunc i64 ${next} to i32`, body, "dead.side");
}

/** The twin always equals the PHI, so passes that merge equal induction variables take an interest. */
function addTwin(phi: Instruction, update: Instruction): void {
  const cloner = new Cloner((name) => `twin.${name.raw}`);
  for (const block of [phi.parent, update.parent, ...phi.incomingBlocks]) cloner.copies.set(block, block);
  const [twin] = cloner.copy([phi], phi);
  const [twinUpdate] = cloner.copy([update], update);
  replaceUsesIn(twin, update, twinUpdate);
}
