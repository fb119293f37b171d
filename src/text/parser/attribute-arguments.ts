// What stands in the brackets of an attribute.
import type { AttributeKind } from "../../ir/attribute-names";
import type { Attribute } from "../../ir/attributes";
import { quote } from "../../ir/name";
import { type Releases, since } from "../../source/releases";
import { wordsOf } from "../../source/wording";
import { reportWord } from "../advice/unknown-words";
import { integerValue } from "../lexer/numbers";
import { Token } from "../lexer/token";
import { verbatim } from "../lexer/verbatim";
import type { Parser } from "./parser";
import { parseType } from "./types";

/** The words that each attribute takes; a label has its colon. */
const TERMS: Readonly<Record<string, readonly string[] | undefined>> = {
  memory: wordsOf("none read write readwrite argmem: inaccessiblemem: errnomem: target_mem0: target_mem1: target_mem:"),
  captures: wordsOf("none address address_is_null provenance read_provenance ret:"),
  nofpclass: wordsOf("all nan snan qnan inf ninf pinf norm nnorm pnorm sub nsub psub zero nzero pzero"),
  uwtable: ["sync", "async"],
  denormal_fpenv: wordsOf("ieee preservesign positivezero dynamic float:"),
};
const TERM_RELEASES: ReadonlyMap<string, Releases> = new Map([
  ["errnomem:", since(21)],
  ["target_mem0:", since(22)],
  ["target_mem1:", since(22)],
  ["target_mem:", since(23)],
]);
/** The attributes that may do without their brackets, and the releases that take them with. */
const OPTIONAL: Readonly<Record<string, Releases | undefined>> = { uwtable: since(15), dead_on_return: since(23) };
const EXAMPLES = { integer: "8", type: "i32", range: "i32 0, 10", terms: "…" };

/** Reads the attribute from `start` to `end`, whose brackets are known to balance. `kind` is null for a string or an unknown word. */
export function decodeAttribute(p: Parser, kind: AttributeKind | null, start: number, end: number): Attribute {
  p.seek(start);
  const name = p.token === Token.String ? quote(p.string()) : p.text();
  const attribute = { name, integer: null, type: null, terms: [], text: verbatim(p.source, start, end) };
  p.next();
  const optional = OPTIONAL[name];
  if (p.start >= end) {
    if (kind === null || kind.shape === "none" || optional !== undefined) return attribute;
    p.report({
      rule: "invalid-attribute",
      check: "missing-attribute-argument",
      message: `'${name}' needs an argument`,
      span: p.span(start, end),
      help: `write it as in ${name}(${EXAMPLES[kind.shape]})`,
    });
    return attribute;
  }
  if (optional !== undefined) p.restrict(optional, start, `'${name}' with an argument`, end);
  if (kind?.shape === "none") p.reject(p.start, `'${name}' takes no argument`);
  const isBracketed = p.accept(Token.OpenParen);
  p.accept(Token.Equals);
  if (kind === null) return { ...attribute, terms: readLoosely(p, end) };
  const contents = readArguments(p, name, kind);
  if (isBracketed) p.expect(Token.CloseParen);
  return { ...attribute, ...contents };
}

function readArguments(p: Parser, name: string, { shape }: AttributeKind): Partial<Attribute> {
  if (shape === "integer") {
    const digits = readInteger(p, false);
    return { integer: Number(digits), text: name === "align" ? `align ${digits}` : `${name}(${digits})` };
  }
  if (shape === "type") return { type: parseType(p) };
  if (shape === "range") return { type: parseType(p), terms: readPair(p, true) };
  if (name === "allockind") return { terms: [p.expectString("a list of kinds, in quotes")] };
  if (name === "denormal_fpenv") return { terms: readDenormalModes(p) };
  const terms: string[] = [];
  do {
    if (name === "initializes") {
      p.expect(Token.OpenParen);
      terms.push(...readPair(p, true));
      p.expect(Token.CloseParen);
    } else if (TERMS[name] === undefined || (name === "nofpclass" && p.token === Token.Integer))
      terms.push(readInteger(p, false));
    else {
      do terms.push(readTerm(p, name));
      while (terms[terms.length - 1].endsWith(":") || (name === "nofpclass" && p.token === Token.Word));
    }
  } while (name !== "nofpclass" && name !== "uwtable" && p.accept(Token.Comma));
  return { terms };
}

/** modes | 'float:' modes | modes ',' 'float:' modes, where modes is mode ('|' mode)? */
function readDenormalModes(p: Parser): string[] {
  const terms: string[] = [];
  do {
    if (terms.length > 0 && p.text().replace(":", "") !== "float") p.fail("'float:'");
    do terms.push(readTerm(p, "denormal_fpenv"));
    while (terms.at(-1) === "float:");
    if (p.accept(Token.Bar)) terms.push(readTerm(p, "denormal_fpenv"));
  } while (!terms.includes("float:") && p.accept(Token.Comma));
  return terms;
}

function readTerm(p: Parser, name: string): string {
  const known = TERMS[name] ?? [];
  // A space may come before the colon of a label.
  const isSpaced = p.token === Token.Word && p.peek() === Token.Colon;
  const term = p.text() + (isSpaced ? ":" : "");
  if (p.token !== Token.Word && p.token !== Token.Label) p.fail(`a word such as '${known[0]}'`);
  if (!known.includes(term)) reportWord(p, `a word of ${name}(…)`, known);
  const acceptedBy = TERM_RELEASES.get(term);
  if (acceptedBy !== undefined) p.restrict(acceptedBy, p.start, `'${term}'`, p.end);
  p.next();
  if (isSpaced) p.next();
  return term;
}

function readPair(p: Parser, isSigned: boolean): string[] {
  const first = readInteger(p, isSigned);
  p.expect(Token.Comma);
  return [first, readInteger(p, isSigned)];
}

function readInteger(p: Parser, isSigned: boolean): string {
  const value = p.token === Token.Integer || p.token === Token.WideInteger ? integerValue(p.text()) : null;
  if (value === null || (value < 0n && !isSigned)) p.fail("a number");
  p.next();
  return String(value);
}

/** The words, numbers and strings up to `end`. */
function readLoosely(p: Parser, end: number): string[] {
  const terms: string[] = [];
  for (; p.start < end; p.next()) {
    if (p.token === Token.String) terms.push(p.string());
    else if (p.token < Token.Bang) terms.push(p.text());
  }
  return terms;
}
