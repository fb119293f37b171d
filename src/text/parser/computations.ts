import type { Block } from "../../ir/block";
import { EntryList, type Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { I1, TOKEN, type Type, UNKNOWN } from "../../ir/type";
import type { Use } from "../../ir/use";
import { clip } from "../../source/wording";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { parseConstant } from "./constants";
import { skipModifiers } from "./modifiers";
import { parseOperandOfKind, parseOperandOfType, reportWrongType, requireKind } from "./operand-types";
import { parseBlockName, parseOperand, parseOperandType, setOperands } from "./operands";
import { type Parser, Slip } from "./parser";
import { memberType, shuffleType } from "./result-types";
import { parseTypeAfterModifiers, parseValueType } from "./types";

const INTEGER_PREDICATES = new Set("eq ne slt sgt sle sge ult ugt ule uge".split(" "));
const FLOAT_PREDICATES = new Set("oeq one olt ogt ole oge ord uno ueq une ult ugt ule uge true false".split(" "));

/** flags type value; returns the type, and leaves the use as the only operand. */
export function parseUnary(p: Parser, instruction: Instruction): Type {
  skipModifiers(p);
  const type = parseOperandType(p);
  instruction.operands = [parseOperand(p, instruction, type)];
  return type;
}

/** flags type value ',' value */
export function parseBinary(p: Parser, instruction: Instruction): Type {
  skipModifiers(p);
  const { start } = p;
  const type = parseOperandType(p);
  const left = parseOperand(p, instruction, type);
  const kind = instruction.operation.form === Form.FloatBinary || instruction.opcode === "fcmp" ? "float" : "integer";
  if (type.kind !== kind && !(instruction.opcode === "icmp" && type.scalar.kind === "pointer")) {
    requireKind(p, start, type.scalar, kind, `an operand of ${instruction.opcode}`);
  }
  p.expect(Token.Comma);
  setOperands(instruction, [left, parseOperand(p, instruction, type)]);
  return type;
}

/** flags predicate type value ',' value */
export function parseCompare(p: Parser, instruction: Instruction): Type {
  const { start, end } = p;
  const predicates = instruction.opcode === "icmp" ? INTEGER_PREDICATES : FLOAT_PREDICATES;
  for (; !predicates.has(p.word.text); p.next()) {
    if (p.word.role === Role.Modifier) continue;
    const message = `${instruction.opcode} needs a predicate here`;
    throw new Slip(start, Math.max(end, p.previousEnd), null, message, `write one of ${[...predicates].join(", ")}`);
  }
  p.next();
  return p.module.types.shapedLike(parseBinary(p, instruction), I1);
}

/** 'va_arg' type value ',' type */
export function parseVaArg(p: Parser, instruction: Instruction): Type {
  parseUnary(p, instruction);
  p.expect(Token.Comma);
  return parseValueType(p);
}

/** 'select' flags type value ',' type value ',' type value */
export function parseSelect(p: Parser, instruction: Instruction): Type {
  const { start } = p;
  const conditionType = parseUnary(p, instruction);
  if (conditionType.scalar !== I1 && conditionType !== UNKNOWN) {
    reportWrongType(p, start, "a select condition", "i1", conditionType, I1);
  }
  p.expect(Token.Comma);
  const type = parseOperandType(p);
  const whenTrue = parseOperand(p, instruction, type);
  p.expect(Token.Comma);
  const whenFalse = parseOperandOfType(p, instruction, type, "the other arm of this select");
  if (type === TOKEN) p.reportType(instruction.start, "a select cannot choose between tokens");
  setOperands(instruction, [instruction.operands[0], whenTrue, whenFalse]);
  return type;
}

/** 'phi' flags type ('[' value ',' block ']'),* */
export function parsePhi(p: Parser, instruction: Instruction): Type {
  const type = parseTypeAfterModifiers(p);
  const listStart = p.previousEnd;
  if (type === TOKEN) p.reportType(instruction.start, "a PHI cannot merge tokens");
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
  instruction.detail = new EntryList(p.keepsBodies ? blocks.slice() : blocks, listStart, p.previousEnd);
  setOperands(instruction, p.keepsBodies ? operands.slice() : operands);
  return type;
}

/** 'extractelement' vector ',' index | 'insertelement' vector ',' element ',' index */
export function parseLaneAccess(p: Parser, instruction: Instruction): Type {
  const { start } = p;
  const vector = parseUnary(p, instruction);
  requireKind(p, start, vector, "vector", `the first operand of ${instruction.opcode}`);
  const element = vector.kind === "vector" ? vector.scalar : UNKNOWN;
  const isInsert = instruction.operation.form === Form.InsertElement;
  const [first] = instruction.operands;
  p.expect(Token.Comma);
  const inserted = isInsert ? parseOperandOfType(p, instruction, element, "the inserted element") : null;
  if (isInsert) p.expect(Token.Comma);
  const index = parseOperandOfKind(p, instruction, "integer", "an index");
  setOperands(instruction, inserted === null ? [first, index] : [first, inserted, index]);
  return isInsert ? vector : element;
}

/** 'shufflevector' vector ',' vector ',' mask. The mask is not an operand. */
export function parseShuffle(p: Parser, instruction: Instruction): Type {
  const vector = parseUnary(p, instruction);
  p.expect(Token.Comma);
  setOperands(instruction, [instruction.operands[0], parseOperandOfType(p, instruction, vector, "the second vector")]);
  p.expect(Token.Comma);
  const mask = parseValueType(p);
  parseConstant(p, mask);
  return shuffleType(p.module.types, vector, mask);
}

/** 'extractvalue' aggregate indices */
export function parseExtractValue(p: Parser, instruction: Instruction): Type {
  return parseIndices(p, parseUnary(p, instruction));
}

/** 'insertvalue' aggregate ',' type value indices */
export function parseInsertValue(p: Parser, instruction: Instruction): Type {
  const aggregate = parseUnary(p, instruction);
  p.expect(Token.Comma);
  const { start } = p;
  const type = parseOperandType(p);
  setOperands(instruction, [instruction.operands[0], parseOperand(p, instruction, type)]);
  const wanted = parseIndices(p, aggregate);
  if (type !== wanted && type !== UNKNOWN && wanted !== UNKNOWN) {
    reportWrongType(p, start, "the inserted value", clip(String(wanted)), type, wanted);
  }
  return aggregate;
}

/** (',' N)+; returns the type that they select. */
function parseIndices(p: Parser, aggregate: Type): Type {
  let type = aggregate;
  p.expect(Token.Comma);
  do {
    const { start } = p;
    const index = p.expectNumber("an index");
    const member = memberType(type, index);
    const isKnown = type !== UNKNOWN && !(type.isNamed && type.members === null);
    if (member === UNKNOWN && isKnown) p.reportType(start, `${clip(String(type))} has no member ${index}`);
    type = member;
  } while (p.acceptListComma());
  return type;
}
