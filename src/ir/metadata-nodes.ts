import { ALL_RELEASES } from "../source/releases";
import type { Source, Span } from "../source/source";
import type { Metadata } from "./metadata";
import type { Name } from "./name";
import { NodeOutlines } from "./node-outlines";
import type { Value } from "./value";

/** A node, by its number or by the place where it is written in line. */
export type NodeReference = number | Span;

/** One item of a tuple, a debug record or a `metadata` argument, or the value of one field. */
export type MetadataOperand =
  | { readonly kind: "null" }
  /** `node` is null if the module leaves it out. */
  | { readonly kind: "node"; readonly node: MetadataNode | null }
  | { readonly kind: "string"; readonly text: string }
  | { readonly kind: "value"; readonly value: Value }
  /** Numbers and words, as in `12`, `DW_TAG_member` or `DIFlagA | DIFlagB`. */
  | { readonly kind: "terms"; readonly terms: readonly string[] };

export interface NodeContents {
  /** `tuple`, or the name of a specialized node, such as `DILocation`. */
  readonly kind: string;
  readonly isDistinct: boolean;
  /** The items that have no label. */
  readonly operands: readonly MetadataOperand[];
  readonly fields: ReadonlyMap<string, MetadataOperand>;
}

/** What the parser lends the table, to read text again. */
export interface MetadataReader {
  /** Where the definition of `!id` is, after its `=`. Null if there is none. */
  definitionOf(id: number): Span | null;
  readNode(text: Span): NodeContents;
  readOperands(metadata: Metadata): MetadataOperand[];
  /** The place of a field's value or of an item, in the node or record that starts at `text`. By default, its kind. */
  placeIn(text: Span, part?: string | number): Span;
}

/** A metadata node. Debug information is most of a large file, so a node's text is read only when it is asked for. */
export class MetadataNode {
  /** Null for a node that is written in line. */
  readonly id: number | null;
  private readonly reader: MetadataReader;
  /** @internal */
  readonly text: Span;

  /** @internal */
  constructor(reader: MetadataReader, id: number | null, text: Span) {
    this.reader = reader;
    this.id = id;
    this.text = text;
  }

  /** Reads the node. The values in it are as edits have left them. */
  read(): NodeContents {
    return this.reader.readNode(this.text);
  }
}

/** One link of the list of an instruction's or global's attachments. */
export class Attachment {
  next: Attachment | null = null;

  constructor(
    readonly kind: Name,
    readonly node: NodeReference,
    /** Where the text before it ends. */
    readonly start: number,
  ) {}
}

/** Makes a list of copies, so that the originals stay in theirs. */
export function listAttachments(attachments: readonly (Attachment | null)[]): Attachment | null {
  let first: Attachment | null = null;
  for (const attachment of attachments.toReversed()) {
    if (attachment !== null)
      first = Object.assign(new Attachment(attachment.kind, attachment.node, 0), { next: first });
  }
  return first;
}

export function attachmentsFrom(first: Attachment | null): Attachment[] {
  const attachments: Attachment[] = [];
  for (let attachment = first; attachment !== null; attachment = attachment.next) attachments.push(attachment);
  return attachments;
}

export function findAttachment(first: Attachment | null, kind: string): Attachment | null {
  let attachment = first;
  while (attachment !== null && attachment.kind.text !== kind) attachment = attachment.next;
  return attachment;
}

/** The metadata of one module. */
export class MetadataTable {
  /** @internal The parser sets it. */
  declare reader: MetadataReader;
  /** @internal The nodes that mention a global or a constant over one. */
  readonly mentioning: Metadata[] = [];
  /** @internal Where each `!name = !{...}` is written, after its `=`. One name may have several. */
  readonly lists = new Map<string, Span[]>();
  private readonly nodes = new Map<number, MetadataNode>();
  /** @internal */
  readonly outlines: NodeOutlines;
  /** @internal Some text has had a debug record, though an edit may have removed it. */
  hasHadRecords = false;
  /** @internal The releases that know every field and word of the nodes so far. */
  knownTo = ALL_RELEASES;
  /** @internal Those that only some releases know. Each is reported once, since every node may have it. */
  readonly restrictedWords = new Set<string>();

  /** @internal */
  constructor(source: Source) {
    this.outlines = new NodeOutlines(source);
  }

  /** The node `!id`, or null if the module has none. */
  node(id: number): MetadataNode | null {
    const text = this.nodes.has(id) ? null : this.reader.definitionOf(id);
    if (text !== null) this.nodes.set(id, new MetadataNode(this.reader, id, text));
    return this.nodes.get(id) ?? null;
  }

  /** The nodes that `!name` lists. */
  named(name: string): MetadataNode[] {
    const operands = (this.lists.get(name) ?? []).flatMap((text) => this.reader.readNode(text).operands);
    return operands.flatMap((operand) => (operand.kind === "node" ? (operand.node ?? []) : []));
  }

  /** The value of an entry of `!llvm.module.flags`. */
  moduleFlag(name: string): MetadataOperand | null {
    const entries = this.named("llvm.module.flags").map((entry) => entry.read().operands);
    return entries.find(([, key]) => key?.kind === "string" && key.text === name)?.[2] ?? null;
  }

  /** @internal */
  resolve(attachment: Attachment | null): MetadataNode | null {
    if (attachment === null) return null;
    const { node } = attachment;
    return typeof node === "number" ? this.node(node) : new MetadataNode(this.reader, null, node);
  }
}
