import type { Block } from "../block";
import type { GlobalValue, IrFunction } from "../global";
import type { Instruction } from "../instruction";
import type { Metadata } from "../metadata";
import type { Use } from "../use";
import type { Value } from "../value";
import { writable } from "../writable";
import type { Editor } from "./editor";
import type { Journal } from "./journal";

interface Sibling<Node> {
  previous: Node | null;
  next: Node | null;
}

interface SiblingList<Node> {
  first: Node | null;
  last: Node | null;
}

/**
 * Puts a new or detached instruction before `before`, or at the end of `block`.
 * A new one has its operands linked and its name made known; the name must be unused.
 */
export function attachInstruction(
  editor: Editor,
  instruction: Instruction,
  block: Block,
  before: Instruction | null,
): void {
  const { journal } = editor;
  const isNew = instruction.state === "pending";
  prepare(editor, block.parent);
  if (!isNew && instruction.function !== block.parent) pinName(editor, instruction);
  journal.write(instruction, "parent", block);
  markAttached(journal, instruction);
  insert(journal, block, instruction, before);
  if (before === null && block.records !== null) moveRecords(journal, block, instruction);
  if (!isNew) return;
  block.parent.locals.addInstruction(instruction, journal);
  for (const use of instruction.operands) journal.link(use);
  for (const mention of mentionsOf(instruction)) journal.link(mention);
}

/** Like `removeFromParent`: uses stay, and debug records stay where they are in the block. */
export function detachInstruction(editor: Editor, instruction: Instruction): void {
  const { parent, next } = instruction;
  prepare(editor, parent.parent);
  if (instruction.records !== null) moveRecords(editor.journal, instruction, next ?? parent);
  remove(editor.journal, parent, instruction);
  markDetached(editor, instruction);
}

/** Moves `first` and all after it, with their debug records, to the end of another block of the same function. */
export function spliceRest(editor: Editor, first: Instruction, tail: Block): void {
  const { journal } = editor;
  const { parent: head, previous } = first;
  const { last } = head;
  prepare(editor, head.parent);
  join(journal, head, previous, null);
  join(journal, tail, tail.last, first);
  journal.write(tail, "last", last);
  journal.reparent(first, tail);
  if (tail.records !== null) moveRecords(journal, tail, first);
}

/** Puts a new or detached block before `before`, or at the end of `fn`. */
export function attachBlock(editor: Editor, block: Block, fn: IrFunction, before: Block | null): void {
  const { journal } = editor;
  prepare(editor, fn);
  if (block.state === "pending") fn.locals.addBlock(block, journal);
  else if (block.parent !== fn) {
    const written = block.parent.locals.instructionsOf(block);
    for (const value of [block, ...written, ...block.instructions()]) pinName(editor, value);
  }
  journal.write(block, "parent", fn);
  markAttached(journal, block);
  insert(journal, fn, block, before);
}

export function detachBlock(editor: Editor, block: Block): void {
  prepare(editor, block.parent);
  remove(editor.journal, block.parent, block);
  markDetached(editor, block);
}

/** Adds a new global to the module; its name must be unused. */
export function attachGlobal(editor: Editor, global: GlobalValue): void {
  const { journal } = editor;
  markAttached(journal, global);
  journal.write(global.name, "global", global);
  journal.push(editor.module.definitions, global);
  for (const use of global.operands) journal.link(use);
  editor.touch(global);
}

function markAttached(journal: Journal, value: Value): void {
  // A new value that is kept past a rollback must count as destroyed.
  if (value.state === "pending") writable(value).state = "erased";
  journal.write(value, "state", "attached");
}

/** Records that a value has left its parent. Its users must then be checked again. */
export function markDetached(editor: Editor, value: Value): void {
  editor.journal.write(value, "state", "detached");
  editor.journal.setEntry(editor.removedBy, value, editor.step ?? undefined);
  editor.touch(value);
  for (let use = value.firstUse; use !== null; use = use.next) editor.touch(use.user);
}

/** The values that an instruction's `metadata` arguments, and the debug records before it, name. */
export function mentionsOf({ operands, records }: Instruction): Use[] {
  const metadata = operands.map((use) => use.value).filter((value): value is Metadata => value?.kind === "metadata");
  return [...(records ?? []), ...metadata].flatMap((one) => one.operands);
}

function prepare(editor: Editor, fn: IrFunction): void {
  // Reading `locals` fixes the names and positions of the text, before the first change to them.
  void fn.locals;
  editor.journal.invalidate(fn);
  editor.step?.touched.add(fn);
}

function pinName(editor: Editor, value: Value): void {
  editor.journal.setEntry(editor.module.pinnedNames, value, String(value));
}

function moveRecords(journal: Journal, from: Instruction | Block, to: Instruction | Block): void {
  journal.write(to, "records", [...(from.records ?? []), ...(to.records ?? [])]);
  journal.write(from, "records", null);
}

function insert<Node extends Sibling<Node>>(
  journal: Journal,
  list: SiblingList<Node>,
  node: Node,
  before: Node | null,
): void {
  join(journal, list, before === null ? list.last : before.previous, node);
  join(journal, list, node, before);
}

function remove<Node extends Sibling<Node>>(journal: Journal, list: SiblingList<Node>, node: Node): void {
  join(journal, list, node.previous, node.next);
  journal.write<Sibling<Node>, "previous">(node, "previous", null);
  journal.write<Sibling<Node>, "next">(node, "next", null);
}

function join<Node extends Sibling<Node>>(
  journal: Journal,
  list: SiblingList<Node>,
  left: Node | null,
  right: Node | null,
): void {
  if (left === null) journal.write(list, "first", right);
  else journal.write<Sibling<Node>, "next">(left, "next", right);
  if (right === null) journal.write(list, "last", left);
  else journal.write<Sibling<Node>, "previous">(right, "previous", left);
}
