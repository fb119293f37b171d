import { Block } from "../block";
import { Constant } from "../constant";
import { plainExpression } from "../constant-pool";
import { describe } from "../describe";
import { GlobalValue, IrFunction } from "../global";
import type { ValueHandle } from "../handles";
import { Instruction } from "../instruction";
import type { Metadata } from "../metadata";
import { I32 } from "../type";
import type { Mention } from "../use";
import type { Value } from "../value";
import { danglingUse } from "./dangling";
import type { Editor } from "./editor";
import { detachBlock, detachInstruction, markDetached } from "./placement";

/** `eraseFromParent` on an instruction, block, global or function. */
export function erase(editor: Editor, value: Value): void {
  if (!editor.requireAlive(value, "erase")) return;
  if (value instanceof Instruction) eraseInstruction(editor, value);
  else if (value instanceof Block) eraseBlock(editor, value);
  else if (value instanceof GlobalValue) eraseGlobal(editor, value);
  else editor.refuse(value, `cannot erase ${describe(value)}: only instructions, blocks and globals can be erased`);
}

function eraseInstruction(editor: Editor, instruction: Instruction): void {
  if (instruction.state === "attached") detachInstruction(editor, instruction);
  editor.dropOperands(instruction);
  destroy(editor, instruction);
}

function eraseBlock(editor: Editor, block: Block): void {
  if (block.state === "attached") detachBlock(editor, block);
  for (const address of block.users()) {
    if (!(address instanceof Constant)) continue;
    const { constants } = editor.module;
    const stub = constants.expression(address.type, plainExpression("inttoptr"), [constants.integer(I32, 1)]);
    editor.replaceAllUsesWith(address, stub);
    destroyConstant(editor, address);
  }
  const instructions = block.instructions();
  // The block's records go with it; left alone, they would pile up on each next instruction.
  for (const instruction of instructions) {
    editor.dropOperands(instruction);
    editor.journal.write(instruction, "records", null);
  }
  for (const instruction of instructions) eraseInstruction(editor, instruction);
  destroy(editor, block);
}

function eraseGlobal(editor: Editor, global: GlobalValue): void {
  markDetached(editor, global);
  if (global instanceof IrFunction) {
    deleteBody(editor, global);
    for (const argument of global.arguments) destroy(editor, argument);
  }
  editor.dropOperands(global);
  removeDeadConstantUsers(editor, global);
  destroy(editor, global);
}

/** `dropAllReferences` on a function, which leaves a declaration. */
export function deleteBody(editor: Editor, fn: IrFunction): void {
  for (const instruction of fn.instructions()) editor.dropOperands(instruction);
  for (const block of fn.blocks()) eraseBlock(editor, block);
  editor.dropOperands(fn);
  editor.journal.write(fn, "isDefinition", false);
  // An alias may need it to be a definition, and so may its own linkage.
  editor.touch(fn);
}

/** Destroys the constants over `value` that reach no instruction or global. */
export function removeDeadConstantUsers(editor: Editor, value: Value): void {
  const seen = new Set<Value>();
  const stack = [{ value, users: value.users().reverse() }];
  for (let top = stack.at(-1); top !== undefined; top = stack.at(-1)) {
    const user = top.users.pop();
    if (user === undefined) {
      stack.pop();
      if (top.value !== value && !top.value.isUsed) destroyConstant(editor, top.value as Constant);
    } else if (user instanceof Constant && !seen.has(user)) {
      seen.add(user);
      stack.push({ value: user, users: user.users().reverse() });
    }
  }
}

export function destroyConstant(editor: Editor, constant: Constant): void {
  editor.module.constants.unlist(constant);
  // The operands keep their values, so that messages can still spell the constant.
  for (const use of constant.operands) editor.journal.unlink(use);
  destroy(editor, constant);
}

/** What LLVM's `~Value` does, in its order: tell handles, update metadata, check for uses. */
function destroy(editor: Editor, value: Value): void {
  editor.journal.write(value, "state", "erased");
  editor.journal.setEntry(editor.removedBy, value, editor.step ?? undefined);
  editor.note([value instanceof Constant ? "destroyed the constant" : "erased", value], value);
  const handles = handlesOn(editor, value);
  if (editor.recording === null) {
    // Here a violation throws, and no callback may hear of an erasure that is then undone.
    handles.find((handle) => handle.kind === "asserting")?.notifyErased(value);
    if (value.isUsed) editor.violate(danglingUse(editor, value));
  }
  for (const handle of handles) if (handle.target === value) handle.notifyErased(value);
  while (value.firstMention !== null) releaseMention(editor, value.firstMention);
  if (value.isUsed) editor.violate(danglingUse(editor, value));
}

/** The handles on a value, newest first, which is the order in which LLVM notifies them. */
export function handlesOn(editor: Editor, value: Value): ValueHandle[] {
  const handles: ValueHandle[] = [];
  for (let handle = editor.handles.get(value) ?? null; handle !== null; handle = handle.older) handles.push(handle);
  return handles;
}

/** Cuts a metadata reference loose from a value that it can no longer name. */
export function releaseMention(editor: Editor, mention: Mention): void {
  const { role, start } = mention.user as Metadata;
  const isWholeArgument = role === "argument" && mention.typeStart === start;
  const becomesNull = role === "node" || (isWholeArgument && mention.value?.function === null);
  editor.setOperand(mention, becomesNull ? null : editor.module.constants.poison(mention.type));
}
