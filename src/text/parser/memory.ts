import type { Atomicity } from "../../ir/details";
import type { Instruction } from "../../ir/instruction";
import { ATOMIC_OPERATIONS, ORDERINGS } from "../../ir/keywords";
import { elementPointerType } from "../../ir/result-types";
import { I1, I32, POINTER, type Type, UNKNOWN, VOID } from "../../ir/type";
import { Use } from "../../ir/use";
import type { Writable } from "../../ir/writable";
import { skipWord } from "../advice/unknown-words";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { parseNextOperand } from "./computations";
import { parseAlignment, parseFlag, parseFlags, parsePointerIn } from "./modifiers";
import { parseOperand, parseOperandType, parseTypedOperand, setOperands } from "./operands";
import type { Parser } from "./parser";
import { readPlainTail } from "./shortcuts";
import { atType, parseValueType } from "./types";

/** 'alloca' flags type (',' type value)? (',' alignment)? (',' addrspace)? */
export function parseAlloca(p: Parser, instruction: Writable<Instruction>): Type {
  parseFlags(p, instruction);
  instruction.detail = parseValueType(p);
  const typeEnd = p.previousEnd;
  let count: Use | null = null;
  let type = POINTER;
  if (p.token === Token.Comma) readPlainTail(p, instruction, true);
  for (let hasSpace = false; !hasSpace && instruction.firstAttachment === null && p.acceptListComma(); ) {
    const isFirst = instruction.alignment === null;
    hasSpace = p.word.text === "addrspace";
    if (hasSpace) type = parsePointerIn(p, 0);
    else if (isFirst && p.word.text === "align") instruction.alignment = parseAlignment(p);
    else if (isFirst && count === null && atType(p)) count = parseTypedOperand(p, instruction);
    else p.fail(isFirst ? "a count, 'align' or 'addrspace'" : "'addrspace' or an attachment");
  }
  instruction.operands = [count ?? new Use(instruction, p.module.constants.integer(I32, 1), typeEnd, typeEnd)];
  return type;
}

/** 'load' flags type ',' type value atomicity? options */
export function parseLoad(p: Parser, instruction: Writable<Instruction>): Type {
  parseFlags(p, instruction);
  const type = parseValueType(p);
  instruction.operands = [parseNextOperand(p, instruction)];
  if (p.token === Token.Word) instruction.detail = parseAtomicity(p, null);
  parseOptions(p, instruction);
  return type;
}

/** 'store' flags type value ',' type value atomicity? options */
export function parseStore(p: Parser, instruction: Instruction): Type {
  parseFlags(p, instruction);
  setOperands(instruction, [parseTypedOperand(p, instruction), parseNextOperand(p, instruction)]);
  if (p.token === Token.Word) instruction.detail = parseAtomicity(p, null);
  parseOptions(p, instruction);
  return VOID;
}

/** 'fence' atomicity */
export function parseFence(p: Parser, instruction: Instruction): Type {
  instruction.detail = parseAtomicity(p, null) ?? p.fail("an ordering");
  return VOID;
}

/** 'cmpxchg' flags address ',' type value ',' type value atomicity options */
export function parseCompareExchange(p: Parser, instruction: Instruction): Type {
  parseFlags(p, instruction);
  const address = parseTypedOperand(p, instruction);
  p.expect(Token.Comma);
  const type = parseOperandType(p);
  setOperands(instruction, [address, parseOperand(p, instruction, type), parseNextOperand(p, instruction)]);
  instruction.detail = parseAtomicity(p, null, true) ?? p.fail("an ordering");
  parseOptions(p, instruction);
  return p.module.types.struct([type, I1], false);
}

/** 'atomicrmw' flags operation address ',' type value atomicity options */
export function parseAtomicUpdate(p: Parser, instruction: Instruction): Type {
  while (p.word.flagBits !== 0) instruction.flagBits |= parseFlag(p, instruction.operation, instruction.flagBits);
  if (p.word.role !== Role.Modifier && p.word.role !== Role.Opcode) p.fail("an operation, such as 'add'");
  const operation = p.text();
  if (p.acceptOneOf(ATOMIC_OPERATIONS) === null) skipWord(p, "an operation of atomicrmw", ATOMIC_OPERATIONS);
  const address = parseTypedOperand(p, instruction);
  p.expect(Token.Comma);
  const type = parseOperandType(p);
  setOperands(instruction, [address, parseOperand(p, instruction, type)]);
  instruction.detail = parseAtomicity(p, operation) ?? p.fail("an ordering");
  parseOptions(p, instruction);
  return type;
}

/** 'getelementptr' flags type ',' type value (',' type value)* */
export function parseElementPointer(p: Parser, instruction: Instruction): Type {
  parseFlags(p, instruction);
  instruction.detail = parseValueType(p);
  p.expect(Token.Comma);
  let type = parseOperandType(p);
  const base = parseOperand(p, instruction, type);
  // With a base that is no pointer, the result has no type that its users could get wrong.
  if (type.scalar.kind !== "pointer") type = UNKNOWN;
  let operands = [base];
  while (p.acceptListComma()) {
    const indexType = parseOperandType(p);
    const index = parseOperand(p, instruction, indexType);
    // A literal has no spare capacity, and nearly all have one or two indices.
    if (operands.length === 1) operands = [base, index];
    else if (operands.length === 2) operands = [base, operands[1], index];
    else operands.push(index);
    type = elementPointerType(p.module.types, type, indexType);
  }
  setOperands(instruction, operands);
  return type;
}

/** ('syncscope' '(' string ')')? ordering ordering?. Null, with nothing read, if neither comes next. */
function parseAtomicity(p: Parser, operation: string | null, isExchange = false): Atomicity | null {
  if (p.word.list !== ORDERINGS && p.word.text !== "syncscope") return null;
  let scope = "";
  if (p.acceptWord("syncscope")) {
    p.expect(Token.OpenParen);
    scope = p.expectString("the name of a scope, in quotes");
    p.expect(Token.CloseParen);
  }
  const ordering = p.acceptOneOf(ORDERINGS) ?? p.fail("an ordering");
  const failureOrdering = isExchange ? (p.acceptOneOf(ORDERINGS) ?? p.fail("the ordering on failure")) : null;
  return { ordering, failureOrdering, scope, operation };
}

/** (',' (alignment | word))* */
function parseOptions(p: Parser, instruction: Writable<Instruction>): void {
  if (p.token === Token.Comma) readPlainTail(p, instruction, true);
  while (instruction.firstAttachment === null && p.acceptListComma()) {
    if (p.word.text === "align") instruction.alignment = parseAlignment(p);
    else if (p.word.role === Role.Modifier && p.module.dialect.allowsUnknown) skipWord(p, "", []);
    else p.fail("'align' or an attachment");
  }
}
