import type { Constant } from "../../ir/constant";
import { EntryList } from "../../ir/details";
import type { Instruction } from "../../ir/instruction";
import { listsFalseEdgeFirst } from "../../ir/numbering";
import { LABEL, TOKEN, type Type, UNKNOWN, VOID } from "../../ir/type";
import type { Use } from "../../ir/use";
import { Token } from "../lexer/token";
import { parseTypedConstant } from "./constants";
import { parseEdge, parseOperand, parseTypedOperand, setOperands } from "./operands";
import type { Parser } from "./parser";
import { parseType } from "./types";

/** 'ret' ('void' | type value) */
export function parseReturn(p: Parser, instruction: Instruction): Type {
  const type = p.token === Token.BadReference ? UNKNOWN : parseType(p);
  if (type !== VOID) setOperands(instruction, [parseOperand(p, instruction, type)]);
  return VOID;
}

/** 'br' edge | 'br' 'i1' value ',' edge ',' edge */
export function parseBranch(p: Parser, instruction: Instruction): Type {
  if (p.word.type === LABEL || (p.token === Token.BadReference && p.peek() !== Token.Comma)) {
    setOperands(instruction, [parseEdge(p, instruction)]);
    return VOID;
  }
  const condition = parseTypedOperand(p, instruction);
  p.expect(Token.Comma);
  const whenTrue = parseEdge(p, instruction);
  p.expect(Token.Comma);
  const whenFalse = parseEdge(p, instruction);
  setOperands(
    instruction,
    listsFalseEdgeFirst(p.module) ? [condition, whenFalse, whenTrue] : [condition, whenTrue, whenFalse],
  );
  return VOID;
}

/** 'switch' type value ',' edge '[' (type constant ',' edge)* ']' */
export function parseSwitch(p: Parser, instruction: Instruction): Type {
  const operands = [parseTypedOperand(p, instruction)];
  p.expect(Token.Comma);
  operands.push(parseEdge(p, instruction));
  const listStart = p.start;
  const cases: Constant[] = [];
  p.expect(Token.OpenBracket);
  while (!p.accept(Token.CloseBracket)) {
    cases.push(parseTypedConstant(p) as Constant);
    p.expect(Token.Comma);
    operands.push(parseEdge(p, instruction));
  }
  instruction.detail = new EntryList(cases, listStart, p.previousEnd);
  setOperands(instruction, operands);
  return VOID;
}

/** 'indirectbr' type value ',' edges */
export function parseIndirectBranch(p: Parser, instruction: Instruction): Type {
  const address = parseTypedOperand(p, instruction);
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
  const unwind = parseUnwind(p, instruction);
  instruction.detail = unwind.length > 0;
  setOperands(instruction, [parent].concat(unwind, handlers));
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
