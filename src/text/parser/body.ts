import type { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import type { IrFunction } from "../../ir/global";
import { type Instruction, NO_OPERANDS } from "../../ir/instruction";
import type { Metadata } from "../../ir/metadata";
import { INVALID_OPERATION } from "../../ir/opcode";
import { UNKNOWN, VOID } from "../../ir/type";
import type { Use } from "../../ir/use";
import { type Writable, writable } from "../../ir/writable";
import type { Fault } from "../../source/fault";
import { since } from "../../source/releases";
import { hasOperands, restOfLine } from "../advice/broken-lines";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { parseDirective } from "./directives";
import { beginInstruction, linkInstruction, parseInstruction } from "./instructions";
import { LocalScope } from "./local-scope";
import { parseRecord } from "./metadata";
import { linkOperands } from "./operands";
import { type Parser, Slip } from "./parser";
import { atGlobalEntity, closesBody, recover, TRUNCATED } from "./recovery";

/** '{' (label? (record* instruction)*)* directive* '}'. Returns the uses that it put on the lists of globals and constants. */
export function parseBody(p: Parser, fn: IrFunction): readonly Use[] {
  const scope = new LocalScope(p, fn);
  const referenceCount = p.globals.references.length;
  p.scope = scope;
  for (const block of p.globals.addresses.of(fn)) scope.expectBlock(block);
  for (const argument of fn.arguments) scope.define(argument, argument.nameStart);
  p.accept(Token.OpenBrace);
  const body = new BodyParser(p, scope);
  while (!body.parseUntilSlip());
  if (fn.first === null) fn.flowKnowledge = "unknown";
  fn.end = p.previousEnd;
  scope.close(!p.isTruncated);
  p.scope = null;
  p.globals.noteDeclarations(referenceCount);
  return scope.outerUses;
}

class BodyParser {
  /** Null after a terminator. */
  private block: Block | null = null;
  private instruction: Instruction | null = null;
  private records: Metadata[] | null = null;
  private blockCount = 0;
  private instructionCount = 0;

  constructor(
    private readonly p: Parser,
    private readonly scope: LocalScope,
  ) {}

  /** Returns true at the end of the body, and false after recovering from a syntax error. */
  parseUntilSlip(): boolean {
    try {
      while (this.parseStatement());
      this.scope.fn.orderedBlockCount = this.blockCount;
      return true;
    } catch (error) {
      const { p } = this;
      if (error instanceof Slip && p.word.text === "type" && this.instruction?.operation === INVALID_OPERATION) {
        return this.endAtTypeDefinition();
      }
      recover(p, error, p.statementStart, atStatement);
      this.keepFailedInstruction();
      return closesBody(p, p.statementStart) && !p.at(Token.CloseBrace) && (p.at(Token.End) || atGlobalEntity(p));
    }
  }

  /** `%T = type` starts as an instruction does, so the body seemed to go on. */
  private endAtTypeDefinition(): boolean {
    const { fn } = this.scope;
    this.p.seek(this.p.statementStart);
    if (fn.last?.first === null) fn.flowKnowledge = "unknown";
    this.reportUnclosed();
    return true;
  }

  private parseStatement(): boolean {
    const { p } = this;
    const { token } = p;
    p.statementStart = p.start;
    p.countItem();
    if (token === Token.Local || p.word.operation !== null) {
      this.parseInstruction();
    } else if (token === Token.Label) {
      this.parseLabel();
    } else if (token === Token.Record) {
      p.restrict(since(19), p.start, "a debug record", p.end);
      const record = parseRecord(p);
      linkOperands(p, record.operands, 0, record.operands.length);
      if (this.records === null) this.records = [record];
      else this.records.push(record);
    } else {
      return this.parseRareStatement();
    }
    return true;
  }

  private parseRareStatement(): boolean {
    const { p } = this;
    const { fn } = this.scope;
    if (p.token === Token.CloseBrace) {
      if (fn.first === null) p.faults.push(emptyBody(p, fn));
      p.next();
    } else if (p.word.text === "uselistorder") {
      parseDirective(p);
      return true;
    } else if (p.token === Token.End || atGlobalEntity(p)) {
      this.reportUnclosed();
    } else {
      this.parseInstruction();
      return true;
    }
    if (this.block !== null) this.scope.loseEdges();
    return false;
  }

  private parseLabel(): void {
    const { p } = this;
    if (this.block !== null) this.scope.loseEdges();
    const hasName = p.name.length > 0 || p.name.number >= 0;
    this.addBlock(this.scope.defineBlock(hasName ? p.name : null, p.start, p.end));
    p.next();
  }

  private parseInstruction(): void {
    const { p } = this;
    const open = this.block ?? (p.module.dialect.isPrinted ? this.scope.fn.last : null);
    const block = open ?? this.addBlock(this.scope.defineBlock(null, p.start, p.end));
    const instruction = beginInstruction(p, block);
    this.instruction = instruction;
    parseInstruction(p, instruction);
    linkInstruction(p, instruction);
    this.addInstruction(instruction, instruction.type !== VOID);
    if (instruction.isTerminator) this.block = null;
  }

  /** Keeps the name and the place of an instruction that did not parse, so that its users stay quiet. */
  private keepFailedInstruction(): void {
    const { instruction, scope, p } = this;
    if (p.isTruncated) scope.fn.flowKnowledge = "unknown";
    if (instruction === null || p.isTruncated) return;
    if (instruction.name === null) p.lostNames.add(String(scope.nextNumber));
    const mayBeLabel = instruction.operation === INVALID_OPERATION && !hasOperands(restOfLine(p, instruction.start));
    if (mayBeLabel) scope.fn.flowKnowledge = "unknown";
    const endsBlock = instruction.isTerminator;
    if (endsBlock || instruction.operation === INVALID_OPERATION) scope.loseEdges();
    Object.assign(instruction, { operation: INVALID_OPERATION, operands: NO_OPERANDS, detail: null, type: UNKNOWN });
    instruction.end = p.endOfLine(instruction.start);
    // A stray name is no definition, and one that is taken may be what is left of another.
    const isDefined = !mayBeLabel && instruction.name !== null && instruction.name.local?.state !== "attached";
    this.addInstruction(instruction, isDefined);
    if (endsBlock) this.block = null;
  }

  private addBlock(block: Writable<Block>): Block {
    const fn: Writable<IrFunction> = this.scope.fn;
    block.index = this.blockCount++;
    block.previous = fn.last;
    if (fn.last === null) fn.first = block;
    else writable(fn.last).next = block;
    fn.last = block;
    this.block = block;
    return block;
  }

  private addInstruction(instruction: Writable<Instruction>, hasResult: boolean): void {
    const block: Writable<Block> = instruction.parent;
    instruction.order = this.instructionCount++;
    instruction.records = this.records;
    instruction.previous = block.last;
    if (block.last === null) block.first = instruction;
    else writable(block.last).next = instruction;
    block.last = instruction;
    instruction.state = "attached";
    this.records = null;
    this.instruction = null;
    if (hasResult) this.scope.define(instruction, instruction.start);
  }

  private reportUnclosed(): void {
    const { p } = this;
    const { fn } = this.scope;
    const span = (fn.last?.last ?? fn.last?.previous?.last ?? fn.last ?? fn).span;
    const related = [{ span: fn.span, label: "the function starts here" }];
    if (p.token !== Token.End) {
      const message = `the body of ${describe(fn)} is never closed`;
      p.faults.push({ rule: "syntax", check: "unclosed-body", message, span, label: "'}' should follow", related });
      return;
    }
    if (!p.isTruncated) p.faults.push({ ...TRUNCATED, message: `the file ends inside ${describe(fn)}`, span, related });
    p.isTruncated = true;
    fn.flowKnowledge = "unknown";
  }
}

function emptyBody(p: Parser, fn: IrFunction): Fault {
  const help = "a function with no body is written with 'declare'";
  return {
    rule: "block-structure",
    check: "no-blocks",
    message: `${describe(fn)} has no blocks`,
    span: p.span(p.start, p.end),
    help,
  };
}

export function atStatement(p: Parser): boolean {
  const { token, word } = p;
  if (token === Token.Local) return p.peek() === Token.Equals;
  if (token === Token.Label || token === Token.Record || word.role === Role.Opcode) return true;
  return token === Token.CloseBrace || word.text === "uselistorder" || atGlobalEntity(p);
}
