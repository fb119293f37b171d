import { FLAGS, TAGS } from "../../ir/debug-words";
import { Kind } from "../../ir/node-kinds";
import { type NodeOutlines, NULL, type Outline, UNKNOWN_NODE } from "../../ir/node-outlines";
import type { Releases } from "../../source/releases";
import { listOf } from "../../source/wording";
import type { Flaw, Nodes } from "../metadata/nodes";
import type { Scopes } from "./scopes";

const [ENUMERATION] = TAGS.valuesOf("enumeration_type");
const OPPOSED_FLAGS = ["LValueReference RValueReference", "TypePassByValue TypePassByReference"].map((pair) =>
  FLAGS.valuesOf(pair),
);

/** Reads the fields of one node after another, by name. */
export class NodeCursor {
  readonly outlines: NodeOutlines;
  node: Outline = NULL;

  constructor(
    readonly nodes: Nodes,
    readonly scopes: Scopes,
  ) {
    this.outlines = nodes.outlines;
  }

  child(name: string, node = this.node): Outline {
    return this.outlines.child(node, this.outlines.kind(node).slotOf(name));
  }

  number(name: string, node = this.node): number {
    return this.outlines.number(node, this.outlines.kind(node).slotOf(name));
  }

  has(name: string): boolean {
    return this.child(name) !== NULL;
  }

  get flags(): number {
    return this.number("flags") + 1;
  }

  unless(isRight: boolean, part: string, message: string, acceptedBy?: Releases): Flaw | null {
    return isRight ? null : { node: this.node, part, message, acceptedBy };
  }

  isEmpty(name: string, node = this.node): boolean {
    return this.number(name, node) < 0 || this.nodes.textOf(node, name) === '""';
  }

  isEnumeration(node: Outline): boolean {
    return (
      node === UNKNOWN_NODE ||
      (this.outlines.kind(node) === Kind.DICompositeType && this.number("tag", node) === ENUMERATION)
    );
  }

  opposedFlags(): Flaw | null {
    const { flags } = this;
    for (const pair of OPPOSED_FLAGS)
      if ((flags & pair[0]) !== 0 && (flags & pair[1]) !== 0)
        return this.unless(false, "flags", `${listOf(pair.map((flag) => FLAGS.spell(flag)))} exclude each other`);
    return null;
  }
}
