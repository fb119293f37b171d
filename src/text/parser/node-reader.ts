import type { Metadata } from "../../ir/metadata";
import { MetadataNode, type MetadataOperand, type MetadataReader, type NodeContents } from "../../ir/metadata-nodes";
import type { Module } from "../../ir/module";
import type { Mention } from "../../ir/use";
import { firstAtOrAfter, type Span } from "../../source/source";
import { Lexer } from "../lexer/lexer";
import { depthChange, Token } from "../lexer/token";
import { parseConstant } from "./constants";
import type { MetadataIds } from "./metadata-ids";
import { Parser } from "./parser";
import { atType, parseType } from "./types";

/** A later item is placed at its node, so that many faults in one long list do not take quadratic time. */
const MAX_SOUGHT_ITEM = 256;

/** Reads again, on demand, metadata whose grammar the parser has checked. */
export class NodeReader implements MetadataReader {
  private mentions: readonly Mention[] = [];
  private mentioningCount = 0;
  /** Shared, so no read may start inside another. */
  private parser: Parser | null = null;

  constructor(
    private readonly module: Module,
    private readonly ids: MetadataIds,
  ) {}

  definitionOf(id: number): Span | null {
    const start = this.ids.offsetOf(id);
    if (start < 0 || this.ids.unreadable.has(id)) return null;
    const { source } = this.module;
    const lexer = new Lexer(source, this.module.names, source.bytes.length);
    for (lexer.seek(start); lexer.token !== Token.Equals; ) lexer.next();
    lexer.next();
    return source.span(lexer.start, lexer.start);
  }

  readNode(text: Span): NodeContents {
    const p = this.parserAt(text);
    const isDistinct = p.acceptWord("distinct");
    const kind = p.token === Token.MetadataName ? p.metadataName().raw : "tuple";
    p.next();
    return { kind, isDistinct, ...this.readItems(p, this.mentionsInNodes(text)) };
  }

  readOperands(metadata: Metadata): MetadataOperand[] {
    const p = this.parserAt(metadata.span);
    const mentions = metadata.operands as readonly Mention[];
    return p.accept(Token.Record) ? this.readItems(p, mentions).operands : [this.readItem(p, mentions)];
  }

  placeIn(text: Span, part?: string | number): Span {
    const p = this.parserAt(text);
    const head = p.span(p.start, p.at(Token.Bang) ? p.end + 1 : p.end);
    p.next();
    for (let index = 0; part !== undefined && index < MAX_SOUGHT_ITEM && (index === 0 || p.at(Token.Comma)); index++) {
      p.next();
      const label = p.at(Token.Label) ? p.name.raw : null;
      if (label !== null) p.next();
      const { start } = p;
      skipItem(p);
      if ((label ?? index) === part && p.previousEnd > start) return p.span(start, p.previousEnd);
    }
    return head;
  }

  private parserAt({ source, start }: Span): Parser {
    if (this.parser?.source !== source) this.parser = new Parser(this.module, source, source.bytes.length);
    this.parser.seek(start);
    return this.parser;
  }

  /** In order of place. */
  private mentionsInNodes({ source }: Span): readonly Mention[] {
    const { mentioning } = this.module.metadata;
    if (source !== this.module.source) return [];
    if (mentioning.length !== this.mentioningCount) {
      const written = mentioning.filter((node) => node.source === source);
      this.mentions = written
        .flatMap(({ operands }) => operands as Mention[])
        .sort((first, second) => first.start - second.start);
      this.mentioningCount = mentioning.length;
    }
    return this.mentions;
  }

  /** At an opening bracket: (label? item),* */
  private readItems(
    p: Parser,
    mentions: readonly Mention[],
  ): { operands: MetadataOperand[]; fields: Map<string, MetadataOperand> } {
    const operands: MetadataOperand[] = [];
    const fields = new Map<string, MetadataOperand>();
    p.next();
    if (!endsItem(p)) {
      do {
        const label = p.token === Token.Label ? p.name.raw : null;
        if (label !== null) p.next();
        const item = this.readItem(p, mentions, label !== null);
        if (label === null) operands.push(item);
        else fields.set(label, item);
      } while (p.accept(Token.Comma));
    }
    return { operands, fields };
  }

  private readItem(p: Parser, mentions: readonly Mention[], isField = false): MetadataOperand {
    const { start, token } = p;
    if (p.acceptWord("null")) return { kind: "null" };
    if (token === Token.Bang && p.peek() !== Token.OpenBrace) p.next();
    if (p.token === Token.String) return { kind: "string", text: p.expectString("a string") };
    if (token === Token.MetadataId || (token === Token.Bang && p.token === Token.Integer)) {
      const node = this.module.metadata.node(p.number);
      p.next();
      return { kind: "node", node };
    }
    if (token === Token.Bang || token === Token.MetadataName) {
      skipItem(p);
      return { kind: "node", node: new MetadataNode(this, null, p.span(start, p.previousEnd)) };
    }
    // In a field, a brace opens a list; anywhere else, a struct type.
    return atType(p) && !(isField && token === Token.OpenBrace)
      ? this.readValue(p, mentions)
      : { kind: "terms", terms: skipItem(p) };
  }

  /** A value with a use-list is taken from the graph, where edits may have replaced or erased it. */
  private readValue(p: Parser, mentions: readonly Mention[]): MetadataOperand {
    const type = parseType(p);
    const mention = mentions[firstAtOrAfter(mentions, p.start)];
    if (mention?.start !== p.start) return { kind: "value", value: parseConstant(p, type) };
    p.seek(mention.end);
    return mention.value === null ? { kind: "null" } : { kind: "value", value: mention.value };
  }
}

function endsItem({ token }: Parser): boolean {
  return token === Token.Comma || token === Token.CloseParen || token === Token.CloseBrace || token === Token.End;
}

/** Returns the item's words and numbers. */
function skipItem(p: Parser): string[] {
  const terms: string[] = [];
  for (let depth = 0; !p.at(Token.End) && (depth > 0 || !endsItem(p)); p.next()) {
    const { token } = p;
    depth += depthChange(token);
    if (depthChange(token) === 0 && token < Token.Bang) terms.push(p.text());
  }
  return terms;
}
