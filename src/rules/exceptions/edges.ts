import type { FunctionFacts } from "../../analysis/function-facts";
import { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { LABEL } from "../../ir/type";
import type { Use } from "../../ir/use";
import { listOf } from "../../source/wording";
import type { Context } from "../context";
import { type Pads, parentOf } from "./pads";

/** An edge for exceptions: what a message calls it, and the pads that it may lead to. */
interface EdgeKind {
  readonly name: string;
  readonly targets: readonly string[];
}

const INVOKE_UNWIND: EdgeKind = { name: "an unwind edge", targets: ["landingpad", "cleanuppad", "catchswitch"] };
const FUNCLET_UNWIND: EdgeKind = { name: "the unwind edge of a funclet", targets: ["cleanuppad", "catchswitch"] };
const HANDLER: EdgeKind = { name: "a handler of a catchswitch", targets: ["catchpad"] };

/** Reports the first wrong edge into each block. Returns whether every edge leads to a known block that suits it. */
export function checkEdges({ fn, flow }: FunctionFacts, pads: Pads, context: Context): boolean {
  const settled = new Set<Block | null>([fn.first]);
  let areRight = true;
  for (let block = fn.first; block !== null; block = block.next) {
    const { terminator } = block;
    if (terminator === null) continue;
    const { operands } = terminator;
    for (let index = terminator.firstEdgeIndex; index < operands.length; index++) {
      const edge = operands[index];
      const { value: target } = edge;
      if (target !== null && target.type !== LABEL) continue;
      if (!(target instanceof Block) || !flow.contains(target)) {
        areRight = false;
        continue;
      }
      const pad = pads.get(target);
      const kind = kindOf(edge, terminator);
      if (kind === null ? pad === undefined : pad !== undefined && suits(kind, terminator, pad)) continue;
      areRight = false;
      if (settled.has(target)) continue;
      settled.add(target);
      if (pad !== undefined || isLegible(target)) reportEdge(edge, target, kind, pad, context);
    }
  }
  return areRight;
}

/** Null for an ordinary edge. */
function kindOf(edge: Use, terminator: Instruction): EdgeKind | null {
  const { form } = terminator.operation;
  if (edge === terminator.unwindEdge) return form === Form.Invoke ? INVOKE_UNWIND : FUNCLET_UNWIND;
  return form === Form.CatchSwitch ? HANDLER : null;
}

function suits(kind: EdgeKind, terminator: Instruction, pad: Instruction): boolean {
  if (!kind.targets.includes(pad.opcode)) return false;
  // A parent that is no catchswitch at all is reported at the catchpad.
  const parent = kind === HANDLER ? parentOf(pad) : null;
  return parent === terminator || parent?.opcode !== "catchswitch";
}

/** A line with a syntax error may have been the pad, and a block with no end has a worse fault. */
function isLegible(block: Block): boolean {
  return block.terminator !== null && block.instructions().every(({ operation }) => operation.form !== Form.Invalid);
}

function reportEdge(
  edge: Use,
  target: Block,
  kind: EdgeKind | null,
  pad: Instruction | undefined,
  context: Context,
): void {
  const name = describe(target);
  const related = [{ span: (pad ?? target).span, label: pad === undefined ? `${name} starts here` : "the pad" }];
  if (kind === null) {
    const entry = pad?.opcode === "catchpad" ? "its catchswitch" : "an unwind edge";
    const help = "move the code that both paths share into a block after the pad, and branch to that";
    context.report("branch-to-pad", edge, `${name} starts with a ${pad?.opcode}, so only ${entry} may lead to it`, {
      related,
      help,
    });
  } else if (pad !== undefined && kind.targets.includes(pad.opcode)) {
    const help = `write 'catchpad within ${describe(edge.user)}'`;
    context.report("foreign-catchpad", edge, `the catchpad of ${name} is within another catchswitch`, {
      related,
      help,
    });
  } else {
    const actual = pad === undefined ? "has no pad" : `starts with a ${pad.opcode}`;
    const message = `${kind.name} must lead to a ${listOf(kind.targets).replace(" and ", " or ")}, but ${name} ${actual}`;
    const isBare = pad === undefined && kind === INVOKE_UNWIND;
    const help = isBare ? `start ${name} with a pad, such as 'landingpad { ptr, i32 } cleanup'` : undefined;
    context.report("unwind-target", edge, message, { related, help });
  }
}
