import { Constant } from "../../ir/constant";
import { ASSEMBLY_OPTIONS } from "../../ir/keywords";
import { unescapeBytes } from "../../ir/name";
import { traitsOf } from "../../ir/target-types";
import { I1, I8, type Type, type TypeKind, typesAgree, UNKNOWN } from "../../ir/type";
import type { Value } from "../../ir/value";
import { ALL_RELEASES } from "../../source/releases";
import { byteString } from "../../source/source";
import { clip, onOneLine, plural } from "../../source/wording";
import { Expected, foreignEscape } from "../advice/broken-lines";
import { skipWord } from "../advice/unknown-words";
import { integerValue, readFloat, takesPayload } from "../lexer/numbers";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { parseBadReference } from "./bad-references";
import { parseExpression } from "./expressions";
import type { Parser } from "./parser";
import { parseValueType } from "./types";

const MAX_PLAIN_WHOLE = 2n ** 64n;

/** type constant */
export function parseTypedConstant(p: Parser): Value {
  return parseConstant(p, parseValueType(p));
}

/** A global or a constant of the given type. */
export function parseConstant(p: Parser, type: Type): Value {
  const { token, start } = p;
  if (token === Token.Integer && type.kind === "integer") {
    const constant = p.module.constants.integer(type, p.number);
    p.next();
    return constant;
  }
  if (token === Token.Global) {
    const global = p.globals.use(p.name, type, start, p.end);
    p.next();
    // The disagreement is reported as that, and must not also be held against the user.
    return global.state === "pending" || typesAgree(global.type, type) || p.globals.hasImpliedSpace(global)
      ? global
      : p.module.constants.poison(UNKNOWN);
  }
  const value = token === Token.Word ? parseWordConstant(p, type) : parseSymbolicConstant(p, type);
  if (value instanceof Constant && value.hasUseList) value.firstSpan ??= p.span(start, p.previousEnd);
  return value;
}

function parseSymbolicConstant(p: Parser, type: Type): Value {
  const { constants } = p.module;
  const { start } = p;
  switch (p.token) {
    case Token.Integer:
    case Token.WideInteger: {
      const value = integerValue(p.text());
      p.next();
      const help = type.kind === "float" ? adviceOnWhole(value, type, p) : undefined;
      return hasKind(p, start, type, "integer", help) ? constants.integer(type, value) : constants.poison(UNKNOWN);
    }
    case Token.Float:
      return parseFloatConstant(p, type);
    case Token.OpenBracket:
    case Token.OpenBrace:
    case Token.Less:
      return parseAggregate(p, type);
    case Token.BadReference:
      return parseBadReference(p);
    case Token.Local:
      return p.reject(start, `${clip(p.text())} is local to a function, and only a constant can stand here`);
    default:
      return p.fail(Expected.value);
  }
}

function parseFloatConstant(p: Parser, type: Type): Constant {
  const { start } = p;
  const text = p.text();
  p.next();
  const payload = takesPayload(text) && p.accept(Token.OpenParen) ? parseNanPayload(p) : null;
  const whole = type.kind === "integer" ? "write a whole number with no point, or give it a float type" : undefined;
  if (!hasKind(p, start, type, "float", whole)) return p.module.constants.poison(UNKNOWN);
  const { bits, acceptedBy, objection } = readFloat(text, type, payload);
  const constant = p.module.constants.float(type, bits);
  if (acceptedBy !== ALL_RELEASES && p.restrictions.heeds(acceptedBy, start)) {
    const message = {
      inexact: `${type} cannot hold ${clip(text)} exactly`,
      "out of range": `${clip(text)} is out of the range of ${type}`,
      "other format": `${clip(text)} is not written in the format of ${type}`,
      "new spelling": `${type} ${clip(text)} needs LLVM 23`,
    }[objection];
    const rule = acceptedBy === 0 ? "type-mismatch" : "wrong-release";
    p.report({
      rule,
      check: "float-literal",
      message,
      span: p.span(start, p.previousEnd),
      help: adviceOnFloat(text, constant),
      acceptedBy,
    });
  }
  return constant;
}

