import type { Constant, Expression } from "../../ir/constant";
import { plainExpression } from "../../ir/constant-pool";
import { flagsOf } from "../../ir/flags";
import { FLOAT_PREDICATES, INTEGER_PREDICATES, type Predicate } from "../../ir/keywords";
import { Form, type Operation } from "../../ir/opcode";
import { elementPointerType, memberType, shuffleType } from "../../ir/result-types";
import { extentOf } from "../../ir/sizes";
import { I1, type Type, UNKNOWN } from "../../ir/type";
import { checkComputation } from "../../ir/typing/computations";
import { OperandTypes } from "../../ir/typing/operand-types";
import type { Value } from "../../ir/value";
import { ALL_RELEASES, type Releases, since, until } from "../../source/releases";
import { wordsOf } from "../../source/wording";
import { Expected } from "../advice/broken-lines";
import { integerValue } from "../lexer/numbers";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { hasType, parseConstant, parseTypedConstant } from "./constants";
import { parseFlag } from "./modifiers";
import type { Parser } from "./parser";
import { parseValueType } from "./types";

/** The opcodes that make constant expressions, and the releases in which they do. */
const EXPRESSIONS: ReadonlyMap<string, Releases> = new Map(
  (
    [
      [ALL_RELEASES, "getelementptr add sub xor trunc bitcast ptrtoint ptrtoaddr inttoptr addrspacecast"],
      [ALL_RELEASES, "extractelement insertelement shufflevector"],
      [until(20), "mul"],
      [until(18), "shl icmp fcmp"],
      [until(17), "lshr ashr and or zext sext fptrunc fpext fptoui fptosi uitofp sitofp"],
      [until(16), "select"],
      [until(15), "fneg"],
      [until(14), "udiv sdiv urem srem fadd fsub fmul fdiv frem extractvalue insertvalue"],
    ] as const
  ).flatMap(([releases, opcodes]) => wordsOf(opcodes).map((opcode) => [opcode, releases])),
);

/** A constant that starts with a word and has operands. */
export function parseExpression(p: Parser, type: Type): Value {
  const { start, word } = p;
  const { operation } = word;
  const acceptedBy = operation === null ? ALL_RELEASES : EXPRESSIONS.get(word.text);
  if (acceptedBy === undefined || (operation === null && word.role !== Role.Value)) p.fail(Expected.value);
  p.enterNesting();
  p.next();
  if (acceptedBy !== ALL_RELEASES) {
    const help =
      p.scope === null
        ? "work the number out in the front end, or store it from a function that runs at the start"
        : `compute it with a '${word.text}' instruction before this one`;
    p.restrict(acceptedBy, start, `${word.text} as a constant expression`, p.previousEnd, help);
  }
  const value =
    operation === null ? parseSpecial(p, word.text as Expression["opcode"], type) : parseOperation(p, operation, start);
  p.depth--;
  return hasType(p, start, value.type, type) ? value : p.module.constants.poison(UNKNOWN);
}

function parseSpecial(p: Parser, opcode: Expression["opcode"], type: Type): Value {
  const { constants } = p.module;
  if (opcode === "no_cfi" || opcode === "dso_local_equivalent") {
    if (p.token !== Token.Global) p.fail("a function");
    const { global } = p.name;
    if (opcode === "dso_local_equivalent" && global?.kind === "variable" && global.state === "attached")
      p.fail("a function");
    const isForward = p.name.global?.state !== "attached";
    const wrapper = constants.expression(type, plainExpression(opcode), [parseConstant(p, type)]);
    if (isForward) p.globals.forwardWrappers.push(wrapper as Constant);
    return wrapper;
  }
  p.expect(Token.OpenParen);
  const { start } = p;
  const operands = opcode === "blockaddress" ? [parseAddressedBlock(p, type)] : [parseTypedConstant(p)];
  while (opcode === "ptrauth" && p.accept(Token.Comma)) operands.push(parseTypedConstant(p));
  if (opcode === "ptrauth") checkSignedPointer(p, start, operands);
  const isSplat = opcode === "splat" && hasType(p, start, operands[0].type, type.scalar);
  p.expect(Token.CloseParen);
  if (isSplat && type.kind === "vector") return constants.splat(type, operands[0]);
  if (isSplat) p.reportType(start, `a splat is a vector, but this one is used as ${type}`);
  return constants.expression(type, plainExpression(opcode), operands);
}

