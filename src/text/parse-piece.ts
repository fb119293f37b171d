import type { Block } from "../ir/block";
import type { Instruction } from "../ir/instruction";
import type { Module } from "../ir/module";
import type { Type } from "../ir/type";
import type { Value } from "../ir/value";
import { writable } from "../ir/writable";
import { IrError } from "../source/errors";
import type { Span } from "../source/source";
import { explain } from "./advice/syntax-errors";
import { watchWords } from "./advice/unknown-words";
import { Token } from "./lexer/token";
import { parseConstant, parseTypedConstant } from "./parser/constants";
import { redefinition } from "./parser/forward";
import { beginInstruction, parseInstruction } from "./parser/instructions";
import { LocalScope } from "./parser/local-scope";
import { Parser, Slip } from "./parser/parser";

/** Parses a constant into an existing module; its type comes first in the text unless one is given. */
export function parseConstantText(module: Module, text: Span, type?: Type): Value {
  return parsePiece(module, text, (p) => (type === undefined ? parseTypedConstant(p) : parseConstant(p, type)));
}

/** Parses an instruction that may use the values of `block`'s function. It is not yet attached or linked. */
export function parseInstructionText(block: Block, text: Span): Instruction {
  const { locals } = block.parent;
  return parsePiece(block.module, text, (p) => {
    const instruction = writable(beginInstruction(p, block));
    const { name } = instruction;
    const taken = name === null ? undefined : locals.find(name);
    if (taken !== undefined) p.faults.push(redefinition(`%${name?.text}`, p.span(p.start, p.end), taken.span));
    const scope = new LocalScope(p, block.parent, (wanted) => (wanted === name ? instruction : locals.find(wanted)));
    let isParsed = false;
    p.scope = scope;
    try {
      parseInstruction(p, instruction);
      isParsed = true;
    } finally {
      // While the scope closes, the instruction counts as defined: it may use itself.
      instruction.state = "detached";
      scope.close(isParsed);
      instruction.state = "pending";
    }
    return instruction;
  });
}

/** Throws an `IrError` unless `parse` takes the whole text without a fault. */
function parsePiece<Result>(module: Module, { source, start, end }: Span, parse: (p: Parser) => Result): Result {
  const p = new Parser(module, source, end);
  watchWords(p);
  p.seek(start);
  try {
    const result = parse(p);
    if (p.token !== Token.End) p.fail("the end of the line");
    p.globals.finish();
    if (p.faults.length === 0) return result;
  } catch (error) {
    if (!(error instanceof Slip)) throw error;
    p.faults.unshift(explain(p, error, start));
  }
  throw new IrError(p.faults);
}
