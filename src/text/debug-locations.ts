// Reads the text, since a finding may lie in a statement that did not parse, or in a body that has been dropped.

import type { MetadataNode, NodeContents } from "../ir/metadata-nodes";
import type { Module } from "../ir/module";
import { Kind } from "../ir/node-kinds";
import { FIRST_NODE, UNKNOWN_NODE } from "../ir/node-outlines";
import { bytesOf, type DebugLocation } from "../source/source";
import { Token } from "./lexer/token";
import { Parser } from "./parser/parser";

const MAX_SCOPE_DEPTH = 16;
/** The words that start a later line of an `invoke`, a `callbr` or a `landingpad`. */
const CONTINUATIONS = ["to", "unwind", "cleanup", "catch", "filter"];
const LOCATED_KINDS = [Kind.DILocation, Kind.DISubprogram, Kind.DIGlobalVariableExpression];

/** Finds the debug location of the statement at an offset of a module's text. */
export class DebugLocations {
  /** Findings come in order of place, so remembering one statement keeps many in a long one from taking quadratic time. */
  private last = { start: 0, end: 0, location: undefined as DebugLocation | undefined };
  private parser: Parser | null = null;
  /** Many locations share a scope, which may be long. */
  private readonly contents = new Map<number, NodeContents>();

  constructor(private readonly module: Module) {}

  at(offset: number): DebugLocation | undefined {
    if (this.module.metadata.outlines.end === FIRST_NODE) return undefined;
    if (offset < this.last.start || offset >= this.last.end) this.last = this.read(offset);
    return this.last.location;
  }

  private read(offset: number): DebugLocations["last"] {
    const { source, metadata } = this.module;
    this.parser ??= new Parser(this.module, source, source.bytes.length);
    const p = this.parser;
    let start = offset;
    while (start > 0 && !source.isLineBreak(start - 1)) start--;
    p.seek(start);
    const isRecord = p.at(Token.Record);
    let id = -1;
    let isInSwitch = false;
    for (let isFirst = true, isAttached = false; !p.at(Token.End); p.next(), isFirst = false) {
      if (!isFirst && p.startsLine() && !isInSwitch && !CONTINUATIONS.includes(p.word.text)) break;
      // The cases of a switch, each on a line that starts with a type, run up to a bracket.
      if (p.word.text === "switch" || (isFirst && p.word.type?.kind === "integer")) isInSwitch = true;
      else if (p.at(Token.CloseBracket) || p.at(Token.CloseBrace)) isInSwitch = false;
      if (p.at(Token.MetadataId) && (isAttached || isRecord)) id = p.number;
      isAttached = p.at(Token.MetadataName) && p.metadataName().raw === "dbg";
    }
    // Only a node that has an outline is known to parse.
    const isLocated = id >= 0 && LOCATED_KINDS.includes(metadata.outlines.kind(metadata.outlines.of(id)));
    return { start, end: p.previousEnd, location: isLocated ? this.locationOf(metadata.node(id)) : undefined };
  }

  private locationOf(node: MetadataNode | null): DebugLocation | undefined {
    const attached = this.contentsOf(node);
    const place = this.child(attached, "var") ?? attached;
    const [line, column] = [numberIn(place, "line"), numberIn(place, "column")];
    let scope = place;
    for (let depth = 0; depth < MAX_SCOPE_DEPTH && scope !== undefined && scope.kind !== "DIFile"; depth++)
      scope = this.child(scope, "file") ?? this.child(scope, "scope");
    const name = scope?.fields.get("filename");
    // Line 0 marks code that stands for no line.
    if (name?.kind !== "string" || !(line > 0)) return undefined;
    return { file: decoded(name.text), line, ...(column > 0 && { column }) };
  }

  private child(node: NodeContents | undefined, field: string): NodeContents | undefined {
    const operand = node?.fields.get(field);
    const child = operand?.kind === "node" ? operand.node : null;
    const { outlines } = this.module.metadata;
    return child !== null && (child.id === null || outlines.of(child.id) !== UNKNOWN_NODE)
      ? this.contentsOf(child)
      : undefined;
  }

  private contentsOf(node: MetadataNode | null): NodeContents | undefined {
    if (node === null || node.id === null) return node?.read();
    const contents = this.contents.get(node.id) ?? node.read();
    this.contents.set(node.id, contents);
    return contents;
  }
}

function numberIn(node: NodeContents | undefined, field: string): number {
  const operand = node?.fields.get(field);
  return operand?.kind === "terms" ? Number(operand.terms[0]) : 0;
}

/** A string of the IR has one character for each byte. */
function decoded(bytes: string): string {
  return new TextDecoder().decode(bytesOf(bytes));
}
