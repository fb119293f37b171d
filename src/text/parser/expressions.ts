import type { Constant, Expression } from "../../ir/constant";
import { plainExpression } from "../../ir/constant-pool";
import { flagsOf } from "../../ir/flags";
import { FLOAT_PREDICATES, INTEGER_PREDICATES, type Predicate } from "../../ir/keywords";
import { Form } from "../../ir/opcode";
import { elementPointerType, memberType, shuffleType } from "../../ir/result-types";
import { I1, type Type } from "../../ir/type";
import type { Value } from "../../ir/value";
import { Expected } from "../lexer/broken-lines";
import { integerValue } from "../lexer/numbers";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { hasType, parseConstant, parseTypedConstant } from "./constants";
import type { Parser } from "./parser";
import { parseType, parseValueType } from "./types";

/** Every form that was a constant expression in LLVM 14; most have since been removed. */
const EXPRESSION_FORMS: ReadonlySet<Form> = new Set([
  Form.Unary,
  Form.IntegerBinary,
  Form.FloatBinary,
  Form.Cast,
  Form.Compare,
  Form.Select,
  Form.ExtractElement,
  Form.InsertElement,
  Form.ShuffleVector,
  Form.ExtractValue,
  Form.InsertValue,
  Form.ElementPointer,
]);

/** A constant that starts with a word and has operands. */
export function parseExpression(p: Parser, type: Type): Value {
  const { start, word } = p;
  const form = word.operation?.form;
  if (form === undefined ? word.role !== Role.Value : !EXPRESSION_FORMS.has(form)) p.fail(Expected.value);
  p.enterNesting();
  p.next();
  const opcode = word.text as Expression["opcode"];
  const value = form === undefined ? parseSpecial(p, opcode, type) : parseOperation(p, opcode, form);
  p.depth--;
  return hasType(p, start, value.type, type) ? value : p.module.constants.poison(type);
}

function parseSpecial(p: Parser, opcode: Expression["opcode"], type: Type): Value {
  const { constants } = p.module;
  if (opcode === "no_cfi" || opcode === "dso_local_equivalent") {
    if (p.token !== Token.Global) p.fail("a function");
    const isForward = p.name.global?.state !== "attached";
    const wrapper = constants.expression(type, plainExpression(opcode), [parseConstant(p, type)]);
    if (isForward) p.globals.forwardWrappers.push(wrapper as Constant);
    return wrapper;
  }
  p.expect(Token.OpenParen);
  const { start } = p;
  const operands = opcode === "blockaddress" ? [parseAddressedBlock(p, type)] : [parseTypedConstant(p)];
  while (opcode === "ptrauth" && p.accept(Token.Comma)) operands.push(parseTypedConstant(p));
  const isSplat = opcode === "splat" && hasType(p, start, operands[0].type, type.scalar);
  p.expect(Token.CloseParen);
  if (isSplat && type.kind === "vector") return constants.splat(type, operands[0]);
  if (isSplat) p.reportType(start, `a splat is a vector, but this one is used as ${type}`);
  return constants.expression(type, plainExpression(opcode), operands);
}

/** global ',' local */
function parseAddressedBlock(p: Parser, type: Type): Value {
  if (p.token !== Token.Global) p.fail("a function");
  const fn = p.globals.use(p.name, type, p.start, p.end);
  p.next();
  p.expect(Token.Comma);
  if (p.at(Token.BadReference)) return parseConstant(p, type);
  if (!p.at(Token.Local)) p.fail("a block");
  const block = p.globals.addresses.use(fn, p.name, p.start, p.end);
  p.next();
  return block;
}

/** flags '(' (type ',')? operands ('to' type | (',' index)*) ')' */
function parseOperation(p: Parser, opcode: Expression["opcode"], form: Form): Value {
  let flagBits = 0;
  let predicate: Predicate | null = null;
  let inRange: Expression["inRange"] = null;
  while (p.word.role === Role.Modifier || p.word.list === FLOAT_PREDICATES) {
    const { word } = p;
    p.next();
    flagBits |= word.flagBits;
    if (word.list === INTEGER_PREDICATES || word.list === FLOAT_PREDICATES) predicate = word.text as Predicate;
    else if (word.text === "inrange") inRange = parseRange(p);
  }
  p.expect(Token.OpenParen);
  const elementType = form === Form.ElementPointer ? parseType(p) : null;
  if (elementType !== null) p.expect(Token.Comma);
  const operands: Value[] = [];
  const indices: number[] = [];
  do {
    if (p.acceptWord("inrange")) inRange = "index";
    if (p.token === Token.Integer && operands.length > 0) indices.push(p.expectNumber("an index"));
    else operands.push(parseTypedConstant(p));
  } while (p.accept(Token.Comma));
  const type = resultType(p, form, operands, indices);
  p.expect(Token.CloseParen, "',' or ')'");
  const mask = form === Form.ShuffleVector ? (operands.pop() ?? null) : null;
  const expression = { opcode, flags: flagsOf(flagBits), predicate, elementType, inRange, indices, mask };
  return p.module.constants.expression(type, expression, operands);
}

/** '(' integer ',' integer ')' */
function parseRange(p: Parser): [bigint, bigint] {
  const boundAfter = (token: Token): bigint => {
    p.expect(token);
    if (p.token !== Token.Integer && p.token !== Token.WideInteger) p.fail("an offset");
    const bound = integerValue(p.text());
    p.next();
    return bound;
  };
  const range: [bigint, bigint] = [boundAfter(Token.OpenParen), boundAfter(Token.Comma)];
  p.expect(Token.CloseParen);
  return range;
}

function resultType(p: Parser, form: Form, operands: readonly Value[], indices: readonly number[]): Type {
  const { types } = p.module;
  const needed = OPERAND_COUNTS.get(form) ?? (form === Form.ElementPointer ? operands.length : 2);
  if (operands.length !== needed) p.fail(operands.length < needed ? "','" : `only ${needed} operands`);
  const [{ type }] = operands;
  switch (form) {
    case Form.Cast:
      p.expectWord("to");
      return parseValueType(p);
    case Form.ElementPointer:
      return operands.reduce((result, index) => elementPointerType(types, result, index.type), type);
    case Form.Compare:
      return types.shapedLike(type, I1);
    case Form.Select:
      return operands[1].type;
    case Form.ExtractElement:
      return type.scalar;
    case Form.ShuffleVector:
      return shuffleType(types, type, operands[2].type);
    case Form.ExtractValue:
      return indices.reduce(memberType, type);
    default:
      return type;
  }
}

const OPERAND_COUNTS: ReadonlyMap<Form, number> = new Map([
  [Form.Unary, 1],
  [Form.Cast, 1],
  [Form.ExtractValue, 1],
  [Form.Select, 3],
  [Form.InsertElement, 3],
  [Form.ShuffleVector, 3],
]);
