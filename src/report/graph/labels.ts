import { Block } from "../../ir/block";
import { Constant, spellOperand } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { GlobalValue, IrFunction } from "../../ir/global";
import { Instruction } from "../../ir/instruction";
import type { Module } from "../../ir/module";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { plural } from "../../source/wording";
import { printWithoutAttachments } from "../../text/printer/instructions";
import type { Patch } from "../../text/printer/patches";
import { Spelling } from "../../text/printer/spelling";

const MAX_SPELLED_ELEMENTS = 4;

/** Spells values for a picture: under the names of the source text, which printing would number afresh. */
export class Labels extends Spelling {
  constructor(module: Module) {
    super(module, []);
  }

  /** What is written in the value's box. */
  of(value: Value): string {
    if (value instanceof Constant) return constantLabel(value);
    if (value instanceof Block) return `label ${describe(value)}`;
    if (value instanceof IrFunction) return `function ${describe(value)}`;
    if (value instanceof GlobalValue) return `${describe(value)} = ${keywordOf(value)} ${value.valueType}`;
    if (!(value instanceof Instruction)) return `${value.type} ${describe(value)}, argument of ${value.function}`;
    if (value.state === "erased") return value.name === null ? value.opcode : `${describe(value)} = ${value.opcode}`;
    const text = printWithoutAttachments(value, this);
    const alignment = `, align ${value.alignment}`;
    return text.endsWith(alignment) ? text.slice(0, -alignment.length) : text;
  }

  override nameOf(value: Value): string {
    return value.name?.text ?? "";
  }

  override value(value: Value | null): string {
    return abbreviated(value);
  }

  override operand(use: Use): string {
    return abbreviated(use.value);
  }

  override operandPatches(uses: readonly Use[]): Patch[] {
    const written = uses.filter(({ start, end }) => start < end);
    return written.map(({ start, end, value }) => ({ start, end, text: abbreviated(value) }));
  }
}

function keywordOf({ kind, isConstant }: GlobalValue): string {
  if (kind !== "variable") return kind;
  return isConstant ? "constant" : "global";
}

/** A constant that has operands has a box of its own, so its users need not spell it out. */
function abbreviated(value: Value | null): string {
  if (!(value instanceof Constant && value.hasUseList)) return spellOperand(value);
  return value.expression === null ? "{…}" : `${value.expression.opcode} (…)`;
}

function constantLabel({ expression, operands }: Constant): string {
  const parts = operands.slice(0, MAX_SPELLED_ELEMENTS).map(({ value }) => abbreviated(value));
  if (operands.length > parts.length) parts.push(plural(operands.length - parts.length, "other"));
  if (expression === null) return `{ ${parts.join(", ")} }`;
  return `${expression.opcode} (${[expression.elementType ?? [], parts].flat().join(", ")})`;
}
