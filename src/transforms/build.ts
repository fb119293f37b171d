import { Block } from "../ir/block";
import { spellOperand } from "../ir/constant";
import { attachBlock, attachInstruction } from "../ir/edit/placement";
import type { IrFunction } from "../ir/global";
import type { Instruction } from "../ir/instruction";
import { type Type, VOID } from "../ir/type";
import { Value } from "../ir/value";
import { Source, type Span } from "../source/source";
import { parseInstructionText } from "../text/parse-piece";

/** Just before an instruction, or at the end of a block. */
export type Position = Instruction | Block;

/** What diagnostics give as the file of text that an edit built. */
const BUILT_TEXT = "<built>";

/** A template tag that writes each value as an operand: ir`add i32 ${x}, 1`. */
export function ir(strings: TemplateStringsArray, ...parts: readonly (Value | Type | string | number)[]): string {
  const spelled = parts.map((part) => (part instanceof Value ? spellOperand(part) : String(part)));
  return String.raw(strings, ...spelled);
}

export function builtText(text: string): Span {
  const source = new Source(BUILT_TEXT, text);
  return source.span(0, source.bytes.length - 1);
}

/**
 * Builds an instruction from its text and inserts it. A result with no name gets an unused one,
 * after `nameHint` or the opcode. Throws an `IrError` if the text is wrong.
 */
export function insertInstruction(text: string | Span, position: Position, nameHint?: string): Instruction {
  const { editor } = position.module;
  const span = typeof text === "string" ? builtText(text) : text;
  const [block, before] = position instanceof Block ? [position, null] : [position.parent, position];
  const phrase = ["insert", before === null ? "at-end" : "before", position, span.source.text(span.start, span.end)];
  return editor.perform(phrase, () => {
    // Wrong text makes the parser doubt the function's control flow; undoing the step must end that doubt.
    editor.journal.write(block.parent, "flowKnowledge", block.parent.flowKnowledge);
    const instruction = parseInstructionText(block, span);
    const inputs = [...instruction.operands.map((use) => use.value), ...instruction.incomingBlocks];
    const canUseAll = inputs.every((value) => value === null || editor.requireAlive(value, "use"));
    if (!canUseAll || !editor.requireAttached(position, "insert at")) {
      instruction.state = "erased";
      return instruction;
    }
    if (instruction.type !== VOID) {
      instruction.name ??= block.parent.locals.unusedName(nameHint ?? instruction.opcode, editor.journal);
    }
    if (span !== text) span.source.origin = position.span;
    attachInstruction(editor, instruction, block, before);
    editor.note(["inserted", instruction]);
    return instruction;
  });
}

/** Adds an empty block with an unused name, before another block or at the end of a function. */
export function insertBlock(nameHint: string, position: Block | IrFunction): Block {
  const { editor } = position.module;
  const [fn, before] = position instanceof Block ? [position.parent, position] : [position, null];
  return editor.perform(["insert-block", `%${nameHint}`, before === null ? "at-end" : "before", position], () => {
    const name = fn.locals.unusedName(nameHint, editor.journal);
    const { source, start, end } = builtText(`${name.text}:`);
    source.origin = position.span;
    const block = new Block(fn, name, source, start, end);
    if (fn.isDeclaration) editor.refuse(fn, `cannot add a block to ${fn}, which has no body`);
    if (fn.isDeclaration || !editor.requireAttached(position, "insert at")) {
      block.state = "erased";
      return block;
    }
    attachBlock(editor, block, fn, before);
    editor.note(["inserted", block]);
    return block;
  });
}

/** The `, !dbg !N` of an instruction, to give to one that takes its place; empty if it has none. */
export function debugLocation(instruction: Instruction): string {
  const written = instruction.source.text(instruction.start, instruction.end);
  const text = written.replace(/"[^"]*"/g, "") + (instruction.module.addedAttachments.get(instruction) ?? "");
  const [attachment, id] = /, *!dbg +!(\d+)/.exec(text) ?? [];
  // An incomplete module may lack the node, and built text can name only what is defined.
  return attachment !== undefined && instruction.module.definesMetadata(Number(id)) ? attachment : "";
}
