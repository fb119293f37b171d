import type { Block } from "../ir/block";
import { Constant } from "../ir/constant";
import { describe } from "../ir/describe";
import type { Instruction } from "../ir/instruction";
import { Form } from "../ir/opcode";
import type { Use } from "../ir/use";
import { type Blueprint, build, dropAttachment } from "./build";
import { callLike } from "./clone";
import { poisonAndErase, removeEntry } from "./operands";
import { type PhiOptions, phiOptionWords, removePhiEntries } from "./phi";

/** Removes one edge: the PHIs of `to` lose an entry as in `removePredecessor`, and the terminator loses the edge. */
export function removeEdge(from: Block, to: Block, options: PhiOptions = {}): void {
  const { editor } = from.module;
  editor.perform(["remove-edge", from, "to", to, ...phiOptionWords(options)], () => {
    if (!editor.requireAlive(from, "remove an edge from")) return;
    const edge = lastEdge(from, to);
    if (edge === undefined) editor.refuse(from, `${describe(from)} has no edge to ${describe(to)}`);
    else if (!isRemovable(edge))
      editor.refuse(edge.user, `${describe(edge.user)} cannot do without its edge to ${describe(to)}`);
    else cut(edge, options);
  });
}

/** The last edge from a block to `to`. A switch may be very wide, so its operands are searched in place. */
function lastEdge({ terminator }: Block, to: Block): Use | undefined {
  const edges = terminator?.opcode === "switch" ? terminator.operands : terminator?.edges();
  return edges?.findLast(({ value }) => value === to);
}

export function isRemovable(edge: Use): boolean {
  const terminator = edge.instruction;
  const { form } = terminator.operation;
  if (form === Form.Invoke) return edge === terminator.edges()[1];
  return form === Form.Branch || form === Form.Switch || form === Form.IndirectBranch;
}

/** The edge that a branch or switch on a constant takes; null for any other terminator. */
export function constantEdge(terminator: Instruction): Use | null {
  const { form } = terminator.operation;
  if (form !== Form.Branch && form !== Form.Switch) return null;
  const { operands } = terminator;
  const condition = operands[0].value;
  if (!(condition instanceof Constant) || condition.form !== "integer") return null;
  if (form === Form.Branch) return terminator.edges()[Number(condition.isZero)] ?? null;
  return operands[terminator.caseValues.indexOf(condition) + 2];
}

/** `ConstantFoldTerminator`: a branch or switch that can go only one way becomes a plain branch. */
export function foldBranch(block: Block): void {
  const { editor } = block.module;
  editor.perform(["fold-branch", block], () => {
    const terminator = editor.requireAlive(block, "fold") ? block.terminator : null;
    if (terminator === null || terminator.operands.length < 2 || !["br", "switch"].includes(terminator.opcode)) return;
    const edges = terminator.edges();
    if (edges.length === 0) return;
    const taken = constantEdge(terminator) ?? (edges.every(({ value }) => value === edges[0].value) ? edges[0] : null);
    if (taken === null || taken.value === null) return;
    for (const edge of edges) if (edge !== taken) removePhiEntries(edge.value as Block, block);
    replaceTerminator(terminator, { opcode: "br", operands: [taken.value] });
  });
}

/** `changeToUnreachable`: the block ends just before `first`, and what followed becomes poison. */
export function changeToUnreachable(first: Instruction): void {
  const { editor } = first.module;
  editor.perform(["change-to-unreachable", first], () => {
    if (!editor.requireAttached(first, "cut the block at")) return;
    const block = first.parent;
    const successors = block.successors();
    const end = build({ opcode: "unreachable", like: first }, first);
    for (const successor of successors) removePhiEntries(successor, block);
    while (end.next !== null) poisonAndErase(end.next);
  });
}

function cut(edge: Use, options: PhiOptions): void {
  const terminator = edge.instruction;
  removePhiEntries(edge.value as Block, terminator.parent, options);
  terminator.module.editor.note(["removed the edge from", terminator.parent, "to", edge.value as Block]);
  if (terminator.caseValues.length > 0) removeCase(terminator, edge);
  else rebuildWithout(terminator, edge);
}

function rebuildWithout(terminator: Instruction, edge: Use): void {
  const others = terminator.edges().flatMap((other) => (other === edge ? [] : [other.value]));
  if (others.length === 0) replaceTerminator(terminator, { opcode: "unreachable" });
  else if (terminator.opcode === "indirectbr")
    replaceTerminator(terminator, { opcode: "indirectbr", operands: [terminator.operand(0), ...others] });
  else {
    const call = terminator.opcode === "invoke" ? callLike(terminator) : null;
    if (call?.name) terminator.replaceAllUsesWith(call);
    replaceTerminator(terminator, { opcode: "br", operands: others });
  }
}

/** When the default edge goes, the last case takes its place. The branch weights no longer fit, so they go too. */
function removeCase(terminator: Instruction, edge: Use): void {
  const last = terminator.operands[terminator.operands.length - 1];
  dropAttachment(terminator, "prof");
  if (edge.index === 1) terminator.module.editor.setOperand(edge, last.value);
  removeEntry(terminator, edge.index === 1 ? last.index : edge.index);
}

export function replaceTerminator(terminator: Instruction, blueprint: Blueprint): void {
  build({ ...blueprint, like: terminator }, terminator);
  terminator.erase();
}
