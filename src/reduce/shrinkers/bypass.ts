// Takes blocks out of a function and joins what led to them to what they led to. Among the blocks that stay, the same
// paths exist as before, so dominance, loops and unreachable code are as they were.
import type { Block } from "../../ir/block";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { VOID } from "../../ir/type";
import type { Value } from "../../ir/value";
import { build, insertBlock } from "../../transforms/build";
import { callLike } from "../../transforms/clone";
import { replaceTerminator } from "../../transforms/edges";
import { insertInstruction, ir } from "../../transforms/insert-text";
import { dropReferences } from "../../transforms/operands";
import { addIncoming, inputFrom, removeIncoming } from "../../transforms/phi";
import { discard, standIn } from "./instructions";

const KEEP = { keepPhis: true };

/** `doomed` does not hold the entry block. */
export function bypassBlocks(fn: IrFunction, doomed: ReadonlySet<Block>): void {
  const blocks = fn.blocks();
  const kept = blocks.filter((block) => !doomed.has(block));
  const gone = blocks.filter((block) => doomed.has(block));
  const successors = new Map(blocks.map((block) => [block, block.successors()]));
  for (const block of kept) {
    if (successors.get(block)?.some((next) => doomed.has(next)))
      reroute(block, exitsFrom(block, successors, doomed), doomed);
  }
  for (const phi of kept.flatMap((block) => block.phis())) {
    for (const source of phi.incomingBlocks.filter((block) => doomed.has(block))) removeIncoming(phi, source, KEEP);
    if (phi.operands.length === 0) discard(phi);
  }
  for (const block of gone) dropReferences(block);
  for (const one of gone.flatMap((block) => block.instructions()))
    if (one.isUsed || one.firstMention !== null) one.replaceAllUsesWith(standIn(one, one.type));
  for (const block of gone) block.erase();
}

/** Each block that stays and that `start` reaches only through doomed ones, with the last of those on each way there. */
function exitsFrom(
  start: Block,
  successors: ReadonlyMap<Block, Block[]>,
  doomed: ReadonlySet<Block>,
): Map<Block, Block[]> {
  const direct = new Set(successors.get(start));
  const exits = new Map<Block, Block[]>();
  const passed = new Set([...direct].filter((block) => doomed.has(block)));
  for (const block of passed) {
    for (const next of successors.get(block) ?? []) {
      if (doomed.has(next)) passed.add(next);
      else if (!direct.has(next) && !next.isPad)
        exits.set(next, [...(exits.get(next)?.slice(0, MAX_WAYS) ?? []), block]);
    }
  }
  return exits;
}

const MAX_WAYS = 64;

function reroute(block: Block, exits: Map<Block, Block[]>, doomed: ReadonlySet<Block>): void {
  const terminator = block.terminator as Instruction;
  const direct = block.successors().filter((next) => !doomed.has(next));
  const staysInvoke = terminator.opcode === "invoke" && direct.some(({ isPad }) => isPad);
  const added = [...exits.keys()].slice(0, staysInvoke ? 1 : undefined);
  const survives = (value: Value): boolean => value.kind !== "instruction" || !doomed.has(value.parent);
  for (const target of added) {
    for (const phi of target.phis()) {
      const offered = (exits.get(target) ?? [])
        .map((source) => inputFrom(phi, source))
        .filter((value) => value && survives(value));
      addIncoming(
        phi,
        offered.find(({ kind }) => kind === "instruction") ?? offered[0] ?? standIn(phi, phi.type),
        block,
      );
    }
  }
  if (staysInvoke) {
    terminator.edges()[0].set(added[0] ?? deadEnd(block));
    return;
  }
  if (terminator.opcode === "invoke") {
    const call = callLike(terminator);
    if (call.name !== null) terminator.replaceAllUsesWith(call);
  }
  if (terminator.isUsed) terminator.replaceAllUsesWith(standIn(terminator, terminator.type));
  branchTo(terminator, [...direct, ...added]);
}

function deadEnd({ parent }: Block): Block {
  const end = insertBlock("end", parent);
  build({ opcode: "unreachable" }, end);
  return end;
}

/** Replaces a terminator by a branch to `targets`, on the old condition if that fits, or by a return if there are none. */
export function branchTo(terminator: Instruction, targets: readonly Block[]): void {
  const { opcode, caseValues, function: fn } = terminator;
  const result = fn.valueType.memberAt(0);
  const condition = terminator.edges().length > 1 ? terminator.operand(0) : null;
  const [first, ...others] = targets;
  if (first === undefined) {
    replaceTerminator(terminator, { opcode: "ret", operands: result === VOID ? [] : [standIn(fn, result)] });
    return;
  }
  if (others.length === 0) {
    replaceTerminator(terminator, { opcode: "br", operands: [first] });
    return;
  }
  const keepsCases = opcode === "switch" && condition !== null && others.length <= caseValues.length;
  const cases = others.map((target, at) =>
    keepsCases ? ir`${condition.type} ${caseValues[at]}, label ${target}` : ir`i32 ${at + 1}, label ${target}`,
  );
  const text =
    others.length === 1 && !keepsCases
      ? ir`br i1 ${opcode === "br" && condition !== null ? condition : "false"}, label ${first}, label ${others[0]}`
      : ir`switch ${keepsCases ? ir`${condition.type} ${condition}` : "i32 0"}, label ${first} [ ${cases.join(" ")} ]`;
  insertInstruction(text, terminator);
  terminator.erase();
}