/** JavaScript and others print a whole float with no point. */
function adviceOnWhole(value: bigint, type: Type, p: Parser): string | undefined {
  if (value > MAX_PLAIN_WHOLE || value < -MAX_PLAIN_WHOLE)
    return "a float needs a decimal point, or its bits in hexadecimal";
  const { bits, acceptedBy } = readFloat(`${value}.0`, type, null);
  const spelling = acceptedBy === ALL_RELEASES ? `${type} ${value}.0` : p.module.constants.float(type, bits);
  return `a float needs a decimal point or hexadecimal digits: write ${spelling}`;
}

function adviceOnFloat(text: string, nearest: Constant): string {
  const { type, module } = nearest;
  const isOwnBits = text.startsWith("0x") && text.length <= 2 + type.bits / 4 && Number.isInteger(Number(text));
  if (!isOwnBits) return `the nearest value is written ${nearest}`;
  return `LLVM reads these digits as a double; the ${type} with these bits is written ${module.constants.float(type, BigInt(text))}`;
}

/** `undef`, `poison` or `zeroinitializer`, which any type of value has. */
function parseFiller(p: Parser, type: Type): Constant {
  const { start, word } = p;
  const { constants } = p.module;
  p.next();
  if (type.kind === "label" || type.kind === "metadata")
    p.reportType(start, `there is no ${word.text} of type ${type}`);
  if (word.text !== "zeroinitializer") return word.text === "undef" ? constants.undef(type) : constants.poison(type);
  const { zero } = traitsOf(type, p.module);
  if (zero !== ALL_RELEASES) p.reportType(start, `there is no zeroinitializer of type ${type}`, { acceptedBy: zero });
  return constants.zero(type);
}

function parseNanPayload(p: Parser): string {
  const payload = p.text();
  p.expect(Token.Float, "the payload, in hexadecimal");
  p.expect(Token.CloseParen);
  return payload;
}

function parseWordConstant(p: Parser, type: Type): Value {
  const { constants } = p.module;
  const { start, word } = p;
  switch (word.text) {
    case "null":
    case "none":
      p.next();
      hasKind(p, start, type, word.text === "null" ? "pointer" : "token");
      return constants.zero(type);
    case "true":
    case "false":
      p.next();
      return hasType(p, start, I1, type)
        ? constants.integer(I1, Number(word.text === "true"))
        : constants.poison(UNKNOWN);
    case "poison":
    case "undef":
    case "zeroinitializer":
      return parseFiller(p, type);
    case "c":
      return parseString(p, type);
    case "asm":
      return parseInlineAssembly(p, type);
    default:
      return parseExpression(p, type);
  }
}

/** 'c' string */
function parseString(p: Parser, type: Type): Constant {
  const { constants, types } = p.module;
  const { start } = p;
  p.next();
  if (p.token !== Token.String) p.fail("a string");
  const bytes = unescapeBytes(p.bytes, p.start + 1, p.end - 1);
  p.next();
  const advice =
    type.kind === "array" && type.length < bytes.length
      ? foreignEscape(byteString(p.bytes, start, p.previousEnd))
      : null;
  if (advice !== null)
    p.report({
      rule: "type-mismatch",
      check: "string-length",
      message: `this string has ${bytes.length} bytes, but ${clip(String(type))} has ${type.length}`,
      span: p.span(start, p.previousEnd),
      help: advice,
    });
  if (advice !== null) return constants.poison(UNKNOWN);
  const fits = type.kind === "array" && type.length === bytes.length && type.memberAt(0).bits === I8.bits;
  if (!fits && !hasType(p, start, types.array(bytes.length, I8), type, adviceOnLength(bytes)))
    return constants.poison(UNKNOWN);
  return constants.bytes(type, byteString(bytes, 0, bytes.length));
}

function adviceOnLength(bytes: Uint8Array): string {
  const counted = bytes.some((byte) => byte >= 0x80) ? "bytes of UTF-8, not characters" : "bytes";
  return `write [${bytes.length} x i8]; the length counts ${counted}, and an escape such as \\00 is one`;
}

