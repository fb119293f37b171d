import type { Source, Span } from "../source/source";
import { NO_OPERANDS } from "./instruction";
import type { Module } from "./module";
import { METADATA } from "./type";
import { User } from "./value";

/** A node anywhere in the text, a `metadata` argument of a call, or a debug record. */
export type MetadataRole = "node" | "argument" | "record";

/** Metadata, kept as text. Its operands are the `Mention`s of values in that text. */
export class Metadata extends User {
  /** @internal */
  end: number;

  constructor(
    private readonly owner: Module,
    readonly role: MetadataRole,
    /** @internal */
    readonly source: Source,
    /** @internal */
    readonly start: number,
  ) {
    super();
    this.end = start;
    this.type = METADATA;
    this.name = null;
    this.state = "attached";
    this.firstUse = null;
    this.firstMention = null;
    this.operands = NO_OPERANDS;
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

  toString(): string {
    return `metadata ${this.source.text(this.start, this.end)}`;
  }
}
