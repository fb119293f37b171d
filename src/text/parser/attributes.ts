import { type Attribute, type AttributeSet, NO_ATTRIBUTES } from "../../ir/attributes";
import { hashBytes, quote } from "../../ir/name";
import type { Type } from "../../ir/type";
import { Token } from "../lexer/token";
import { verbatim } from "../lexer/verbatim";
import { Role, type Word } from "../lexer/words";
import { skipGroup } from "./modifiers";
import type { Parser } from "./parser";
import { parseType } from "./types";

/** (attribute | '#N')*. A word that this release does not know is kept as an attribute. */
export function parseAttributes(p: Parser): AttributeSet {
  let set = NO_ATTRIBUTES;
  while (atAttribute(p)) set = p.module.attributes.extend(set, parseAttribute(p));
  return set;
}

/** The same where no mark ends them, so that an unknown word that starts a line is taken for a slip in the next statement. */
export function parseTrailingAttributes(p: Parser, earlier = NO_ATTRIBUTES): AttributeSet {
  let set = earlier;
  while (atAttribute(p) && (p.token !== Token.Word || p.word.attribute !== null || !p.startsLine())) {
    set = p.module.attributes.extend(set, parseAttribute(p));
  }
  return set;
}

/** 'attributes' '#N' '=' '{' attribute* '}' */
export function parseAttributeGroup(p: Parser): void {
  p.next();
  const { number } = p;
  p.expect(Token.AttributeGroup, "a group number such as #0");
  p.expect(Token.Equals);
  p.expect(Token.OpenBrace);
  let set = NO_ATTRIBUTES;
  while (atAttribute(p)) {
    if (p.token === Token.AttributeGroup) p.reject(p.start, "an attribute group cannot refer to another");
    set = p.module.attributes.extend(set, parseAttribute(p));
  }
  p.expect(Token.CloseBrace, "an attribute or '}'");
  p.module.attributes.groups.set(number, set);
}

function atAttribute(p: Parser): boolean {
  return p.word.role === Role.Modifier || p.token === Token.String || p.token === Token.AttributeGroup;
}

/** word | word group | 'align' number | word '=' number | string ('=' string)? | '#N' */
function parseAttribute(p: Parser): Attribute | number {
  const { token, word, start, number } = p;
  if (token === Token.Word) p.skippedStart = start;
  p.next();
  if (token === Token.AttributeGroup) return number;
  if (token === Token.String) {
    if (p.accept(Token.Equals)) p.expect(Token.String, "the attribute's value, in quotes");
  } else if (p.token === Token.OpenParen) skipGroup(p);
  else if (word.shape === "integer" && (p.accept(Token.Equals) || word.text === "align")) p.expectNumber("a number");
  else if (word.attribute !== null) return word.attribute;
  // A module repeats a few attributes very often, so each text is decoded once.
  const end = p.previousEnd;
  const text = p.names.intern(p.bytes, start, end, hashBytes(p.bytes, start, end));
  let attribute = p.attributes.get(text);
  if (attribute === undefined) {
    attribute = decode(p, word, start, end);
    p.attributes.set(text, attribute);
    p.seek(end);
  }
  return attribute;
}

function decode(p: Parser, word: Word, start: number, end: number): Attribute {
  p.seek(start);
  const name = p.token === Token.String ? quote(p.string()) : p.text();
  p.next();
  const hasArguments = p.start < end;
  if (hasArguments && p.token !== Token.Integer && p.token !== Token.WideInteger) p.next();
  if (hasArguments && word.shape === "integer") {
    const integer = p.expectNumber("a number");
    return {
      name,
      integer,
      type: null,
      terms: [],
      text: name === "align" ? `align ${integer}` : `${name}(${integer})`,
    };
  }
  const type: Type | null = hasArguments && (word.shape === "type" || word.shape === "range") ? parseType(p) : null;
  const terms: string[] = [];
  for (; p.start < end; p.next()) {
    if (p.token === Token.String) terms.push(p.string());
    else if (p.token < Token.Bang) terms.push(p.text());
  }
  return { name, integer: null, type, terms, text: verbatim(p.source, start, end) };
}
