import type { Source, Span } from "../source/source";
import { SUBPROGRAM_FLAGS } from "./debug-words";
import { IdMap } from "./id-map";
import { Kind, NODE_KINDS, type NodeKind } from "./node-kinds";

/** A node's place in `NodeOutlines`. */
export type Outline = number;
/** An outline, or the complement of a metadata number, whose node may come later in the text. */
export type Link = number;

/** The cells before a node's slots: its kind and marks, its offset in the text, and its number of slots. */
const HEADER = 3;
const KIND_MASK = 0xff;
const DISTINCT = 0x100;
const MAX_LINKED_ID = 0x7fffffff;

/** Metadata that is no node has one outline for each kind. A field that is left out holds `NULL`. */
export const [NULL, STRING, VALUE, UNKNOWN_NODE] = [0, HEADER, 2 * HEADER, 3 * HEADER];
/** Every `!DIExpression()` shares this. */
export const EMPTY_EXPRESSION = 4 * HEADER;
export const FIRST_NODE = 5 * HEADER;

/**
 * A field that takes metadata holds `VALUE` for a number. Any other holds its number plus one, so that 0 means
 * left out, and `LARGE` or its negation if that does not fit. A string is held as its offset, and flags as they are.
 */
export const LARGE = 0x7fffffff;

export function linkTo(id: number): Link {
  return id > MAX_LINKED_ID ? UNKNOWN_NODE : ~id;
}

const SUBPROGRAM_FLAGS_SLOT = Kind.DISubprogram.slotOf("spFlags");
const [DEFINITION_FLAG] = SUBPROGRAM_FLAGS.valuesOf("Definition");

/**
 * What checks need of every node: its kind, the nodes that it names, and a few numbers.
 * All of it is in one array of integers, since an object for each node would double the time of a check.
 */
export class NodeOutlines {
  cells = new Int32Array(1024);
  /** Where the next node goes. */
  end = 0;
  /** The nodes that are written in line in attachments and named lists. */
  readonly inLine = new WeakMap<Span, Link>();
  private readonly byId: IdMap;
  /** For the nodes that edits wrote. */
  private readonly otherSources = new Map<Outline, Source>();

  constructor(private readonly source: Source) {
    this.byId = new IdMap(source.bytes.length);
    for (const kind of [Kind.null, Kind.string, Kind.value, Kind.unknown, Kind.DIExpression])
      this.add(kind, source, 0, [], 0);
  }

  add(kind: NodeKind, source: Source, start: number, slots: ArrayLike<number>, count: number): Outline {
    const node = this.end;
    this.end += HEADER + count;
    if (this.end > this.cells.length) this.grow();
    const { cells } = this;
    cells[node] = kind.index;
    cells[node + 1] = start;
    cells[node + 2] = count;
    for (let slot = 0; slot < count; slot++) cells[node + HEADER + slot] = slots[slot];
    if (source !== this.source) this.otherSources.set(node, source);
    return node;
  }

  define(id: number, node: Outline, isDistinct: boolean): void {
    this.byId.set(id, node);
    if (isDistinct && node >= FIRST_NODE) this.cells[node] |= DISTINCT;
  }

  follow(link: Link): Outline {
    return link >= 0 ? link : this.byId.get(~link) || UNKNOWN_NODE;
  }

  /** The node of an attachment or a named list. */
  of(node: number | Span): Outline {
    return this.follow(typeof node === "number" ? linkTo(node) : (this.inLine.get(node) ?? UNKNOWN_NODE));
  }

  kind(node: Outline): NodeKind {
    return NODE_KINDS[this.cells[node] & KIND_MASK];
  }

  isDistinct(node: Outline): boolean {
    return (this.cells[node] & DISTINCT) !== 0;
  }

  /** Whether it is a `!DISubprogram` that defines a function. */
  isDefinition(node: Outline): boolean {
    return this.kind(node) === Kind.DISubprogram && (this.raw(node, SUBPROGRAM_FLAGS_SLOT) & DEFINITION_FLAG) !== 0;
  }

  /** The number of items of a list, or of the slots of any other node. */
  count(node: Outline): number {
    return this.cells[node + 2];
  }

  after(node: Outline): Outline {
    return node + HEADER + this.cells[node + 2];
  }

  raw(node: Outline, slot: number): number {
    return this.cells[node + HEADER + slot];
  }

  /** The node in a field, or an item of a list. */
  child(node: Outline, slot: number): Outline {
    return this.follow(this.cells[node + HEADER + slot]);
  }

  /** The number or word in a field; -1 if it is left out. */
  number(node: Outline, slot: number): number {
    return this.cells[node + HEADER + slot] - 1;
  }

  /** Where the node's text starts. */
  place(node: Outline): Span {
    const start = this.cells[node + 1];
    return (this.otherSources.get(node) ?? this.source).span(start, start);
  }

  private grow(): void {
    // Pages that are never written cost nothing, and each copy does.
    const larger = new Int32Array(Math.max(this.end * 2, Math.min(this.end * 16, this.source.bytes.length >> 2)));
    larger.set(this.cells);
    this.cells = larger;
  }
}
