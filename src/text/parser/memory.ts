import type { Instruction } from "../../ir/instruction";
import { I1, I32, POINTER, type Type, VOID } from "../../ir/type";
import { Use } from "../../ir/use";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { parsePointerIn, skipModifier, skipModifiers } from "./modifiers";
import { parseOperandOfKind, parseOperandOfType, requireKind } from "./operand-types";
import { parseOperand, parseOperandType, parseTypedOperand, setOperands } from "./operands";
import type { Parser } from "./parser";
import { elementPointerType } from "./result-types";
import { skipPlainTail } from "./shortcuts";
import { atType, parseTypeAfterModifiers } from "./types";

/** 'alloca' flags type (',' type value)? (',' 'align' N)? (',' addrspace)? */
export function parseAlloca(p: Parser, instruction: Instruction): Type {
  instruction.detail = parseTypeAfterModifiers(p);
  const typeEnd = p.previousEnd;
  let count: Use | null = null;
  let type = POINTER;
  if (p.token === Token.Comma) skipPlainTail(p, true);
  while (p.acceptListComma()) {
    if (p.word.text === "align") skipModifier(p);
    else if (p.word.text === "addrspace") type = parsePointerIn(p, 0);
    else if (count === null && atType(p)) count = parseOperandOfKind(p, instruction, "integer", "an element count");
    else p.fail("a count, 'align' or 'addrspace'");
  }
  instruction.operands = [count ?? new Use(instruction, p.module.constants.integer(I32, 1), typeEnd, typeEnd)];
  return type;
}

/** 'load' flags type ',' type value options */
export function parseLoad(p: Parser, instruction: Instruction): Type {
  const type = parseTypeAfterModifiers(p);
  p.expect(Token.Comma);
  instruction.operands = [parseAddress(p, instruction)];
  skipOptions(p);
  return type;
}

/** 'store' flags type value ',' type value options */
export function parseStore(p: Parser, instruction: Instruction): Type {
  skipModifiers(p);
  const value = parseTypedOperand(p, instruction);
  p.expect(Token.Comma);
  setOperands(instruction, [value, parseAddress(p, instruction)]);
  skipOptions(p);
  return VOID;
}

/** 'fence' scope? ordering */
export function parseFence(p: Parser): Type {
  if (p.word.role !== Role.Modifier) p.fail("an ordering");
  skipModifier(p);
  skipOptions(p);
  return VOID;
}

/** 'cmpxchg' flags address ',' type value ',' type value options */
export function parseCompareExchange(p: Parser, instruction: Instruction): Type {
  skipModifiers(p);
  const address = parseAddress(p, instruction);
  p.expect(Token.Comma);
  const type = parseOperandType(p);
  const expected = parseOperand(p, instruction, type);
  p.expect(Token.Comma);
  setOperands(instruction, [address, expected, parseOperandOfType(p, instruction, type, "the new value")]);
  skipOptions(p);
  return p.module.types.struct([type, I1], false);
}

/** 'atomicrmw' flags operation address ',' type value options */
export function parseAtomicUpdate(p: Parser, instruction: Instruction): Type {
  while (p.word.role === Role.Modifier || p.word.role === Role.Opcode) skipModifier(p);
  const address = parseAddress(p, instruction);
  p.expect(Token.Comma);
  const type = parseOperandType(p);
  setOperands(instruction, [address, parseOperand(p, instruction, type)]);
  skipOptions(p);
  return type;
}

/** 'getelementptr' flags type ',' type value (',' type value)* */
export function parseElementPointer(p: Parser, instruction: Instruction): Type {
  instruction.detail = parseTypeAfterModifiers(p);
  p.expect(Token.Comma);
  const baseStart = p.start;
  let type = parseOperandType(p);
  const base = parseOperand(p, instruction, type);
  if (type !== POINTER) requireKind(p, baseStart, type.scalar, "pointer", "the base of a getelementptr");
  let operands = [base];
  while (p.acceptListComma()) {
    const { start } = p;
    const indexType = parseOperandType(p);
    const index = parseOperand(p, instruction, indexType);
    // A literal has no spare capacity, and nearly all have one or two indices.
    if (operands.length === 1) operands = [base, index];
    else if (operands.length === 2) operands = [base, operands[1], index];
    else operands.push(index);
    if (indexType.kind === "integer") continue;
    requireKind(p, start, indexType.scalar, "integer", "an index");
    type = elementPointerType(p.module.types, type, indexType);
  }
  setOperands(instruction, operands);
  return type;
}

function parseAddress(p: Parser, instruction: Instruction): Use {
  return parseOperandOfKind(p, instruction, "pointer", "an address");
}

/** Skips a scope, orderings and `, align N`. */
function skipOptions(p: Parser): void {
  while (p.word.role === Role.Modifier && ORDERING.test(p.text())) skipModifier(p);
  if (p.token === Token.Comma) skipPlainTail(p, true);
  while (p.acceptListComma()) {
    if (p.word.role !== Role.Modifier) p.fail("'align' or an attachment");
    skipModifier(p);
  }
}

const ORDERING = /^(syncscope|unordered|monotonic|acquire|release|acq_rel|seq_cst)$/;
