import { type Constant, type Expression, OLD_INRANGE } from "../../ir/constant";
import { plainExpression } from "../../ir/constant-pool";
import { Form } from "../../ir/opcode";
import { I1, type Type } from "../../ir/type";
import type { Value } from "../../ir/value";
import { byteString } from "../../source/source";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { hasType, parseConstant, parseTypedConstant } from "./constants";
import { skipGroup } from "./modifiers";
import type { Parser } from "./parser";
import { elementPointerType, memberType, shuffleType } from "./result-types";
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
  if (form === undefined ? word.role !== Role.Value : !EXPRESSION_FORMS.has(form)) p.fail("a value");
  p.enterNesting();
  p.next();
  const value = form === undefined ? parseSpecial(p, word.text, type) : parseOperation(p, word.text, form);
  p.depth--;
  return hasType(p, start, value.type, type) ? value : p.module.constants.poison(type);
}

function parseSpecial(p: Parser, opcode: string, type: Type): Value {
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
function parseOperation(p: Parser, opcode: string, form: Form): Value {
  const flags = new Set<string>();
  while (p.word.role === Role.Modifier || p.word.text === "true" || p.word.text === "false") flags.add(parseFlag(p));
  p.expect(Token.OpenParen);
  const elementType = form === Form.ElementPointer ? parseType(p) : null;
  if (elementType !== null) p.expect(Token.Comma);
  const operands: Value[] = [];
  const indices: number[] = [];
  do {
    if (p.acceptWord("inrange")) flags.add(OLD_INRANGE);
    if (p.token === Token.Integer && operands.length > 0) indices.push(p.expectNumber("an index"));
    else operands.push(parseTypedConstant(p));
  } while (p.accept(Token.Comma));
  const type = resultType(p, form, operands, indices);
  p.expect(Token.CloseParen, "',' or ')'");
  const tail = [...indices, ...(form === Form.ShuffleVector ? operands.splice(2) : [])].map((item) => `, ${item}`);
  if (flags.has("inbounds")) flags.delete("nusw");
  const expression: Expression = { opcode, flags: orderFlags(flags), elementType, tail: tail.join("") };
  return p.module.constants.expression(type, expression, operands);
}

function parseFlag(p: Parser): string {
  const { start, word } = p;
  p.next();
  if (word.text === "inrange") skipGroup(p);
  return byteString(p.bytes, start, p.previousEnd);
}

/** One order for equal sets, with `inrange` last as the grammar wants it. */
function orderFlags(flags: ReadonlySet<string>): string {
  const rank = (flag: string): string => (flag.startsWith("inrange") ? "~" : flag);
  return [...flags].sort((first, second) => (rank(first) < rank(second) ? -1 : 1)).join(" ");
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
