// The fields of a specialized node, read token by token. `plain-nodes.ts` is the quick way for those with no fault.
import { FLAGS, SUBPROGRAM_FLAGS } from "../../ir/debug-words";
import { FIELD_TYPES, type Field, Kind, type NodeKind } from "../../ir/node-kinds";
import { LARGE, type Link, NULL, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";
import { type Releases, since, until } from "../../source/releases";
import { clip, listOf } from "../../source/wording";
import { Byte } from "../lexer/lexer";
import { integerValue } from "../lexer/numbers";
import { Token } from "../lexer/token";
import type { OpenNode } from "./metadata-items";
import { addNode, admit, parseWord, reportInvalid, reportUnknown } from "./metadata-words";
import type { Parser } from "./parser";
import { atType } from "./types";

const [DEFINITION_FLAG] = SUBPROGRAM_FLAGS.valuesOf("Definition");

export function atInteger(p: Parser): boolean {
  return p.at(Token.Integer) || p.at(Token.WideInteger);
}

export function parseInteger(p: Parser): bigint {
  const integer = integerValue(p.text());
  p.next();
  return integer;
}

function atMetadata(p: Parser): boolean {
  return p.at(Token.MetadataId) || p.at(Token.MetadataName) || p.at(Token.Bang) || p.word.text === "null" || atType(p);
}

export class OpenFields implements OpenNode {
  private readonly slots: number[];
  private seenBits = 0;
  private field: Field | null = null;
  private isBroken = false;

  constructor(
    private readonly kind: NodeKind,
    private readonly start: number,
    private readonly skipRest: () => void,
  ) {
    this.slots = new Array(kind.slotCount).fill(0);
  }

  get wantsList(): boolean {
    return this.field?.type === FIELD_TYPES.list;
  }

  advance(p: Parser): boolean {
    while (!p.accept(Token.CloseParen)) {
      if (this.field !== null) p.expect(Token.Comma, "',' or ')'");
      const field = this.parseLabel(p);
      this.field = field;
      if (field !== null && this.atItem(p, field)) return true;
      const value = field === null ? null : this.parseValue(p, field);
      if (value === null) {
        // One slip gives one error.
        this.isBroken = true;
        this.skipRest();
        break;
      }
      this.take(value);
    }
    return false;
  }

  take(item: Link): void {
    if (this.field?.isKept) this.slots[this.field.slot] = item;
  }

  finish(p: Parser): Link {
    const { kind, start, slots } = this;
    if (this.isBroken) return UNKNOWN_NODE;
    const [message, acceptedBy] = this.flaw(p) ?? [];
    if (message !== undefined) {
      p.report({
        rule: "invalid-metadata",
        check: "node-fields",
        message,
        span: p.span(start, start + kind.name.length + 1),
        acceptedBy,
      });
      if (acceptedBy === undefined) return UNKNOWN_NODE;
    }
    // Before `spFlags`, a subprogram was a definition unless it said otherwise.
    if (kind === Kind.DISubprogram && !this.has("spFlags") && this.number("isDefinition") !== 0)
      slots[kind.slotOf("spFlags")] = DEFINITION_FLAG;
    return addNode(p, kind, start, slots);
  }

  private has(name: string): boolean {
    return (this.seenBits & (this.kind.field(name)?.bit ?? 0)) !== 0;
  }

  private number(name: string): number {
    return this.slots[this.kind.slotOf(name)] - 1;
  }

  /** What is wrong with the fields as a whole, and the releases that do not mind. */
  private flaw(p: Parser): [string, Releases?] | null {
    const { kind } = this;
    const missing = kind.fields.filter(({ isRequired, bit }) => isRequired && (this.seenBits & bit) === 0);
    if (missing.length > 0) return [`this !${kind.name} lacks ${listOf(missing.map(({ name }) => `'${name}:'`))}`];
    if (kind === Kind.DIFile && this.has("checksumkind") !== this.has("checksum"))
      return ["a !DIFile needs both 'checksumkind:' and 'checksum:', or neither"];
    if (kind === Kind.DIEnumerator && this.number("isUnsigned") === 1 && this.number("value") < 0)
      return ["this !DIEnumerator is unsigned, but its value is negative"];
    if (kind === Kind.DIGlobalVariable && !this.has("name")) return ["this !DIGlobalVariable lacks 'name:'", since(15)];
    if (kind === Kind.DIGlobalVariable && p.bytes[this.slots[kind.slotOf("name")] + 1] === Byte.Quote)
      return ["the name of a !DIGlobalVariable cannot be empty"];
    if (kind === Kind.DISubprogram && this.slots[kind.slotOf("type")] === NULL)
      return ["since LLVM 23, a !DISubprogram needs a 'type:'", until(22)];
    if (kind !== Kind.DICompileUnit) return null;
    if (this.has("language") === this.has("sourceLanguageName"))
      return ["a !DICompileUnit needs either 'language:' or 'sourceLanguageName:', and not both"];
    if (this.has("sourceLanguageVersion") && !this.has("sourceLanguageName"))
      return ["'sourceLanguageVersion:' goes only with 'sourceLanguageName:'"];
    return null;
  }

  private parseLabel(p: Parser): Field | null {
    const { kind } = this;
    if (!p.at(Token.Label))
      p.fail(`a field of !${kind.name}, as in '${(kind.fields[0] ?? Kind.DILocation.fields[0]).name}:'`);
    const field = kind.field(p.name.raw);
    if (field === undefined) {
      reportUnknown(
        p,
        `a field of !${kind.name}`,
        kind.fields.map(({ name }) => name),
      );
      return null;
    }
    if ((this.seenBits & field.bit) !== 0) {
      reportInvalid(p, p.start, `this !${kind.name} has '${field.name}:' twice`, "remove one of them");
      return null;
    }
    admit(p, field.releases, `the field '${field.name}:' of !${kind.name}`);
    this.seenBits |= field.bit;
    p.next();
    return field;
  }

  private atItem(p: Parser, { type, name }: Field): boolean {
    if (type === FIELD_TYPES.list) return p.at(Token.OpenBrace);
    const refusesNull = type === FIELD_TYPES.node || type === FIELD_TYPES.count;
    if (!type.takesMetadata || !atMetadata(p) || (refusesNull && p.word.text === "null")) return false;
    if (type === FIELD_TYPES.size) admit(p, since(21), `metadata in '${name}:'`);
    return true;
  }

  /** Reads a string, a number or words, and gives what the node keeps of it. Null after a fault. */
  private parseValue(p: Parser, field: Field): number | null {
    const { type } = field;
    const { vocabulary } = type;
    const { start } = p;
    if (type === FIELD_TYPES.string && p.accept(Token.String)) return start;
    if (vocabulary !== FLAGS && vocabulary !== SUBPROGRAM_FLAGS) {
      const value = this.parseTerm(p, field);
      if (value === null) return null;
      // A negative number is held as one below -1, which means left out.
      return type.takesMetadata ? VALUE : value < 0 ? -LARGE : Math.min(value + 1, LARGE);
    }
    let bits = 0;
    do {
      const value = this.parseTerm(p, field);
      if (value === null) return null;
      bits |= value;
    } while (p.accept(Token.Bar));
    return bits;
  }

  private parseTerm(p: Parser, { type, name }: Field): number | null {
    const { start } = p;
    const { vocabulary, min, max, noun } = type;
    const isWord = p.at(Token.Word) && p.word.text !== "null" && vocabulary !== null;
    if (isWord && (vocabulary.max >= 0 || vocabulary.prefix !== "" || vocabulary.words.has(p.text())))
      return parseWord(p, vocabulary);
    if (atInteger(p) && min <= max) {
      const integer = parseInteger(p);
      if (integer >= min && integer <= max) return Number(integer);
      reportInvalid(p, start, `'${name}:' takes a number from ${min} to ${max}, not ${clip(String(integer))}`);
      return null;
    }
    if (p.token === Token.End || (p.token >= Token.BadReference && p.token !== Token.Bang) || p.at(Token.Label))
      p.fail(`${noun} after '${name}:'`);
    const text = p.source.text(start, p.end);
    let help: string | undefined;
    if (vocabulary !== null && vocabulary.max !== -1) help = `write a word such as ${[...vocabulary.words.keys()][0]}`;
    else if (type.takesMetadata && p.at(Token.Integer)) help = `a node is written !${text}`;
    else if (type === FIELD_TYPES.string && p.at(Token.Bang)) help = "a string in a field has no '!'";
    reportInvalid(p, start, `'${name}:' of !${this.kind.name} takes ${noun}, not '${clip(text)}'`, help);
    return null;
  }
}
