import { Site } from "../../ir/attribute-names";
import { NO_ATTRIBUTES, type Signature } from "../../ir/attributes";
import { Constant } from "../../ir/constant";
import { type Bundle, CallDetail } from "../../ir/details";
import { FLAG_BITS } from "../../ir/flags";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { METADATA, TOKEN, type Type, UNKNOWN } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import { Use } from "../../ir/use";
import type { Writable } from "../../ir/writable";
import { until } from "../../source/releases";
import { Token } from "../lexer/token";
import { parseAttributes, parseFunctionAttributes } from "./attributes";
import { renew } from "./forward";
import { parseMetadataArgument } from "./metadata";
import { parseCallingConvention, parseFlag, parsePointerIn } from "./modifiers";
import { linkOperands, parseEdge, parseOperand, parseOperandType, setOperands } from "./operands";
import type { Parser } from "./parser";
import { parseEdges, parsePad } from "./terminators";
import { checkResult, parseType, parseValueType } from "./types";

/**
 * ('call' | 'invoke' | 'callbr') flags convention? attributes addrspace? type value arguments attributes bundles? edges
 * The operands are the arguments, the bundle inputs, the edges and last the callee.
 */
export function parseCall(p: Parser, instruction: Instruction): Type {
  const detail = new CallDetail();
  const signature: Writable<Signature> = detail.signature;
  detail.textStart = p.previousEnd;
  if (p.word.type === null) {
    while ((p.word.flagBits & FLAG_BITS.fast) !== 0) instruction.flagBits |= parseFlag(p, instruction.operation, 0);
    signature.callingConvention = parseCallingConvention(p);
    signature.returnAttributes = parseAttributes(p, Site.Result);
  }
  const calleeType = parseCalleeType(p);
  const { start } = p;
  const written = parseType(p);
  if (written.kind === "function") detail.writtenType = written;
  const result = written.kind === "function" ? written.memberAt(0) : checkResult(p, written, start);
  detail.isCalleeCast = p.token === Token.Word;
  const callee = parseOperand(p, instruction, calleeType);
  const operands = parseArguments(p, instruction, detail);
  detail.argumentCount = operands.length;
  signature.functionAttributes = parseFunctionAttributes(p);
  if (p.token === Token.OpenBracket) detail.bundles = parseBundles(p, instruction, operands);
  detail.bundlesEnd = operands.length;
  detail.textEnd = p.previousEnd;
  instruction.detail = detail;
  if (instruction.isTerminator) parseCallEdges(p, instruction, operands);
  operands.push(callee);
  // A copy has no spare capacity.
  setOperands(instruction, operands.slice());
  return result;
}

function parseCalleeType(p: Parser): Type {
  // opt takes the address space that the triple implies, and llvm-as does not.
  const { dataLayout, programAddressSpace } = p.module;
  const isOpen = dataLayout === null && programAddressSpace !== 0 && p.word.text !== "addrspace";
  return isOpen ? UNKNOWN : parsePointerIn(p, programAddressSpace);
}

/** '(' (type attributes value),* ')' */
function parseArguments(p: Parser, instruction: Instruction, detail: CallDetail): Use[] {
  const { signature } = detail;
  const operands: Use[] = [];
  p.expect(Token.OpenParen);
  if (p.token !== Token.CloseParen) {
    // A musttail call passes on the caller's variable arguments as `...`.
    for (;;) {
      detail.forwardsArguments = p.accept(Token.Ellipsis);
      if (detail.forwardsArguments) break;
      const type = parseOperandType(p);
      const attributes = type === METADATA ? NO_ATTRIBUTES : parseAttributes(p, Site.Parameter);
      if (attributes !== NO_ATTRIBUTES) signature.setParameterAttributes(operands.length, attributes);
      operands.push(parseArgument(p, instruction, type));
      if (!p.accept(Token.Comma)) break;
    }
  }
  p.expect(Token.CloseParen, "',' or ')'");
  return operands;
}

function parseArgument(p: Parser, instruction: Instruction, type: Type): Use {
  if (type !== METADATA) return parseOperand(p, instruction, type);
  const { start } = p;
  return new Use(instruction, parseMetadataArgument(p), start, p.previousEnd);
}

/** '[' (string '(' (type value),* ')'),* ']' */
function parseBundles(p: Parser, instruction: Instruction, operands: Use[]): Bundle[] {
  const bundles: Bundle[] = [];
  p.next();
  do {
    const start = operands.length;
    const tag = p.expectString("the bundle's tag, in quotes");
    p.expect(Token.OpenParen);
    parseArgumentsUntil(p, instruction, Token.CloseParen, operands);
    bundles.push({ tag, start, end: operands.length });
  } while (p.accept(Token.Comma));
  p.expect(Token.CloseBracket, "',' or ']'");
  return bundles;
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
  if (p.acceptWord("cleanup")) instruction.flagBits = FLAG_BITS.cleanup;
  for (let word = p.word.text; word === "catch" || word === "filter"; word = p.word.text) {
    p.next();
    clauses.push(parseClause(p, instruction, word));
  }
  setOperands(instruction, clauses);
  return type;
}

/** The graph knows a clause's kind by its type alone, so its word is checked here. */
function parseClause(p: Parser, pad: Instruction, word: string): Use {
  const type = parseOperandType(p);
  const isEmptyList = p.token === Token.OpenBracket && type.kind === "array" && type.length === 0;
  const clause = parseOperand(p, pad, type);
  const meant = type.kind === "array" ? "filter" : "catch";
  if (word !== meant && (type.kind === "array" || type.kind === "pointer"))
    p.report({
      rule: "exception-pad",
      check: "clause-word",
      message: `a clause of type ${spell(type)} is written '${meant}'`,
      span: p.span(clause.start, clause.end),
      acceptedBy: until(19),
    });
  // LLVM reads `[]` as undefined, which is no filter.
  return isEmptyList ? new Use(pad, p.module.constants.undef(type), clause.start, clause.end) : clause;
}