const SIGNED_PARTS = ["a pointer", "i32", "i64", "a pointer", "a pointer"];

function checkSignedPointer(p: Parser, start: number, operands: readonly Value[]): void {
  const fits = ({ type }: Value, at: number): boolean =>
    type === UNKNOWN ||
    (type.kind === "pointer" ? "a pointer" : (operands[at] as Constant).form === "integer" && String(type)) ===
      SIGNED_PARTS[at];
  if (operands.length < 2 || !operands.every(fits))
    p.reportType(start, "ptrauth takes a pointer and an i32 key, and then perhaps an i64 and up to two pointers");
  else if (operands.length === SIGNED_PARTS.length) p.restrict(since(22), start, "a fifth operand of ptrauth");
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
function parseOperation(p: Parser, operation: Operation, start: number): Value {
  const { opcode, form } = operation;
  let flagBits = 0;
  let predicate: Predicate | null = null;
  let inRange: Expression["inRange"] = null;
  const predicates: readonly string[] = opcode === "icmp" ? INTEGER_PREDICATES : FLOAT_PREDICATES;
  if (form === Form.Compare) {
    if (!predicates.includes(p.word.text)) p.fail("a predicate");
    predicate = p.word.text as Predicate;
    p.next();
  }
  // Of the flags that came after LLVM 17, only those of a getelementptr apply to constants.
  const takesFlags = form === Form.ElementPointer || (form === Form.IntegerBinary && opcode !== "or");
  while (p.word.role === Role.Modifier && p.word.text !== "inrange")
    flagBits |= parseFlag(p, takesFlags ? operation : { ...operation, flags: new Map() }, flagBits);
  if (form === Form.ElementPointer && p.acceptWord("inrange")) inRange = parseRange(p);
  p.expect(Token.OpenParen);
  const elementType = form === Form.ElementPointer ? parseValueType(p) : null;
  if (elementType !== null && extentOf(elementType).isScalable)
    p.restrict(until(21), start, "a constant getelementptr over a scalable type");
  if (elementType !== null) p.expect(Token.Comma);
  const operands: Value[] = [];
  const indices: number[] = [];
  do {
    if (p.acceptWord("inrange")) {
      inRange = "index";
      p.restrict(until(18), p.previousEnd - "inrange".length, "'inrange' on an index");
    }
    if (p.token === Token.Integer && operands.length > 0 && (form === Form.ExtractValue || form === Form.InsertValue))
      indices.push(p.expectNumber("an index"));
    else operands.push(parseTypedConstant(p));
  } while (p.accept(Token.Comma));
  const type = resultType(p, form, operands, indices);
  p.expect(Token.CloseParen, "',' or ')'");
  const mask = form === Form.ShuffleVector ? (operands.pop() ?? null) : null;
  const expression = { opcode, flags: flagsOf(flagBits), predicate, elementType, inRange, indices, mask };
  // Folding may hide a wrong type, so the verifier would come too late.
  let isSound = true;
  const types = new OperandTypes(p.module, (check, _, message, help) => {
    if (isSound) p.report({ rule: "type-mismatch", check, span: p.span(start, p.previousEnd), message, help });
    isSound = false;
  });
  checkComputation(
    { operation, type, elementType, indices, mask, operands: operands.map((value) => ({ value })) },
    types,
  );
  return isSound ? p.module.constants.expression(type, expression, operands) : p.module.constants.poison(UNKNOWN);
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
  const { start } = p;
  const range: [bigint, bigint] = [boundAfter(Token.OpenParen), boundAfter(Token.Comma)];
  p.expect(Token.CloseParen);
  if (range[0] >= range[1]) p.reject(start, "the second offset must be the larger");
  p.restrict(since(19), start, "'inrange' with offsets");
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
