import { TARGET_PARAMETERS, traitsOf } from "../../ir/target-types";
import { AMX, I64, POINTER, type Type, UNKNOWN, VOID } from "../../ir/type";
import { writable } from "../../ir/writable";
import { ALL_RELEASES, otherThan, type Releases, since } from "../../source/releases";
import { byteString } from "../../source/source";
import { clip } from "../../source/wording";
import { Expected } from "../advice/broken-lines";
import type { Lexer } from "../lexer/lexer";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { parseAddressSpace, parsePointerIn } from "./modifiers";
import type { Parser } from "./parser";

const MAX_INTEGER_BITS = 1 << 23;

export function atType(p: Lexer): boolean {
  const { token } = p;
  if (token === Token.Word) return p.word.role === Role.Type;
  return token === Token.Local || token === Token.OpenBracket || token === Token.OpenBrace || token === Token.Less;
}

/** type: base ('*' | 'addrspace(N)' '*' | '(' parameters ')')* */
export function parseType(p: Parser): Type {
  let type = p.word.type;
  if (type === null) {
    type = parseBaseType(p);
  } else {
    p.next();
    if (type === POINTER) return parsePointerSuffix(p);
  }
  const { token } = p;
  return token === Token.Star || token === Token.OpenParen || p.word.text === "addrspace"
    ? parseSuffixes(p, type)
    : type;
}

/** A type that a value can have. */
export function parseValueType(p: Parser): Type {
  const { start } = p;
  const type = parseType(p);
  if (type === VOID) p.reject(start, "a value cannot have type void");
  if (type.kind !== "function") return type;
  reportType(
    p,
    start,
    `${clip(String(type))} is the type of a function, which no value has`,
    "a function is passed as a ptr",
  );
  return UNKNOWN;
}

/** A type inside another. `what` is where it stands, as in "the element of an array". */
function parseMember(p: Parser, what: string, fits: (type: Type) => boolean): Type {
  const { start } = p;
  const type = parseValueType(p);
  if (fits(type) || type === UNKNOWN) return type;
  reportType(p, start, `${clip(String(type))} cannot be ${what}`);
  return UNKNOWN;
}

function isStorable({ kind }: Type): boolean {
  return kind !== "label" && kind !== "metadata" && kind !== "token";
}

function isLane(type: Type): boolean {
  return (
    type.kind === "integer" ||
    type.kind === "float" ||
    type.kind === "pointer" ||
    (type.kind === "target" && type !== AMX)
  );
}

function reportType(p: Parser, start: number, message: string, help?: string, acceptedBy?: Releases): void {
  p.report({
    rule: "invalid-type",
    check: "type-place",
    message,
    span: p.span(start, p.previousEnd),
    acceptedBy,
    ...(help !== undefined && { help }),
  });
}

/** The result of a function, which was written from `start`. */
export function checkResult(p: Parser, result: Type, start: number): Type {
  if (result.kind !== "function" && result.kind !== "label" && result.kind !== "metadata") return result;
  reportType(p, start, `a function cannot return ${clip(String(result))}`);
  return UNKNOWN;
}

function parsePointerSuffix(p: Parser): Type {
  const type = p.word.text === "addrspace" ? parsePointerIn(p, 0) : POINTER;
  if (p.token === Token.Star) p.reject(p.start, "'ptr*' is not a type", "a pointer to a pointer is also 'ptr'");
  return p.token === Token.OpenParen ? parseSuffixes(p, type) : type;
}

function parseSuffixes(p: Parser, base: Type): Type {
  const { depth } = p;
  let type = base;
  for (;;) {
    if (p.token === Token.OpenParen) {
      p.enterNesting();
      type = parseFunctionType(p, type);
    } else if (p.token === Token.Star || p.word.text === "addrspace") {
      const space = p.token === Token.Star ? 0 : parseAddressSpace(p);
      if (type === VOID) p.reject(p.start, "'void*' is not a type", "write 'ptr', or 'i8*' before LLVM 15");
      if (!isStorable(type)) p.reject(p.start, `'${type}*' is not a type`);
      p.expect(Token.Star);
      writable(p.module).hasTypedPointers = true;
      type = p.module.types.pointer(space);
    } else {
      p.depth = depth;
      return type;
    }
  }
}

