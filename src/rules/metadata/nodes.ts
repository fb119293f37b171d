import { Constant } from "../../ir/constant";
import type { MetadataOperand, NodeContents } from "../../ir/metadata-nodes";
import type { Module } from "../../ir/module";
import { quote } from "../../ir/name";
import { Kind } from "../../ir/node-kinds";
import { type NodeOutlines, type Outline, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";
import type { Releases } from "../../source/releases";
import type { Span } from "../../source/source";
import { clip } from "../../source/wording";

/** What is wrong with a node, or with one field or item of it. */
export interface Flaw {
  readonly node: Outline;
  readonly part?: string | number;
  readonly message: string;
  readonly help?: string;
  readonly acceptedBy?: Releases;
  /** For debug information, the releases whose verifier hangs or crashes on it. */
  readonly stops?: Releases;
}

/** Reads what the outlines of a module's nodes leave out. It remembers each node, so it must not outlive an edit of one. */
export class Nodes {
  readonly outlines: NodeOutlines;
  private readonly contents = new Map<Outline, NodeContents>();
  /** The size in bits of each type that has been asked about. */
  readonly sizes = new Map<Outline, number>();
  private readonly answers = new Map<unknown, Map<Outline, unknown>>();

  constructor(readonly module: Module) {
    this.outlines = module.metadata.outlines;
  }

  read(node: Outline): NodeContents {
    const contents = this.contents.get(node) ?? this.module.metadata.reader.readNode(this.outlines.place(node));
    this.contents.set(node, contents);
    return contents;
  }

  /** Asks a question once for each node. */
  remembered<Answer>(ask: (node: Outline, nodes: Nodes) => Answer, node: Outline): Answer {
    if (!this.answers.has(ask)) this.answers.set(ask, new Map());
    const answers = this.answers.get(ask) as Map<Outline, Answer>;
    if (!answers.has(node)) answers.set(node, ask(node, this));
    return answers.get(node) as Answer;
  }

  /** The number of operands of a node that is or acts as a tuple; -1 for anything else. */
  length(node: Outline): number {
    const kind = this.outlines.kind(node);
    if (kind === Kind.tuple) return this.outlines.count(node);
    return kind === Kind.DIExpression || kind === Kind.DIAssignID ? 0 : -1;
  }

  isNode(node: Outline): boolean {
    return node > VALUE;
  }

  /** The items of a tuple. */
  children(node: Outline): Outline[] {
    const children: Outline[] = [];
    for (let index = 0, length = this.length(node); index < length; index++)
      children.push(this.outlines.child(node, index));
    return children;
  }

  item(node: Outline, index: number): MetadataOperand | undefined {
    return index < this.length(node) ? this.read(node).operands[index] : undefined;
  }

  string(node: Outline, index: number): string | null {
    const item = this.item(node, index);
    return item?.kind === "string" ? item.text : null;
  }

  constant(node: Outline, index: number): Constant | null {
    const item = this.item(node, index);
    return item?.kind === "value" && item.value instanceof Constant ? item.value : null;
  }

  integer(node: Outline, index: number): Constant | null {
    const constant = this.constant(node, index);
    return constant?.form === "integer" ? constant : null;
  }

  /** Whether a fault in the text, or a gap in it, hides the node or one of its items. A broken constant may read as poison. */
  isInDoubt(node: Outline): boolean {
    const hides = (child: Outline, index: number): boolean =>
      child === UNKNOWN_NODE || (child === VALUE && this.constant(node, index)?.form === "poison");
    return node === UNKNOWN_NODE || this.children(node).some(hides);
  }

  /** The nodes that `!name` lists, each with the list that it is in and its place there. */
  listed(name: string): { node: Outline; list: Outline; index: number }[] {
    return (this.module.metadata.lists.get(name) ?? []).flatMap((text) => {
      const list = this.outlines.of(text);
      return this.children(list).map((node, index) => ({ node, list, index }));
    });
  }

  /** As in "a !DIFile". */
  describe(node: Outline): string {
    const { name } = this.outlines.kind(node);
    if (name === "null") return name;
    return name === "string" || name === "value" || name === "tuple" ? `a ${name}` : `a !${name}`;
  }

  /** As in `!DISubprogram "main"`. */
  nameOf(node: Outline): string {
    const name = this.read(node).fields.get("name");
    const kind = `!${this.outlines.kind(node).name}`;
    return name?.kind === "string" ? `the ${kind} ${clip(quote(name.text))}` : `a ${kind} with no name`;
  }

  /** How the value of a field is written. */
  textOf(node: Outline, field: string): string {
    const { source, start, end } = this.placeOf(node, field);
    return source.text(start, end);
  }

  placeOf(node: Outline, part?: string | number): Span {
    return this.module.metadata.reader.placeIn(this.outlines.place(node), part);
  }

  /** What a report needs of a flaw. */
  located({ node, part, ...rest }: Flaw): Omit<Flaw, "node" | "part"> & { span: Span } {
    return { ...rest, span: this.placeOf(node, part) };
  }
}

/** Makes one state for each module, when it is first asked for. */
export function perModule<State>(make: (module: Module) => State): (module: Module) => State {
  const states = new WeakMap<Module, State>();
  return (module) => {
    const state = states.get(module) ?? make(module);
    states.set(module, state);
    return state;
  };
}
