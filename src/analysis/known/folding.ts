// The integer that an instruction gives, when enough is known of its operands.

import type { Block } from "../../ir/block";
import { Constant } from "../../ir/constant";
import { GlobalValue } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { compareIntegers, computeInteger, type IntegerResult, resizeInteger } from "../../ir/integers";
import type { Predicate } from "../../ir/keywords";
import { Form } from "../../ir/opcode";
import type { Value } from "../../ir/value";
import { intrinsicName, libraryFunctionOf } from "../calls";
import { agreedBy, layoutsOf } from "../layout";
import { isAlloca } from "../pointers";
import type { Known } from "./known";

/** Arithmetic on wider integers is slow, and decides no branch of a real program. */
const MAX_BITS = 256;
const MAX_ENTRIES = 8;
const MAX_CHAIN = 8;

/** `depth` counts the steps so far, which `Known` limits. */
export function fold(instruction: Instruction, known: Known, depth: number): bigint | null {
  const result = instruction.type.bits > MAX_BITS ? null : resultOf(instruction, known, depth);
  return typeof result === "bigint" ? result : null;
}

function resultOf(instruction: Instruction, known: Known, depth: number): IntegerResult | null {
  const { opcode, flagBits, type } = instruction;
  const operand = (index: number): bigint | null => known.integerOf(instruction.operand(index), depth);
  switch (instruction.operation.form) {
    case Form.IntegerBinary: {
      const [left, right] = [operand(0), operand(1)];
      if (left !== null && right !== null) return computeInteger(opcode, flagBits, type.bits, left, right);
      const absorbing = opcode === "and" ? 0n : opcode === "or" ? -1n : undefined;
      return left === absorbing || right === absorbing ? absorbing : null;
    }
    case Form.Compare:
      return opcode === "icmp" ? compare(instruction, known, depth) : null;
    case Form.Cast: {
      const from = instruction.operand(0);
      if (opcode === "ptrtoint") return addressOf(from, known, depth);
      const value = opcode === "bitcast" ? null : operand(0);
      return value === null ? null : resizeInteger(opcode, flagBits, from?.type.bits ?? 0, type.bits, value);
    }
    case Form.Select: {
      const condition = operand(0);
      return condition === null ? null : operand(condition === 0n ? 2 : 1);
    }
    case Form.Unary:
      return operand(0);
    case Form.Call:
      return intrinsicName(instruction).startsWith("expect") ? operand(0) : null;
    case Form.Phi:
      return type.bits === 1 && instruction.operands.length <= MAX_ENTRIES ? merge(instruction, known, depth) : null;
    default:
      return null;
  }
}

/** Of null, or of an offset from it, which is how a front end asks for a size. */
export function addressOf(pointer: Value | null, known: Known, depth: number): bigint | null {
  if (pointer === null || !isNull(known.objectOf(pointer, depth))) return null;
  const offset = agreedBy(layoutsOf(known.facts.fn.module), (layout) => known.offsetOf(pointer, layout, depth));
  return offset !== null && Number.isSafeInteger(offset) ? BigInt(offset) : null;
}

export function isNull(value: Value | null): boolean {
  return value instanceof Constant && value.form === "zero" && value.type.kind === "pointer";
}

function compare(comparison: Instruction, known: Known, depth: number): IntegerResult | null {
  const [left, right] = [comparison.operand(0), comparison.operand(1)];
  const predicate = comparison.predicate as Predicate;
  if (left?.type.kind === "pointer") {
    const isEqual = predicate === "eq" || predicate === "ne" ? areEqual(left, right, known, depth) : null;
    return isEqual === null ? null : isEqual === (predicate === "eq") ? -1n : 0n;
  }
  const second = known.integerOf(right, depth);
  const first = second === null ? null : known.integerOf(left, depth);
  if (first === null || second === null) return null;
  return compareIntegers(predicate, comparison.flagBits, left?.type.bits ?? 0, first, second);
}

function areEqual(left: Value | null, right: Value | null, known: Known, depth: number): boolean | null {
  const objects = [left, right].map((pointer) => known.objectOf(pointer, depth));
  if (!objects.every(isDistinct)) return null;
  const [layout] = layoutsOf(known.facts.fn.module);
  const [first, second] = [left, right].map((pointer) => known.offsetOf(pointer, layout, depth));
  if (Number.isNaN(first - second)) return null;
  if (objects[0] === objects[1]) return first === second;
  return first === 0 && second === 0 ? false : null;
}

/** Whether no other such value has its address. An allocation is taken to succeed. */
function isDistinct(object: Value | null): boolean {
  if (object instanceof GlobalValue) return object.kind !== "alias" && object.linkage !== "extern_weak";
  if (object?.kind !== "instruction") return isNull(object);
  const library = libraryFunctionOf(object);
  return isAlloca(object) || (library?.traits.has("allocates") === true && library.name !== "realloc");
}

/** A front end makes a PHI of each `&&` and `||`. */
function merge(phi: Instruction, known: Known, depth: number): bigint | null {
  const values = new Set(
    phi.incomingBlocks.flatMap((block, at) =>
      mayLead(block, phi.parent, known, depth) ? [known.integerOf(phi.operand(at), depth)] : [],
    ),
  );
  return values.size === 1 ? [...values][0] : null;
}

/** It looks back for as long as a block has one way in. */
function mayLead(from: Block, to: Block, known: Known, depth: number): boolean {
  for (let steps = 0, source = from, target = to; steps < MAX_CHAIN; steps++) {
    const { last, firstUse } = source;
    if (last?.operation.form !== Form.Branch) break;
    if (!last.edges().some((edge) => edge.value === target && known.live.mayBeTaken(edge, depth))) return false;
    if (firstUse?.next !== null || firstUse.user.kind !== "instruction") break;
    [source, target] = [firstUse.user.parent, source];
  }
  return true;
}
