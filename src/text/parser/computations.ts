import type { Block } from "../../ir/block";
import { EntryList } from "../../ir/details";
import type { Instruction } from "../../ir/instruction";
import { FLOAT_PREDICATES, INTEGER_PREDICATES, type Predicate } from "../../ir/keywords";
import { Form } from "../../ir/opcode";
import { memberType, shuffleType } from "../../ir/result-types";
import { I1, type Type, UNKNOWN } from "../../ir/type";
import type { Use } from "../../ir/use";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { parseConstant } from "./constants";
import { parseFlag, parseFlags } from "./modifiers";
import { parseBlockName, parseOperand, parseOperandType, parseTypedOperand, setOperands } from "./operands";
import { type Parser, Slip } from "./parser";
import { parseValueType } from "./types";

/** flags type value; returns the type, and leaves the use as the only operand. */
export function parseUnary(p: Parser, instruction: Instruction): Type {
  parseFlags(p, instruction);
  const type = parseOperandType(p);
  setOperands(instruction, [parseOperand(p, instruction, type)]);
  return type;
}

/** flags type value ',' value */
export function parseBinary(p: Parser, instruction: Instruction): Type {
  parseFlags(p, instruction);
  return parsePair(p, instruction);
}

/** type value ',' value */
function parsePair(p: Parser, instruction: Instruction): Type {
  const type = parseOperandType(p);
  const left = parseOperand(p, instruction, type);
  p.expect(Token.Comma);
  setOperands(instruction, [left, parseOperand(p, instruction, type)]);
  return type;
}

/** flags predicate type value ',' value */
export function parseCompare(p: Parser, instruction: Instruction): Type {
  const { start, end } = p;
  const predicates: readonly string[] = instruction.opcode === "icmp" ? INTEGER_PREDICATES : FLOAT_PREDICATES;
  while (!predicates.includes(p.word.text)) {
    if (p.word.role === Role.Modifier)
      instruction.flagBits |= parseFlag(p, instruction.operation, instruction.flagBits);
    else {
      const message = `${instruction.opcode} needs a predicate here`;
      throw new Slip(start, Math.max(end, p.previousEnd), null, message, `write one of ${predicates.join(", ")}`);
    }
  }
  instruction.detail = p.word.text as Predicate;
  p.next();
  return p.module.types.shapedLike(parsePair(p, instruction), I1);
}

/** flags type value 'to' type */
export function parseCast(p: Parser, instruction: Instruction): Type {
  parseUnary(p, instruction);
  p.expectWord("to");
  return parseValueType(p);
}

/** 'va_arg' type value ',' type */
export function parseVaArg(p: Parser, instruction: Instruction): Type {
  parseUnary(p, instruction);
  p.expect(Token.Comma);
  return parseValueType(p);
}

/** 'select' flags type value ',' type value ',' type value */
export function parseSelect(p: Parser, instruction: Instruction): Type {
  parseUnary(p, instruction);
  p.expect(Token.Comma);
  const type = parseOperandType(p);
  const whenTrue = parseOperand(p, instruction, type);
  setOperands(instruction, [instruction.operands[0], whenTrue, parseNextOperand(p, instruction)]);
  return type;
}

/** 'phi' flags type ('[' value ',' block ']'),* */
export function parsePhi(p: Parser, instruction: Instruction): Type {
  parseFlags(p, instruction);
  const type = parseValueType(p);
  const listStart = p.previousEnd;
  const operands: Use[] = [];
  const blocks: Block[] = [];
  if (p.token === Token.OpenBracket) {
    do {
      p.expect(Token.OpenBracket);
      const use = parseOperand(p, instruction, type);
      p.expect(Token.Comma);
      const block = parseBlockName(p);
      p.expect(Token.CloseBracket);
      if (block === null) {
        instruction.function.flowKnowledge = "unknown";
      } else {
        operands.push(use);
        blocks.push(block);
      }
    } while (p.acceptListComma());
  }
  // A copy has no spare capacity.
  instruction.detail = new EntryList(blocks.slice(), listStart, p.previousEnd);
  setOperands(instruction, operands.slice());
  return type;
}

/** 'extractelement' vector ',' index | 'insertelement' vector ',' element ',' index */
export function parseLaneAccess(p: Parser, instruction: Instruction): Type {
  const vector = parseUnary(p, instruction);
  const isInsert = instruction.operation.form === Form.InsertElement;
  const operands = [instruction.operands[0], parseNextOperand(p, instruction)];
  setOperands(instruction, isInsert ? operands.concat(parseNextOperand(p, instruction)) : operands);
  if (isInsert) return vector;
  return vector.kind === "vector" ? vector.scalar : UNKNOWN;
}

/** 'shufflevector' vector ',' vector ',' mask */
export function parseShuffle(p: Parser, instruction: Instruction): Type {
  const vector = parseUnary(p, instruction);
  setOperands(instruction, [instruction.operands[0], parseNextOperand(p, instruction)]);
  p.expect(Token.Comma);
  const maskType = parseValueType(p);
  instruction.detail = parseConstant(p, maskType);
  return shuffleType(p.module.types, vector, maskType);
}

/** 'extractvalue' aggregate indices */
export function parseExtractValue(p: Parser, instruction: Instruction): Type {
  const aggregate = parseUnary(p, instruction);
  instruction.detail = parseIndices(p);
  return instruction.indices.reduce(memberType, aggregate);
}

/** 'insertvalue' aggregate ',' type value indices */
export function parseInsertValue(p: Parser, instruction: Instruction): Type {
  const aggregate = parseUnary(p, instruction);
  setOperands(instruction, [instruction.operands[0], parseNextOperand(p, instruction)]);
  instruction.detail = parseIndices(p);
  return aggregate;
}

/** ',' type value */
export function parseNextOperand(p: Parser, instruction: Instruction): Use {
  p.expect(Token.Comma);
  return parseTypedOperand(p, instruction);
}

/** (',' number)+ */
function parseIndices(p: Parser): number[] {
  p.expect(Token.Comma);
  const indices = [p.expectNumber("an index")];
  while (p.acceptListComma()) indices.push(p.expectNumber("an index"));
  return indices;
}
