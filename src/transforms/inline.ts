import { ControlFlow } from "../analysis/control-flow";
import { calleeName } from "../analysis/effects";
import type { Argument } from "../ir/argument";
import { Block } from "../ir/block";
import { spellOperand } from "../ir/constant";
import { describe } from "../ir/describe";
import { renameIncoming } from "../ir/edit/replace";
import { IrFunction } from "../ir/global";
import type { CallDetail, Instruction } from "../ir/instruction";
import type { Name } from "../ir/name";
import { VOID } from "../ir/type";
import type { Value } from "../ir/value";
import { debugLocation, insertBlock, insertInstruction, ir } from "./build";
import { Cloner } from "./clone";
import { moveInstruction } from "./move";

/** These intrinsics refer to the frame of the function that they are in. */
const FRAME_INTRINSIC = /^llvm\.(localescape|va_start|experimental\.(convergence|deoptimize)|coro\.|gcroot|icall)/;
const CALLER_MEMORY = /\b(inalloca|preallocated|swifterror)\b/;
const BY_VALUE = /\bbyval\s*\(((?:"[^"]*"|\([^()]*\)|[^()"])*)\)/;

/**
 * `InlineFunction` on a `call`. The copy of `%x` is `%x.i`. The call's users move to the returned value,
 * in reverse order. Returns that value; null if there is none, or if the call cannot be inlined.
 */
export function inlineCall(call: Instruction): Value | null {
  const { editor } = call.module;
  return editor.perform(["inline", call], () => {
    if (!editor.requireAttached(call, "inline")) return null;
    const obstacle = inlineObstacle(call);
    if (obstacle !== null) editor.refuse(call, `cannot inline ${describe(call)}: ${obstacle}`);
    if (obstacle !== null) return null;
    editor.note(["inlined", call.callee as IrFunction, "at", call]);
    const result = copyBody(call, call.callee as IrFunction);
    if (result !== null) call.replaceAllUsesWith(result);
    call.erase();
    return result;
  });
}

/** Why a call cannot be inlined, or null if it can. */
export function inlineObstacle(call: Instruction): string | null {
  const { callee } = call;
  if (call.opcode !== "call" || call.hasFlag("musttail")) return "only a plain call can be inlined";
  if (!(callee instanceof IrFunction) || callee.first === null) return "its callee has no body here";
  if (callee === call.function) return "it is recursive";
  const actual = [call.type, ...call.arguments.map((use) => use.value?.type)];
  const { members, isVariadic } = callee.valueType;
  if (!members?.every((type, at) => type === actual[at]) || (!isVariadic && members.length !== actual.length)) {
    return `its arguments do not fit the parameters of ${describe(callee)}`;
  }
  const { argumentCount, bundlesEnd } = call.detail as CallDetail;
  if (bundlesEnd > argumentCount) return "it has operand bundles";
  const special = callee.arguments.find((parameter) => CALLER_MEMORY.test(attributesOf(parameter)));
  if (special !== undefined) return `${describe(special)} must stay a parameter of ${describe(callee)}`;
  const sharesPersonality = callee.operand(0) === call.function.operand(0);
  const fixed = callee.instructions().find((one) => (one.isExceptionPad && !sharesPersonality) || needsOwnFrame(one));
  return fixed === undefined ? null : `${describe(fixed)} must stay in ${describe(callee)}`;
}

function needsOwnFrame(instruction: Instruction): boolean {
  const { opcode } = instruction;
  if (opcode === "indirectbr" || opcode === "callbr") return true;
  return opcode === "call" && (instruction.hasFlag("musttail") || FRAME_INTRINSIC.test(calleeName(instruction)));
}

function inlinedName(name: Name): string {
  return name.number < 0 ? `${name.raw}.i` : `i.${name.number}`;
}

function attributesOf({ parent, start, nameStart }: Argument): string {
  return parent.source.text(start, nameStart);
}