/** 'asm' flags string ',' string */
function parseInlineAssembly(p: Parser, type: Type): Constant {
  const options: string[] = [];
  p.next();
  for (const option of ASSEMBLY_OPTIONS) if (p.acceptWord(option)) options.push(option);
  while (p.word.role === Role.Modifier || p.word.text === "unwind")
    skipWord(p, "an option of asm in this place", ASSEMBLY_OPTIONS);
  const text = p.expectString("the assembly text, in quotes");
  p.expect(Token.Comma);
  return p.module.constants.assembly(type, {
    text,
    constraints: p.expectString("the constraints, in quotes"),
    options,
  });
}

/** '[' elements ']' | '<' elements '>' | '{' elements '}' | '<' '{' elements '}' '>' */
function parseAggregate(p: Parser, type: Type): Value {
  const { start, token: opener } = p;
  p.enterNesting();
  p.next();
  // A vector's elements are never structs, so `<{` always opens a packed struct.
  const isPacked = opener === Token.Less && p.accept(Token.OpenBrace);
  const isStruct = isPacked || opener === Token.OpenBrace;
  const kind = isStruct ? "struct" : opener === Token.Less ? "vector" : "array";
  const closer = isStruct ? Token.CloseBrace : opener === Token.Less ? Token.Greater : Token.CloseBracket;
  const elements: Value[] = [];
  let elementsFit = type.kind === kind;
  if (p.token !== closer) {
    do {
      p.countItem();
      const elementStart = p.start;
      const elementType = parseValueType(p);
      const wanted = type.memberAt(elements.length);
      elements.push(parseConstant(p, elementType));
      elementsFit &&= hasType(p, elementStart, elementType, wanted);
    } while (p.accept(Token.Comma));
  }
  p.expect(closer);
  if (isPacked) p.expect(Token.Greater);
  p.depth--;
  const fits = hasKind(p, start, type, kind) && elementsFit && hasShape(p, start, type, elements.length, isPacked);
  return fits ? p.module.constants.aggregate(type, elements) : p.module.constants.poison(UNKNOWN);
}

function hasShape(p: Parser, start: number, type: Type, count: number, isPacked: boolean): boolean {
  if (type.members === null) {
    if (count > 0) p.globals.earlyConstants.push({ type, span: p.span(start, p.previousEnd) });
    return true;
  }
  const wanted = type.kind === "struct" ? type.members.length : type.length;
  if (count !== wanted) {
    p.reportType(start, `this constant has ${plural(count, "element")}, but ${clip(String(type))} has ${wanted}`);
  } else if (type.kind === "struct" && isPacked !== type.isPacked) {
    p.reportType(start, `this constant is ${isPacked ? "" : "not "}packed, unlike ${clip(String(type))}`);
  }
  return count === wanted;
}

function hasKind(p: Parser, start: number, type: Type, kind: TypeKind, help?: string): boolean {
  if (type.kind !== kind && type !== UNKNOWN) {
    const article = kind === "integer" || kind === "array" ? "an" : "a";
    reportMisfit(p, start, `is ${article} ${kind} constant`, type, help);
  }
  return type.kind === kind;
}

/** Whether the constant just read, of type `actual`, may stand where `wanted` is needed. */
export function hasType(p: Parser, start: number, actual: Type, wanted: Type, help?: string): boolean {
  if (typesAgree(actual, wanted)) return true;
  if (!p.module.isInDoubt(actual)) reportMisfit(p, start, `has type ${clip(String(actual))}`, wanted, help);
  return false;
}

function reportMisfit(p: Parser, start: number, what: string, wanted: Type, help?: string): void {
  if (p.module.isInDoubt(wanted)) return;
  const text = clip(onOneLine(p.source.text(start, Math.min(p.previousEnd, start + 200))));
  p.reportType(start, `${text} ${what}, but is used as ${clip(String(wanted))}`, { help });
}
