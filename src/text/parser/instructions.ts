import type { Block } from "../../ir/block";
import { CallDetail } from "../../ir/details";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { type Type, VOID } from "../../ir/type";
import type { Writable } from "../../ir/writable";
import { Expected } from "../advice/broken-lines";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { linkClauses, parseCall, parseFuncletPad, parseLandingPad } from "./calls";
import * as computations from "./computations";
import * as memory from "./memory";
import { parseAttachment } from "./metadata";
import { linkOperands } from "./operands";
import type { Parser } from "./parser";
import { readPlainTail } from "./shortcuts";
import * as terminators from "./terminators";

/** (local '=')?; makes the instruction, so that its name is known even if the rest is wrong. */
export function beginInstruction(p: Parser, block: Block): Instruction {
  const name = p.token === Token.Local && (p.name.length > 0 || p.name.number >= 0) ? p.name : null;
  return new Instruction(block, name, p.source, p.start);
}

/** (local '=')? opcode operands (',' attachment)*. The operands are not linked yet. */
export function parseInstruction(p: Parser, instruction: Writable<Instruction>): void {
  if (p.accept(Token.Local) && !p.accept(Token.Equals)) failWithoutEquals(p, instruction);
  const { operation, flagBits } = p.word;
  if (operation === null) p.fail(Expected.instruction);
  instruction.operation = operation;
  instruction.flagBits = flagBits;
  p.next();
  if (flagBits !== 0) p.expectWord("call");
  const type = parseOperands(p, instruction, operation.form);
  if (p.token === Token.Comma) parseAttachments(p, instruction);
  if (p.token !== Token.Local && p.token !== Token.Label && p.word.operation === null) checkEnd(p);
  if (type === VOID && instruction.name !== null) {
    p.reject(instruction.start, `this ${operation.opcode} has no result, so it cannot have a name`);
  }
  instruction.type = type;
  instruction.end = p.previousEnd;
}

function parseAttachments(p: Parser, instruction: Instruction): void {
  if (instruction.firstAttachment === null) readPlainTail(p, instruction, false);
  for (let last = instruction.firstAttachment; p.token === Token.Comma; ) {
    const start = p.previousEnd;
    p.next();
    if (!p.at(Token.MetadataName)) p.fail("an attachment such as !dbg");
    last = parseAttachment(p, instruction, last, start);
  }
}

function failWithoutEquals(p: Parser, { start }: Instruction): never {
  if (!p.startsLine()) p.fail(Expected.equals);
  return p.reject(
    start,
    "this name is neither an operand nor the result of an instruction",
    "a comma or '=' may be missing",
  );
}

/** Something left over means that the instruction was misread, as when the next line's name fills a missing operand. */
function checkEnd(p: Parser): void {
  const { token } = p;
  if (token === Token.CloseBrace || token === Token.Record || token === Token.End) return;
  if (token === Token.Equals || (p.word.role !== Role.TopLevel && !p.startsLine()))
    p.fail("',' or the end of the line");
}

/** Links operands in ascending order, but for bundle inputs, which LLVM sets last. */
export function linkInstruction(p: Parser, { operands, detail, operation }: Instruction): void {
  if (detail instanceof CallDetail && detail.bundlesEnd > detail.argumentCount) {
    linkOperands(p, operands, 0, detail.argumentCount);
    linkOperands(p, operands, detail.bundlesEnd, operands.length);
    linkOperands(p, operands, detail.argumentCount, detail.bundlesEnd);
  } else if (operation.form === Form.LandingPad) {
    linkClauses(p, operands);
  } else {
    linkOperands(p, operands, 0, operands.length);
  }
}

/** Returns the type of the result. */
function parseOperands(p: Parser, instruction: Instruction, form: Form): Type {
  switch (form) {
    case Form.Load:
      return memory.parseLoad(p, instruction);
    case Form.Store:
      return memory.parseStore(p, instruction);
    case Form.ElementPointer:
      return memory.parseElementPointer(p, instruction);
    case Form.Alloca:
      return memory.parseAlloca(p, instruction);
    case Form.Fence:
      return memory.parseFence(p, instruction);
    case Form.CompareExchange:
      return memory.parseCompareExchange(p, instruction);
    case Form.AtomicUpdate:
      return memory.parseAtomicUpdate(p, instruction);
    case Form.Call:
    case Form.Invoke:
    case Form.CallBranch:
      return parseCall(p, instruction);
    case Form.LandingPad:
      return parseLandingPad(p, instruction);
    case Form.FuncletPad:
      return parseFuncletPad(p, instruction);
    case Form.Unary:
      return computations.parseUnary(p, instruction);
    case Form.IntegerBinary:
    case Form.FloatBinary:
      return computations.parseBinary(p, instruction);
    case Form.Compare:
      return computations.parseCompare(p, instruction);
    case Form.Cast:
      return computations.parseCast(p, instruction);
    case Form.Select:
      return computations.parseSelect(p, instruction);
    case Form.Phi:
      return computations.parsePhi(p, instruction);
    case Form.VaArg:
      return computations.parseVaArg(p, instruction);
    case Form.ExtractElement:
    case Form.InsertElement:
      return computations.parseLaneAccess(p, instruction);
    case Form.ShuffleVector:
      return computations.parseShuffle(p, instruction);
    case Form.ExtractValue:
      return computations.parseExtractValue(p, instruction);
    case Form.InsertValue:
      return computations.parseInsertValue(p, instruction);
    case Form.Return:
      return terminators.parseReturn(p, instruction);
    case Form.Branch:
      return terminators.parseBranch(p, instruction);
    case Form.Switch:
      return terminators.parseSwitch(p, instruction);
    case Form.IndirectBranch:
      return terminators.parseIndirectBranch(p, instruction);
    case Form.CatchSwitch:
      return terminators.parseCatchSwitch(p, instruction);
    case Form.CatchReturn:
      return terminators.parseCatchReturn(p, instruction);
    case Form.CleanupReturn:
      return terminators.parseCleanupReturn(p, instruction);
    case Form.Resume:
      computations.parseUnary(p, instruction);
      return VOID;
    case Form.Unreachable:
    case Form.Invalid:
      return VOID;
  }
}
