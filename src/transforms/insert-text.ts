import { spellOperand } from "../ir/constant";
import type { Instruction } from "../ir/instruction";
import type { Type } from "../ir/type";
import { Value } from "../ir/value";
import { typeFaultsOf } from "../rules/instructions/type-mismatch";
import { IrError } from "../source/errors";
import type { Span } from "../source/source";
import { parseInstructionText } from "../text/parse-piece";
import { blockAt, builtText, insertNew, type Position, positionWords } from "./build";

/** A template tag that writes each value as an operand: ir`add i32 ${x}, 1`. */
export function ir(strings: TemplateStringsArray, ...parts: readonly (Value | Type | string | number)[]): string {
  const spelled = parts.map((part) => (part instanceof Value ? spellOperand(part) : String(part)));
  return String.raw(strings, ...spelled);
}

/**
 * Builds an instruction from its text and inserts it. A result with no name gets an unused one,
 * after `nameHint` or the opcode. Throws an `IrError` if the text is wrong.
 */
export function insertInstruction(text: string | Span, position: Position, nameHint?: string): Instruction {
  const { editor } = position.module;
  const span = typeof text === "string" ? builtText(text) : text;
  const block = blockAt(position);
  return editor.perform(["insert", ...positionWords(position), span.source.text(span.start, span.end)], () => {
    // Wrong text makes the parser doubt the function's control flow; undoing the step must end that doubt.
    editor.journal.write(block.parent, "flowKnowledge", block.parent.flowKnowledge);
    const instruction = parseInstructionText(block, span);
    const faults = typeFaultsOf(instruction);
    if (faults.length > 0) throw new IrError(faults);
    // From here on, the instruction is a part of the module.
    if (span !== text) span.source.origin = position.span;
    return insertNew(instruction, position, nameHint ?? instruction.opcode);
  });
}
