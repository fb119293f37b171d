import type { FunctionFacts } from "../../analysis/function-facts";
import type { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { spanOfUse, type User } from "../../ir/value";
import type { ReportFault, Rule } from "../rule";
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
  checkFunction,
};

function checkFunction(facts: FunctionFacts, report: ReportFault): void {
  const { fn } = facts;
  if (fn.first === null && fn.isDefinition && fn.flowKnowledge !== "unknown") reportNoBlocks(fn, report);
  for (let block = fn.first; block !== null; block = block.next) {
    checkOrder(block, report);
    if (fn.flowKnowledge !== "unknown") checkEnd(block, report);
  }
  if (fn.first !== null && fn.flowKnowledge !== "unknown") checkEntry(facts, fn.first, report);
}

/** For a function that edits have emptied. The parser reports one that is written so. */
function reportNoBlocks(fn: IrFunction, report: ReportFault): void {
  report({
    message: `${describe(fn)} has no blocks`,
    span: fn.span,
    help: "to leave a declaration, drop the function's references",
    value: String(fn),
    subject: fn,
  });
}

function checkOrder(block: Block, report: ReportFault): void {
  let firstOther: Instruction | null = null;
  for (let instruction = block.first; instruction !== null; instruction = instruction.next) {
    const { form, isTerminator } = instruction.operation;
    if (form !== Form.Phi) {
      if (form !== Form.Invalid) firstOther ??= instruction;
      if (isTerminator && instruction.next !== null) reportEarlyEnd(instruction, instruction.next, report);
    } else if (firstOther !== null && !instruction.previous?.isPhi) {
      report({
        message: `${describe(instruction)} is a PHI, but is not at the top of ${describe(block)}`,
        span: instruction.span,
        related: [{ span: firstOther.span, label: "this comes before it" }],
        help: "move the PHI above every other kind of instruction",
        value: String(instruction),
        subject: instruction,
      });
    }
  }
}

function reportEarlyEnd(terminator: Instruction, next: Instruction, report: ReportFault): void {
  report({
    message: `${describe(terminator.parent)} goes on after its terminator`,
    span: next.span,
    related: [{ span: terminator.span, label: "the block ends here" }],
    value: String(terminator.parent),
    subject: terminator,
  });
}

function checkEnd(block: Block, report: ReportFault): void {
  const { last } = block;
  if (last !== null && (last.isTerminator || last.operation.form === Form.Invalid)) return;
  if (block.instructions().some((instruction) => instruction.isTerminator)) return;
  const next = block.next === null ? "" : `, such as 'br label ${describe(block.next)}'`;
  report({
    message: `${describe(block)} does not end in a terminator`,
    span: (last ?? block).span,
    label: last === null ? "the block is empty" : "its last instruction",
    help:
      strayAdvice(block) ?? `control never falls through to the next block; end it with br, ret or unreachable${next}`,
    value: String(block),
    subject: block,
  });
}

function checkEntry({ flow }: FunctionFacts, entry: Block, report: ReportFault): void {
  for (let use = entry.firstUse; use !== null; use = use.next) {
    const isAddressTaken = use.user.kind === "constant" && isLive(use.user);
    if (flow.sourceOf(use) === null && !isAddressTaken) continue;
    report({
      message: `${describe(entry)} is the entry block, so ${isAddressTaken ? "its address cannot be taken" : "nothing may branch to it"}`,
      span: spanOfUse(use),
      related: [{ span: entry.span, label: "the entry block" }],
      help: `start the function with a new block that branches to ${describe(entry)}`,
      value: String(entry),
      subject: use,
    });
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
