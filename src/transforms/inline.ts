import { ControlFlow } from "../analysis/control-flow";
import { isDebugCall } from "../analysis/effects";
import type { Argument } from "../ir/argument";
import { Block } from "../ir/block";
import { describe } from "../ir/describe";
import { EntryList } from "../ir/details";
import { FLAG_BITS } from "../ir/flags";
import { IrFunction } from "../ir/global";
import type { Instruction } from "../ir/instruction";
import type { Name } from "../ir/name";
import { I32, VOID } from "../ir/type";
import type { Value } from "../ir/value";
import { wordsOf } from "../source/wording";
import { build, insertBlock } from "./build";
import { Cloner } from "./clone";
import { moveRest } from "./split-block";

/** Prefixes of the intrinsics that refer to the frame of the function that calls them. */
const FRAME_INTRINSICS = wordsOf(
  "localescape va_start experimental.convergence experimental.deoptimize coro. gcroot icall",
);
const CALLER_MEMORY = ["inalloca", "preallocated", "swifterror"];

/**
 * `InlineFunction` on a `call`. The copy of `%x` is `%x.i`. The call's users move to the returned value,
 * in reverse order. Returns that value; null if there is none, or if the call cannot be inlined.
 */
export function inlineCall(call: Instruction): Value | null {
  const { editor } = call.module;
  return editor.perform(["inline", call], () => {
    if (!editor.requireAttached(call, "inline")) return null;
    const obstacle = inlineObstacle(call);
    if (obstacle !== null) {
      editor.refuse(call, `cannot inline ${describe(call)}: ${obstacle}`);
      return null;
    }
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
  if (call.bundles.length > 0) return "it has operand bundles";
  const special = callee.arguments.find(({ attributes }) => CALLER_MEMORY.some((name) => attributes.has(name)));
  if (special !== undefined) return `${describe(special)} must stay a parameter of ${describe(callee)}`;
  const sharesPersonality = callee.operand(0) === call.function.operand(0);
  const fixed = callee.instructions().find((one) => (one.isExceptionPad && !sharesPersonality) || needsOwnFrame(one));
  return fixed === undefined ? null : `${describe(fixed)} must stay in ${describe(callee)}`;
}

function needsOwnFrame(instruction: Instruction): boolean {
  const { opcode } = instruction;
  if (opcode === "indirectbr" || opcode === "callbr") return true;
  return (
    instruction.hasFlag("musttail") ||
    FRAME_INTRINSICS.some((start) => instruction.callee?.name?.startsWith(`llvm.${start}`))
  );
}

function inlinedName(name: Name): string {
  return name.number < 0 ? `${name.raw}.i` : `i.${name.number}`;
}

/** What stands for a parameter in the copy: the argument or, if that is passed `byval`, a copy of what it points at. */
function passArgument(parameter: Argument, argument: Value, call: Instruction): Value {
  const { attributes, module, name } = parameter;
  const type = attributes.get("byval")?.type;
  if (type == null) return argument;
  const nameHint = inlinedName(name);
  const alignment = attributes.get("align")?.integer;
  const one = module.constants.integer(I32, 1);
  const slot = build(
    { opcode: "alloca", type: parameter.type, detail: type, operands: [one], alignment, nameHint },
    call,
  );
  const contents = build(
    { opcode: "load", type, operands: [argument], alignment: 1, nameHint: `${nameHint}.value` },
    call,
  );
  build({ opcode: "store", operands: [contents, slot], alignment: 1 }, call);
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
  const cloner = new Cloner(inlinedName, () => call);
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
  if (tail !== head) moveRest(call, tail);

  const body = blocks.flatMap((block) => block.instructions().slice(0, continuation(block) === null ? undefined : -1));
  const copies = cloner.copy(
    body.filter((one) => one.opcode !== "ret" && !isDebugCall(one)),
    call,
  );
  // `tail` promises to leave the caller's allocas alone, and the caller is now another.
  if (!call.hasFlag("tail")) for (const copy of copies) copy.flagBits &= ~FLAG_BITS.tail;
  const exits = returns.map(({ parent }) => cloner.map(parent) as Block);
  for (const exit of isSingle ? [] : exits) build({ opcode: "br", operands: [tail], like: call }, exit);
  if (call.type === VOID) return null;
  if (isSingle) return cloner.map(returns[0].operand(0));
  if (returns.length === 0) return call.module.constants.poison(call.type);
  const operands = returns.map((ret) => cloner.map(ret.operand(0)));
  const nameHint = `${inlinedName(callee.name)}.result`;
  return build({ opcode: "phi", type: call.type, operands, detail: new EntryList(exits, 0, 0), nameHint }, call);
}
