import type { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { EntryList, type Instruction } from "../../ir/instruction";
import { I1, LABEL, TOKEN, type Type, typesAgree, UNKNOWN, VOID } from "../../ir/type";
import type { Use } from "../../ir/use";
import { clip } from "../../source/wording";
import { Token } from "../lexer/token";
import { hasType, parseConstant } from "./constants";
import { parseOperandOfKind, parseOperandOfType, reportWrongType, requireKind } from "./operand-types";
import { parseEdge, parseOperand, parseOperandType, setOperands } from "./operands";
import type { Parser } from "./parser";
import { parseType, parseValueType } from "./types";

/** 'ret' ('void' | type value) */
export function parseReturn(p: Parser, instruction: Instruction): Type {
  const { start } = p;
  const fn = instruction.function;
  const type = p.token === Token.BadReference ? UNKNOWN : parseType(p);
  if (type !== VOID) instruction.operands = [parseOperand(p, instruction, type)];
  const wanted = fn.valueType.memberAt(0);
  if (!typesAgree(type, wanted)) {
    reportWrongType(p, start, `what ${describe(fn)} returns`, clip(String(wanted)), type, wanted);
  }
  return VOID;
}

/** 'br' edge | 'br' 'i1' value ',' edge ',' edge */
export function parseBranch(p: Parser, instruction: Instruction): Type {
  if (p.word.type === LABEL || (p.token === Token.BadReference && p.peek() !== Token.Comma)) {
    instruction.operands = [parseEdge(p, instruction)];
    return VOID;
  }
  const condition = parseOperandOfType(p, instruction, I1, "a branch condition");
  p.expect(Token.Comma);
  const whenTrue = parseEdge(p, instruction);
  p.expect(Token.Comma);
  setOperands(instruction, [condition, parseEdge(p, instruction), whenTrue]);
  return VOID;
}

/** 'switch' type value ',' edge '[' (type constant ',' edge)* ']' */
export function parseSwitch(p: Parser, instruction: Instruction): Type {
  const { start } = p;
  const type = parseOperandType(p);
  const operands = [parseOperand(p, instruction, type)];
  requireKind(p, start, type, "integer", "a switch condition");
  p.expect(Token.Comma);
  operands.push(parseEdge(p, instruction));
  const listStart = p.start;
  const cases: Constant[] = [];
  p.expect(Token.OpenBracket);
  while (!p.accept(Token.CloseBracket)) {
    const caseStart = p.start;
    const caseType = parseValueType(p);
    cases.push(parseConstant(p, caseType) as Constant);
    hasType(p, caseStart, caseType, type);
    p.expect(Token.Comma);
    operands.push(parseEdge(p, instruction));
  }
  instruction.detail = new EntryList(cases, listStart, p.previousEnd);
  setOperands(instruction, operands);
  return VOID;
}

/** 'indirectbr' type value ',' edges */
export function parseIndirectBranch(p: Parser, instruction: Instruction): Type {
  const address = parseOperandOfKind(p, instruction, "pointer", "a branch address");
  p.expect(Token.Comma);
  setOperands(instruction, [address].concat(parseEdges(p, instruction)));
  return VOID;
}

/** '[' (edge (',' edge)*)? ']' */
export function parseEdges(p: Parser, instruction: Instruction): Use[] {
  const edges: Use[] = [];
  p.expect(Token.OpenBracket);
  if (p.token !== Token.CloseBracket) {
    do edges.push(parseEdge(p, instruction));
    while (p.accept(Token.Comma));
  }
  p.expect(Token.CloseBracket, "',' or ']'");
  return edges;
}

/** 'catchswitch' 'within' value edges unwind */
export function parseCatchSwitch(p: Parser, instruction: Instruction): Type {
  const parent = parsePad(p, instruction, "within");
  const handlers = parseEdges(p, instruction);
  setOperands(instruction, [parent].concat(parseUnwind(p, instruction), handlers));
  return TOKEN;
}

/** 'catchret' 'from' value 'to' edge */
export function parseCatchReturn(p: Parser, instruction: Instruction): Type {
  const pad = parsePad(p, instruction, "from");
  p.expectWord("to");
  setOperands(instruction, [pad, parseEdge(p, instruction)]);
  return VOID;
}

/** 'cleanupret' 'from' value unwind */
export function parseCleanupReturn(p: Parser, instruction: Instruction): Type {
  setOperands(instruction, [parsePad(p, instruction, "from"), ...parseUnwind(p, instruction)]);
  return VOID;
}

export function parsePad(p: Parser, instruction: Instruction, preposition: string): Use {
  p.expectWord(preposition);
  return parseOperand(p, instruction, TOKEN);
}

/** 'unwind' ('to' 'caller' | edge) */
function parseUnwind(p: Parser, instruction: Instruction): Use[] {
  p.expectWord("unwind");
  if (!p.acceptWord("to")) return [parseEdge(p, instruction)];
  p.expectWord("caller");
  return [];
}
