import { groupBy } from "../../source/group-by";
import { Block } from "../block";
import { Constant } from "../constant";
import { describe } from "../describe";
import type { EntryList } from "../details";
import { GlobalValue } from "../global";
import { Instruction } from "../instruction";
import { operandNumber } from "../numbering";
import { type Type, typesAgree } from "../type";
import type { Use } from "../use";
import { spanOfUse, type Value } from "../value";
import type { Editor } from "./editor";
import { destroyConstant, handlesOn, releaseMention } from "./erase";

/** Leaves the moved uses at the head of the replacement's list, in reverse order, as LLVM does. */
export function replaceAllUsesWith(editor: Editor, value: Value, replacement: Value): void {
  if (!canReplace(editor, value, replacement)) return;
  editor.note(["replaced the uses of", value, "with", replacement], value);
  moveUses(editor, value, replacement);
  if (value instanceof Block && replacement instanceof Block) {
    for (const successor of new Set(value.successors())) renameIncoming(editor, successor, value, replacement);
  }
}

/** Sets one operand of an instruction or global, after the checks that LLVM leaves to its callers. */
export function replaceOperand(editor: Editor, use: Use, replacement: Value): void {
  const { user } = use;
  const value = editor.lastValueOf(use);
  if (!editor.requireAlive(user, "change") || !editor.requireAlive(replacement, "use")) return;
  if (user instanceof Constant) {
    const help = "replace the whole constant, or expand it to instructions first";
    editor.refuse(user, `cannot set an operand of ${describe(user)}: constants are uniqued`, help);
  } else if (user instanceof GlobalValue && !isConstant(replacement)) {
    editor.refuse(user, `${describe(user)} cannot use ${describe(replacement)}, which is not a constant`);
  } else if (value instanceof Block && !(replacement instanceof Block)) {
    editor.refuse(user, `${describe(user)} cannot use ${describe(replacement)}, which is not a block`);
  } else if (value === null || hasTypeOf(editor, value, replacement, use)) {
    editor.note(["set operand", String(operandNumber(use)), "of", user, "to", replacement]);
    editor.setOperand(use, replacement);
  }
}

/** Makes the PHIs of `block` list `to` wherever they list `from`. */
export function renameIncoming(editor: Editor, block: Block, from: Block, to: Block): void {
  for (const phi of block.phis()) {
    const { items } = phi.detail as EntryList<Block>;
    for (const [index, incoming] of items.entries()) if (incoming === from) editor.journal.write(items, index, to);
    editor.touch(phi);
  }
}

function canReplace(editor: Editor, value: Value, replacement: Value): boolean {
  if (!editor.requireAlive(value, "replace") || !editor.requireAlive(replacement, "use")) return false;
  const problem = obstacle(value, replacement);
  if (problem !== null) editor.refuse(value, `cannot replace ${describe(value)} with ${problem}`);
  return problem === null && hasTypeOf(editor, value, replacement, value.firstUse);
}

function obstacle(value: Value, replacement: Value): string | null {
  if (value === replacement) return "itself";
  const other = describe(replacement);
  if (!value.hasUseList) return `${other}: constant data has no use-list`;
  if (contains(replacement, value)) return `${other}, which contains it`;
  if (value instanceof Block) return replacement instanceof Block ? null : `${other}, which is not a block`;
  if (isConstant(replacement)) return null;
  const holder = value.users().find((user) => !(user instanceof Instruction));
  return holder === undefined ? null : `${other}: ${describe(holder)} uses it and can only use constants`;
}

function isConstant(value: Value): boolean {
  return value instanceof Constant || value instanceof GlobalValue;
}

function contains(root: Value, wanted: Value): boolean {
  const constants = new Set([root]);
  for (const constant of constants) {
    if (constant === wanted) return true;
    if (!(constant instanceof Constant)) continue;
    for (const { value } of constant.operands) if (value !== null) constants.add(value);
  }
  return false;
}

export function hasTypeOf(editor: Editor, value: Value, replacement: Value, use: Use | null): boolean {
  if (sameType(value.type, replacement.type)) return true;
  const [from, to] = [describe(value), describe(replacement)];
  editor.violate({
    rule: "type-mismatch",
    message: `cannot replace ${from}, of type ${value.type}, with ${to}, of type ${replacement.type}`,
    span: use === null ? value.span : spanOfUse(use),
    label: `this needs ${value.type}`,
    related: replacement instanceof Constant ? [] : [{ span: replacement.span, label: `${to} is ${replacement.type}` }],
    value: String(value),
  });
  return false;
}

/** Types of two modules are compared by spelling. Mixing modules is left for `foreign-use` to report. */
function sameType(first: Type, second: Type): boolean {
  return typesAgree(first, second) || String(first) === String(second);
}

function moveUses(editor: Editor, value: Value, replacement: Value): void {
  for (const handle of handlesOn(editor, value)) if (handle.target === value) handle.notifyReplaced(replacement);
  for (let mention = value.firstMention; mention !== null; mention = value.firstMention) {
    const fits = replacement.function === null || replacement.function === value.function;
    if (fits) editor.setOperand(mention, replacement);
    else releaseMention(editor, mention);
  }
  /** The uses by each wide constant, which are quicker to gather once than to find among its operands. */
  let byUser: Map<Value, Use[]> | null = null;
  for (let use = value.firstUse; use !== null; use = value.firstUse) {
    const { user } = use;
    if (!(user instanceof Constant)) {
      editor.setOperand(use, replacement);
      continue;
    }
    if (user.operands.length > NARROW_OPERANDS)
      byUser ??= new Map(groupBy(value.uses(), (one) => one.user).map((group) => [group[0].user, group]));
    const uses = (byUser?.get(user) ?? user.operands).filter((one) => one.value === value);
    byUser?.delete(user);
    changeConstant(
      editor,
      user,
      uses.sort((first, second) => first.index - second.index),
      replacement,
    );
  }
}

const NARROW_OPERANDS = 16;

/** A constant changes in place, unless the result folds or exists already: then that replaces it. */
function changeConstant(editor: Editor, constant: Constant, uses: readonly Use[], to: Value): void {
  const opcode = constant.expression?.opcode;
  // These two can only wrap the name of a function, and stand for nothing more than what takes its place.
  const isUnwrapped =
    (opcode === "dso_local_equivalent" || opcode === "no_cfi") && (to.kind === "constant" || to.kind === "variable");
  const existing = isUnwrapped ? to : editor.module.constants.change(constant, uses, to);
  if (existing === null) return;
  moveUses(editor, constant, existing);
  destroyConstant(editor, constant);
}
