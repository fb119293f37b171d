import type { ControlFlow } from "../../analysis/control-flow";
import type { FunctionFacts } from "../../analysis/function-facts";
import type { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { User } from "../../ir/value";
import type { Context } from "../context";
import type { Rule } from "../rule";
import { strayAdvice } from "../stray-code";

export const blockStructure: Rule = {
  name: "block-structure",
  summary: "A block lacks its one terminator, a PHI is not at the top, or an edge leads to the entry block.",
  why: "Every analysis in LLVM assumes this shape, so its parser or verifier rejects any other.",
  broken: {
    ir: `define void @f() {
entry:
  br label %entry
}`,
  },
  mended: {
    ir: `define void @f() {
entry:
  br label %loop
loop:
  br label %loop
}`,
  },
  on: { body },
};

function body({ fn, flow, misplaced }: FunctionFacts, context: Context): void {
  for (const instruction of misplaced) (instruction.isPhi ? reportLatePhi : reportEarlyEnd)(instruction, context);
  if (fn.flowKnowledge === "unknown") return;
  for (let block = fn.first; block !== null; block = block.next)
    if (block.terminator === null) checkEnd(block, context);
  if (fn.first !== null) checkEntry(flow, fn.first, context);
  // The parser reports a function that is written with no blocks, so an edit has emptied this one.
  else if (fn.isDefinition)
    context.report("no-blocks", fn, `${describe(fn)} has no blocks`, {
      help: "to leave a declaration, drop the function's references",
    });
}

function reportLatePhi(phi: Instruction, context: Context): void {
  let other = phi.parent.first;
  while (other !== null && other !== phi && (other.isPhi || other.operation.form === Form.Invalid)) other = other.next;
  if (other === null || other === phi) return;
  context.report("late-phi", phi, `${describe(phi)} is a PHI, but is not at the top of ${describe(phi.parent)}`, {
    related: [{ span: other.span, label: "this comes before it" }],
    help: "move the PHI above every other kind of instruction",
  });
}

function reportEarlyEnd(terminator: Instruction, context: Context): void {
  context.report("early-terminator", terminator, `${describe(terminator.parent)} goes on after its terminator`, {
    span: terminator.next?.span,
    related: [{ span: terminator.span, label: "the block ends here" }],
    value: String(terminator.parent),
  });
}

function checkEnd(block: Block, context: Context): void {
  const { last } = block;
  if (last?.operation.form === Form.Invalid || block.instructions().some(({ isTerminator }) => isTerminator)) return;
  const next = block.next === null ? "" : `, such as 'br label ${describe(block.next)}'`;
  context.report("no-terminator", block, `${describe(block)} does not end in a terminator`, {
    span: last?.span,
    label: last === null ? "the block is empty" : "its last instruction",
    help:
      strayAdvice(block) ?? `control never falls through to the next block; end it with br, ret or unreachable${next}`,
  });
}

function checkEntry(flow: ControlFlow, entry: Block, context: Context): void {
  for (let use = entry.firstUse; use !== null; use = use.next) {
    const isAddressTaken = use.user.kind === "constant" && isLive(use.user);
    if (flow.sourceOf(use) === null && !isAddressTaken) continue;
    const ban = isAddressTaken ? "its address cannot be taken" : "nothing may branch to it";
    context.report(
      isAddressTaken ? "entry-address" : "edge-to-entry",
      use,
      `${describe(entry)} is the entry block, so ${ban}`,
      {
        related: [{ span: entry.span, label: "the entry block" }],
        help: `start the function with a new block that branches to ${describe(entry)}`,
      },
    );
  }
}

/** Whether anything but constants and metadata holds the constant. */
function isLive(constant: User): boolean {
  const holders = new Set([constant]);
  for (const holder of holders) {
    if (holder.kind !== "constant") return true;
    for (const user of holder.users()) holders.add(user);
  }
  return false;
}
