import { Constant } from "../../ir/constant";
import type { MetadataOperand, NodeContents } from "../../ir/metadata-nodes";
import type { Module } from "../../ir/module";
import { quote } from "../../ir/name";
import { Kind } from "../../ir/node-kinds";
import { type NodeOutlines, type Outline, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";
import type { CheckId } from "../../source/fault";
import { clip } from "../../source/wording";
import { type Context, type Details, type NodePart, perRun } from "../context";

/** Judges a tuple, or a node that acts as an empty one. Returns false if no release can make sense of it. */
export type NodeCheck = (node: Outline, nodes: Nodes) => boolean;

export const nodesOf = perRun((context) => new Nodes(context));

/** The view that rules have of a module's nodes. It reads what the outlines leave out, once for each node. */
export class Nodes {
  readonly module: Module;
  readonly outlines: NodeOutlines;
  private readonly contents = new Map<Outline, NodeContents>();
  private readonly answers = new Map<unknown, Map<Outline, unknown>>();

  constructor(readonly context: Context) {
    this.module = context.module;
    this.outlines = context.module.metadata.outlines;
  }

  /** Reports a fault. Returns whether some release accepts it, and so whether the rest of the node is worth checking. */
  fault(check: CheckId, place: NodePart, message: string, details?: Details): boolean {
    this.context.report(check, place, message, details);
    return Boolean(details?.acceptedBy);
  }

  read(node: Outline): NodeContents {
    const contents = this.contents.get(node) ?? this.module.metadata.reader.readNode(this.outlines.place(node));
    this.contents.set(node, contents);
    return contents;
  }

  /** Asks a question once for each node. */
  remembered<Answer extends object | boolean | number | null>(
    ask: (node: Outline, nodes: Nodes) => Answer,
    node: Outline,
  ): Answer {
    const answers = (this.answers.get(ask) ?? new Map()) as Map<Outline, Answer>;
    let answer = answers.get(node);
    if (answer === undefined) {
      this.answers.set(ask, answers);
      answer = ask(node, this);
      answers.set(node, answer);
    }
    return answer;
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
    return node === UNKNOWN_NODE || this.remembered(hasHiddenItem, node);
  }

  /** Whether `check` passes each item of a list that is not in doubt. It stops at the first that fails. */
  everyItem(list: Outline, check: (item: Outline, place: NodePart) => boolean): boolean {
    return this.children(list).every((item, part) => item === UNKNOWN_NODE || check(item, { node: list, part }));
  }

  /** The nodes that `!name` lists, each with its place in the list. */
  listed(name: string): { node: Outline; place: NodePart }[] {
    return (this.module.metadata.lists.get(name) ?? []).flatMap((text) => {
      const list = this.outlines.of(text);
      return this.children(list).map((node, part) => ({ node, place: { node: list, part } }));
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
    const { source, start, end } = this.module.metadata.reader.placeIn(this.outlines.place(node), field);
    return source.text(start, end);
  }
}

function hasHiddenItem(node: Outline, nodes: Nodes): boolean {
  return nodes
    .children(node)
    .some(
      (child, index) => child === UNKNOWN_NODE || (child === VALUE && nodes.constant(node, index)?.form === "poison"),
    );
}
