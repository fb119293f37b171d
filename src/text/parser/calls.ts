import { Constant } from "../../ir/constant";
import { CallDetail, type Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { METADATA, TOKEN, type Type, typesAgree, UNKNOWN } from "../../ir/type";
import { Use } from "../../ir/use";
import { clip, plural } from "../../source/wording";
import { Token } from "../lexer/token";
import { renew } from "./forward";
import { parseMetadataArgument } from "./metadata";
import { parsePointerIn, skipModifiers, skipTrailingModifiers } from "./modifiers";
import { reportWrongType } from "./operand-types";
import { linkOperands, parseEdge, parseOperand, parseOperandType, parseTypedOperand, setOperands } from "./operands";
import type { Parser } from "./parser";
import { parseEdges, parsePad } from "./terminators";
import { parseType, parseValueType } from "./types";

/**
 * ('call' | 'invoke' | 'callbr') modifiers addrspace? type value '(' arguments ')' attributes bundles? edges
 * The operands are the arguments, the bundle inputs, the edges and last the callee.
 */
export function parseCall(p: Parser, instruction: Instruction): Type {
  skipModifiers(p);
  const calleeType = parseCalleeType(p);
  const written = parseType(p);
  const signature = written.kind === "function" ? written : null;
  const callee = parseOperand(p, instruction, calleeType);
  const operands = parseArguments(p, instruction, signature);
  const argumentCount = operands.length;
  const attributesStart = p.previousEnd;
  skipTrailingModifiers(p);
  const attributesEnd = p.previousEnd;
  if (p.token === Token.OpenBracket) parseBundles(p, instruction, operands);
  instruction.detail = new CallDetail(argumentCount, operands.length, attributesStart, attributesEnd);
  if (instruction.isTerminator) parseCallEdges(p, instruction, operands);
  operands.push(callee);
  setOperands(instruction, p.keepsBodies ? operands.slice() : operands);
  return signature === null ? written : signature.memberAt(0);
}

function parseCalleeType(p: Parser): Type {
  // Without a data layout in the text, LLVM takes AVR's, which has functions in address space 1.
  const isOpen = p.module.dataLayout === null && p.module.triple.startsWith("avr") && p.word.text !== "addrspace";
  return isOpen ? UNKNOWN : parsePointerIn(p, p.module.programAddressSpace);
}

function parseArguments(p: Parser, instruction: Instruction, signature: Type | null): Use[] {
  const operands: Use[] = [];
  const listStart = p.start;
  p.expect(Token.OpenParen);
  if (p.token !== Token.CloseParen) {
    // A musttail call passes on the caller's variable arguments as `...`.
    while (!p.accept(Token.Ellipsis)) {
      const { start } = p;
      const type = parseOperandType(p);
      operands.push(parseArgument(p, instruction, type));
      const wanted = signature === null ? type : signature.memberAt(operands.length);
      if (!typesAgree(type, wanted)) {
        reportWrongType(p, start, `argument ${operands.length}`, clip(String(wanted)), type, wanted);
      }
      if (!p.accept(Token.Comma)) break;
    }
  }
  p.expect(Token.CloseParen, "',' or ')'");
  if (signature !== null) checkArgumentCount(p, listStart, signature, operands.length);
  return operands;
}

function checkArgumentCount(p: Parser, start: number, signature: Type, count: number): void {
  const wanted = (signature.members?.length ?? 1) - 1;
  if (count === wanted || (count > wanted && signature.isVariadic)) return;
  p.reportType(
    start,
    `this call has ${plural(count, "argument")}, but its type ${clip(String(signature))} has ${wanted}`,
  );
}

function parseArgument(p: Parser, instruction: Instruction, type: Type): Use {
  if (type !== METADATA) {
    skipModifiers(p);
    return parseOperand(p, instruction, type);
  }
  const { start } = p;
  return new Use(instruction, parseMetadataArgument(p), start, p.previousEnd);
}

/** '[' string '(' (type value),* ')' ,* ']' */
function parseBundles(p: Parser, instruction: Instruction, operands: Use[]): void {
  p.next();
  do {
    p.expect(Token.String, "the bundle's tag, in quotes");
    p.expect(Token.OpenParen);
    parseArgumentsUntil(p, instruction, Token.CloseParen, operands);
  } while (p.accept(Token.Comma));
  p.expect(Token.CloseBracket, "',' or ']'");
}

function parseArgumentsUntil(p: Parser, instruction: Instruction, closer: Token, operands: Use[]): void {
  if (p.token !== closer) {
    do operands.push(parseArgument(p, instruction, parseOperandType(p)));
    while (p.accept(Token.Comma));
  }
  p.expect(closer);
}

function parseCallEdges(p: Parser, instruction: Instruction, operands: Use[]): void {
  p.expectWord("to");
  operands.push(parseEdge(p, instruction));
  if (instruction.operation.form === Form.Invoke) {
    p.expectWord("unwind");
    operands.push(parseEdge(p, instruction));
  } else {
    for (const edge of parseEdges(p, instruction)) operands.push(edge);
  }
}

/** ('catchpad' | 'cleanuppad') 'within' value '[' arguments ']' */
export function parseFuncletPad(p: Parser, instruction: Instruction): Type {
  const parent = parsePad(p, instruction, "within");
  const operands: Use[] = [];
  p.expect(Token.OpenBracket);
  parseArgumentsUntil(p, instruction, Token.CloseBracket, operands);
  operands.push(parent);
  setOperands(instruction, operands);
  return TOKEN;
}

/**
 * LLVM links each clause as it reads it, so a filter written here for the first time uses its globals after
 * the clauses before it. But clauses 2, 4, 8 and so on make the list grow, which links all earlier ones again.
 */
export function linkClauses(p: Parser, clauses: readonly Use[]): void {
  const lastGrowth = clauses.length > 2 ? 2 ** Math.floor(Math.log2(clauses.length - 1)) : 0;
  for (const { value, index, start } of clauses) {
    if (index > lastGrowth && value instanceof Constant && value.firstSpan?.start === start)
      value.operands.forEach(renew);
    linkOperands(p, clauses, index, index + 1);
  }
}

/** 'landingpad' type 'cleanup'? (('catch' | 'filter') type value)* */
export function parseLandingPad(p: Parser, instruction: Instruction): Type {
  const type = parseValueType(p);
  const clauses: Use[] = [];
  p.acceptWord("cleanup");
  while (p.acceptWord("catch") || p.acceptWord("filter")) clauses.push(parseTypedOperand(p, instruction));
  setOperands(instruction, clauses);
  return type;
}