/** What stands for a parameter in the copy: the argument or, if that is passed `byval`, a copy of what it points at. */
function passArgument(parameter: Argument, argument: Value, call: Instruction): Value {
  const attributes = attributesOf(parameter);
  const [, type] = BY_VALUE.exec(attributes) ?? [];
  if (type === undefined) return argument;
  const [alignment] = /\balign \d+/.exec(attributes) ?? [];
  const options = [
    ...(alignment ? [alignment] : []),
    ...(parameter.type.addressSpace ? [`addrspace(${parameter.type.addressSpace})`] : []),
  ];
  const name = inlinedName(parameter.name);
  const slot = insertInstruction(`alloca ${[type, ...options].join(", ")}`, call, name);
  const contents = insertInstruction(ir`load ${type}, ${parameter.type} ${argument}, align 1`, call, `${name}.value`);
  insertInstruction(ir`store ${type} ${contents}, ${parameter.type} ${slot}, align 1`, call);
  return slot;
}

/** The block that `block` falls into, if nothing else leads there: the two are copied as one. */
function continuation(block: Block): Block | null {
  const next = block.last?.opcode === "br" && block.last.operands.length === 1 ? block.last.operand(0) : null;
  const isSoleWay = next instanceof Block && next.parent === block.parent && next.firstUse?.next === null;
  return isSoleWay && next.state === "attached" && !next.first?.isPhi && next !== block.parent.first ? next : null;
}

/** The reachable blocks, grouped into straight runs. */
function runsOf(fn: IrFunction): Block[][] {
  const flow = new ControlFlow(fn);
  const blocks = fn.blocks().filter((block) => flow.isReachable(block));
  const continuations = new Set(blocks.map(continuation));
  return blocks
    .filter((block) => !continuations.has(block))
    .map((first) => {
      const run = [first];
      for (let next = continuation(first); next !== null; next = continuation(next)) run.push(next);
      return run;
    });
}

/** The callee's entry joins the call's block and, if there is one return, its block takes the rest. */
function copyBody(call: Instruction, callee: IrFunction): Value | null {
  const head = call.parent;
  const position = head.next ?? head.parent;
  const runs = runsOf(callee);
  const blocks = runs.flat();
  const returns = blocks.flatMap(({ last }) => (last?.opcode === "ret" ? [last] : []));
  const cloner = new Cloner(inlinedName);
  for (const [index, parameter] of callee.arguments.entries())
    cloner.copies.set(parameter, passArgument(parameter, call.operand(index) as Value, call));
  for (const run of runs) {
    const copy = run[0] === callee.first ? head : insertBlock(inlinedName(run[0].name), position);
    for (const block of run) cloner.copies.set(block, copy);
  }
  const isSingle = returns.length === 1;
  const tail = isSingle
    ? (cloner.map(returns[0].parent) as Block)
    : insertBlock(`${inlinedName(callee.name)}.exit`, position);
  if (tail !== head) splitAt(call, tail);

  const body = blocks.flatMap((block) => block.instructions().slice(0, continuation(block) === null ? undefined : -1));
  const copies = cloner.copy(
    body.filter((one) => one.opcode !== "ret" && !calleeName(one).startsWith("llvm.dbg.")),
    call,
  );
  const location = debugLocation(call);
  for (const copy of location === "" ? [] : copies)
    call.module.editor.journal.setEntry(call.module.addedAttachments, copy, location);
  if (!isSingle)
    for (const { parent } of returns) insertInstruction(ir`br label ${tail}${location}`, cloner.map(parent) as Block);
  if (call.type === VOID) return null;
  if (isSingle) return cloner.map(returns[0].operand(0));
  if (returns.length === 0) return call.module.constants.poison(call.type);
  const entries = returns.map(
    (ret) => `[ ${spellOperand(cloner.map(ret.operand(0)))}, ${spellOperand(cloner.map(ret.parent))} ]`,
  );
  return insertInstruction(`phi ${call.type} ${entries.join(", ")}`, call, `${inlinedName(callee.name)}.result`);
}

/** Moves `first` and all after it to the end of `tail`. */
function splitAt(first: Instruction, tail: Block): void {
  const head = first.parent;
  const { editor } = head.module;
  for (const successor of new Set(head.successors())) renameIncoming(editor, successor, head, tail);
  const instructions = head.instructions();
  for (const instruction of instructions.slice(instructions.indexOf(first))) {
    // A move leaves debug records behind, and these belong with the code that moves.
    const { records } = instruction;
    editor.journal.write(instruction, "records", null);
    moveInstruction(instruction, tail);
    editor.journal.write(instruction, "records", records);
  }
}