function parseFunctionType(p: Parser, result: Type): Type {
  const members = [checkResult(p, result, p.previousEnd - 1)];
  let isVariadic = false;
  p.next();
  if (p.token !== Token.CloseParen) {
    do {
      isVariadic = p.accept(Token.Ellipsis);
      if (!isVariadic) members.push(parseValueType(p));
    } while (!isVariadic && p.accept(Token.Comma));
  }
  p.expect(Token.CloseParen);
  return p.module.types.function(members, isVariadic);
}

function parseBaseType(p: Parser): Type {
  if (p.token === Token.Local) {
    const type = p.globals.useType(p.name, p.start, p.end);
    p.next();
    return type;
  }
  if (!atType(p)) p.fail(Expected.type);
  if (p.token === Token.Word && p.word.text !== "target") return parseSizedType(p);
  p.enterNesting();
  const type = parseNestedType(p);
  p.depth--;
  return type;
}

function parseSizedType(p: Parser): Type {
  const { types } = p.module;
  const text = p.text();
  const bits = p.number;
  if (text !== "x86_mmx" && (bits < 1 || bits > MAX_INTEGER_BITS)) {
    p.reject(p.start, `an integer type has from 1 to ${MAX_INTEGER_BITS} bits`);
  }
  if (text.startsWith("b")) p.restrict(since(23), p.start, "a byte type", p.end);
  p.next();
  // The releases that have dropped x86_mmx read it as this vector.
  if (text === "x86_mmx") return types.vector(1, I64, false);
  return text.startsWith("i") ? types.integer(bits) : types.spelled("integer", text, { bits, isByte: true });
}

function parseNestedType(p: Parser): Type {
  const { types } = p.module;
  if (p.token === Token.Word) return parseTargetType(p);
  if (p.token === Token.OpenBrace) return types.struct(parseFields(p), false);
  const isArray = p.token === Token.OpenBracket;
  p.next();
  if (!isArray && p.at(Token.OpenBrace)) {
    const type = types.struct(parseFields(p), true);
    p.expect(Token.Greater);
    return type;
  }
  const isScalable = !isArray && p.acceptWord("vscale");
  if (isScalable) p.expectWord("x");
  const { start } = p;
  const length = p.expectNumber("the number of elements");
  if (!isArray && (length === 0 || length >= 2 ** 32)) reportType(p, start, `a vector cannot have ${length} elements`);
  p.expectWord("x");
  const element = isArray
    ? parseMember(p, "the element of an array", (type) => isStorable(type) && type !== AMX)
    : parseMember(p, "the element of a vector", isLane);
  const { lane } = traitsOf(isArray ? null : element, p.module);
  if (lane !== ALL_RELEASES)
    reportType(p, start, `${clip(String(element))} cannot be the element of a vector`, undefined, lane);
  if (isArray && element.isScalable) p.restrict(since(18), start, "an array of scalable vectors");
  p.expect(isArray ? Token.CloseBracket : Token.Greater);
  if (element === UNKNOWN) return UNKNOWN;
  return isArray ? types.array(length, element) : types.vector(length, element, isScalable);
}

/** '{' (type (',' type)*)? '}' */
export function parseFields(p: Parser): Type[] {
  const fields: Type[] = [];
  p.expect(Token.OpenBrace);
  if (p.token !== Token.CloseBrace) {
    do fields.push(parseMember(p, "a field of a struct", isStorable));
    while (p.accept(Token.Comma));
  }
  p.expect(Token.CloseBrace, "',' or '}'");
  return fields;
}

/** 'target' '(' string (',' (type | number))* ')' */
function parseTargetType(p: Parser): Type {
  const { start } = p;
  p.restrict(since(16), start, "a target's type", p.end);
  p.next();
  p.expect(Token.OpenParen);
  const parts = [byteString(p.bytes, p.start, p.end)];
  const name = p.expectString("the name of the type, in quotes");
  let shape = "";
  while (p.accept(Token.Comma)) {
    const isType = atType(p) && !shape.endsWith("n");
    if (!isType && (p.token === Token.WideInteger || p.number >= 2 ** 32)) p.fail("a number of 32 bits");
    parts.push(String(isType ? parseType(p) : p.expectNumber(shape.endsWith("n") ? "a number" : "a type or a number")));
    shape += isType ? "t" : "n";
  }
  p.expect(Token.CloseParen);
  const [shapes = [shape], need, insisting = 0] = TARGET_PARAMETERS.get(name) ?? [];
  if (!shapes.includes(shape))
    reportType(p, start, `the type "${name}" takes ${need}`, undefined, otherThan(insisting));
  return p.module.types.spelled("target", `target(${parts.join(", ")})`);
}
