import type { Source, Span } from "../source/source";
import { NO_OPERANDS } from "./instruction";
import type { MetadataOperand } from "./metadata-nodes";
import type { Module } from "./module";
import { type Link, UNKNOWN_NODE } from "./node-outlines";
import { METADATA } from "./type";
import { UserBase } from "./value";
import { writable } from "./writable";

/** A node anywhere in the text, a `metadata` argument of a call, or a debug record. */
export type MetadataRole = "node" | "argument" | "record";

/** Metadata as a part of the use-def graph. Its operands are the `Mention`s of values in its text. */
export class Metadata extends UserBase {
  readonly role: MetadataRole;
  /** @internal The text is from `start` to `end`. */
  readonly source: Source;
  /** @internal */
  readonly start: number;
  /** @internal */
  end: number;
  /** @internal What an argument holds, or the list of a record's items. */
  link: Link = UNKNOWN_NODE;
  /** @internal Of a record, such as `#dbg_declare`. */
  recordKind = "";
  /** @internal */
  readonly owner: Module;

  /** @internal */
  constructor(owner: Module, role: MetadataRole, source: Source, start: number) {
    super();
    this.owner = owner;
    this.role = role;
    this.source = source;
    this.start = start;
    this.end = start;
    const self = writable<Metadata>(this);
    self.type = METADATA;
    self.name = null;
    self.state = "attached";
    self.operands = NO_OPERANDS;
    this.firstUse = null;
    this.firstMention = null;
  }

  get kind(): "metadata" {
    return "metadata";
  }

  get module(): Module {
    return this.owner;
  }

  override get hasUseList(): boolean {
    return false;
  }

  get span(): Span {
    return this.source.span(this.start, this.end);
  }

  /** Reads the one item of an argument, or all those of a debug record. */
  read(): MetadataOperand[] {
    return this.owner.metadata.reader.readOperands(this);
  }

  toString(): string {
    return `metadata ${this.source.text(this.start, this.end)}`;
  }
}
