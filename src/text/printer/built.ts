// Spells what an edit built, which has no text of its own.

import type { GlobalVariable } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { quote } from "../../ir/name";
import { listsFalseEdgeFirst } from "../../ir/numbering";
import { Form } from "../../ir/opcode";
import type { Value } from "../../ir/value";
import type { Spelling } from "./spelling";

/** Spells an instruction without its name, attachments, PHI entries or cases. No edit builds a call or a pad this way. */
export function spellInstruction(instruction: Instruction, spelling: Spelling): string {
  const { opcode, flags, predicate, alignment, type } = instruction;
  const head = [opcode, ...flags, ...(predicate === null ? [] : [predicate])].join(" ");
  const parts = partsOf(instruction, spelling);
  if (alignment !== null) parts.push(`align ${alignment}`);
  if (opcode === "alloca" && type.addressSpace !== 0) parts.push(`addrspace(${type.addressSpace})`);
  return parts.length === 0 ? head : `${head} ${parts.join(", ")}`;
}

function partsOf(instruction: Instruction, spelling: Spelling): string[] {
  const { type, elementType, indices, mask, function: fn } = instruction;
  const typed = (value: Value | null): string => (value === null ? "" : `${value.type} `) + spelling.value(value, fn);
  const operands = instruction.operands.map(({ value }) => typed(value));
  switch (instruction.operation.form) {
    case Form.Phi:
      return [String(type)];
    case Form.Return:
      return operands.length === 0 ? ["void"] : operands;
    case Form.Switch:
      return [operands[0], `${operands[1]} `];
    case Form.Branch:
      return listsFalseEdgeFirst(fn.module) ? [operands[0], ...operands.slice(1).reverse()] : operands;
    case Form.IndirectBranch:
      return [operands[0], `[${operands.slice(1).join(", ")}]`];
    case Form.IntegerBinary:
    case Form.FloatBinary:
    case Form.Compare:
      return [operands[0], spelling.value(instruction.operand(1), fn)];
    case Form.Cast:
      return [`${operands[0]} to ${type}`];
    case Form.Load:
      return [String(type), ...operands];
    case Form.Alloca:
      return [String(elementType), ...(instruction.operands[0].isRewritten ? operands : [])];
    case Form.ElementPointer:
      return [String(elementType), ...operands];
    default:
      return [...operands, ...indices.map(String), ...(mask === null ? [] : [typed(mask)])];
  }
}

export function spellVariable(variable: GlobalVariable, spelling: Spelling): string {
  const { linkage, visibility, threadModel, section, alignment, type } = variable;
  const initializer = variable.operand(0);
  const words = [
    (linkage !== "external" || initializer === null) && linkage,
    variable.isDsoLocal && "dso_local",
    visibility !== "default" && visibility,
    variable.dllStorage,
    threadModel && (threadModel === "generaldynamic" ? "thread_local" : `thread_local(${threadModel})`),
    variable.unnamedAddress,
    type.addressSpace !== 0 && `addrspace(${type.addressSpace})`,
    variable.isExternallyInitialized && "externally_initialized",
    variable.isConstant ? "constant" : "global",
    variable.valueType,
    initializer && spelling.value(initializer, null),
  ];
  const options = [section !== null && `section ${quote(section)}`, alignment !== null && `align ${alignment}`];
  return [`@${spelling.nameOf(variable)} = ${words.filter(Boolean).join(" ")}`, ...options.filter(Boolean)].join(", ");
}
