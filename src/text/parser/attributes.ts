import { ATTRIBUTE_KINDS, type AttributeKind, Site } from "../../ir/attribute-names";
import { type Attribute, type AttributeSet, NO_ATTRIBUTES } from "../../ir/attributes";
import { CALLING_CONVENTIONS } from "../../ir/conventions";
import { LINKAGES } from "../../ir/keywords";
import { hashBytes } from "../../ir/name";
import { listOf } from "../../source/wording";
import { reportWord } from "../advice/unknown-words";
import { Token } from "../lexer/token";
import { OTHER_WORD, Role } from "../lexer/words";
import { decodeAttribute } from "./attribute-arguments";
import { skipGroup } from "./modifiers";
import type { Parser } from "./parser";

const SITE_NAMES = new Map([
  [Site.Function, "a function"],
  [Site.Parameter, "a parameter"],
  [Site.Result, "a result"],
]);

/** attribute*, of a parameter or a result. */
export function parseAttributes(p: Parser, site: Site): AttributeSet {
  let set = NO_ATTRIBUTES;
  while (p.word.role === Role.Modifier || p.token === Token.String) set = addAttribute(p, set, site, false);
  return set;
}

/** (attribute | '#N')*. No mark ends them, so an unknown word that starts a line is taken for a slip in the next statement. */
export function parseFunctionAttributes(p: Parser): AttributeSet {
  let set = NO_ATTRIBUTES;
  for (;;) {
    const { token, word } = p;
    if (token === Token.AttributeGroup) {
      const { attributes } = p.module;
      if (!attributes.groups.has(p.number) && !attributes.forwardUses.has(p.number))
        attributes.forwardUses.set(p.number, p.span(p.start, p.end));
      set = attributes.extend(set, p.number);
      p.next();
    } else if (
      token === Token.String ||
      (word.role === Role.Modifier && (word.attribute !== null || !p.startsLine()))
    ) {
      set = addAttribute(p, set, Site.Function, false);
    } else return set;
  }
}

/** 'attributes' '#N' '=' '{' attribute+ '}' */
export function parseAttributeGroup(p: Parser): void {
  p.next();
  const { number } = p;
  p.expect(Token.AttributeGroup, "a group number such as #0");
  p.expect(Token.Equals);
  p.expect(Token.OpenBrace);
  if (p.token === Token.CloseBrace && !p.module.dialect.isPrinted && !p.module.attributes.groups.has(number))
    p.reject(p.start, "an attribute group cannot be empty");
  let set = NO_ATTRIBUTES;
  while (p.word.role === Role.Modifier || p.token === Token.String) set = addAttribute(p, set, Site.Function, true);
  p.expect(Token.CloseBrace, "an attribute or '}'");
  p.module.attributes.groups.set(number, set);
}

/** word | word group | 'align' number | word '=' number | string ('=' string)?. One that cannot stand here is left out. */
function addAttribute(p: Parser, set: AttributeSet, site: Site, isInGroup: boolean): AttributeSet {
  const { token, word, start } = p;
  const { attributeKind: kind } = word;
  const fits = token === Token.String || (kind !== null && (kind.sites & site) !== 0) || reportMisfit(p, site);
  if (token === Token.Word) p.skippedStart = start;
  p.next();
  let attribute = word.attribute;
  if (token === Token.String) {
    if (p.accept(Token.Equals)) p.expect(Token.String, "the attribute's value, in quotes");
  } else if (isInGroup && kind?.shape === "integer" && fits) {
    p.expect(Token.Equals);
    p.expectNumber("a number");
  } else if (p.token === Token.OpenParen) {
    skipGroup(p);
    attribute = null;
  } else if (word.text === "align" || word.text === "cc" || (kind === null && isInGroup && p.accept(Token.Equals)))
    p.expectNumber("a number");
  if (!fits) return set;
  return p.module.attributes.extend(
    set,
    attribute !== null && kind?.shape === "none" ? attribute : internAttribute(p, kind, start),
  );
}

/** A module repeats a few attributes very often, so each spelling is decoded once. */
function internAttribute(p: Parser, kind: AttributeKind | null, start: number): Attribute {
  const end = p.previousEnd;
  const text = p.names.intern(p.bytes, start, end, hashBytes(p.bytes, start, end));
  let attribute = p.attributes.get(text);
  if (attribute === undefined) {
    attribute = decodeAttribute(p, kind, start, end);
    p.attributes.set(text, attribute);
    p.seek(end);
  }
  return attribute;
}

/** Returns whether the word is kept as an attribute all the same. */
function reportMisfit(p: Parser, site: Site): boolean {
  const { word, start, end } = p;
  const here = SITE_NAMES.get(site);
  const sites = word.attributeKind?.sites;
  if (sites === undefined) {
    const names = [...ATTRIBUTE_KINDS].flatMap(([name, kind]) => ((kind.sites & site) === 0 ? [] : [name]));
    if (site === Site.Result) names.push(...LINKAGES, ...CALLING_CONVENTIONS, "dso_local");
    const isEarly = site === Site.Result && (word.list !== null || word.text === "dso_local");
    reportWord(
      p,
      word === OTHER_WORD
        ? `an attribute of ${here}`
        : isEarly
          ? "in its place; the order is linkage, dso_local, visibility, calling convention, attributes"
          : "an attribute, and cannot stand here",
      word === OTHER_WORD ? names : [],
    );
    return p.module.dialect.allowsUnknown;
  }
  const homes = [...SITE_NAMES].flatMap(([bit, name]) => ((sites & bit) === 0 ? [] : [name]));
  const help =
    site === Site.Result && sites === Site.Function
      ? "write it after the closing bracket"
      : `it is for ${listOf(homes)}`;
  p.report({
    rule: "invalid-attribute",
    check: "attribute-place",
    message: `'${word.text}' is not an attribute of ${here}`,
    span: p.span(start, end),
    help,
  });
  return false;
}
