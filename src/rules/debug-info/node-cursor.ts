import { FLAGS, TAGS } from "../../ir/debug-words";
import { Kind } from "../../ir/node-kinds";
import { type NodeOutlines, NULL, type Outline, UNKNOWN_NODE } from "../../ir/node-outlines";
import type { CheckId } from "../../source/fault";
import { listOf } from "../../source/wording";
import type { Nodes } from "../metadata/nodes";
import { type DebugDetails, type DebugNodes, KindSet } from "./debug-nodes";

export const ANY_TYPE = new KindSet("type?");

const [ENUMERATION] = TAGS.valuesOf("enumeration_type");
const OPPOSED_FLAGS = ["LValueReference RValueReference", "TypePassByValue TypePassByReference"].map((pair) =>
  FLAGS.valuesOf(pair),
);

/** Reads the fields of one node after another, by name. */
export class NodeCursor {
  readonly nodes: Nodes;
  readonly outlines: NodeOutlines;
  node: Outline = NULL;

  constructor(readonly debug: DebugNodes) {
    this.nodes = debug.nodes;
    this.outlines = debug.outlines;
  }

  /** Reports a field of the node, or of one that it names, unless LLVM never comes to the node. */
  fault(
    check: CheckId,
    part: string | number | undefined,
    message: string,
    details?: DebugDetails,
    node = this.node,
  ): void {
    const { debug } = this;
    if (debug.reach.isKept(this.node)) debug.reject(check, { node, part }, message, details);
    else if (debug.reach.isJudged(this.node)) debug.report(check, { node, part }, message, details);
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

  isEmpty(name: string, node = this.node): boolean {
    return this.number(name, node) < 0 || this.nodes.textOf(node, name) === '""';
  }

  isEnumeration(node: Outline): boolean {
    return (
      node === UNKNOWN_NODE ||
      (this.outlines.kind(node) === Kind.DICompositeType && this.number("tag", node) === ENUMERATION)
    );
  }
}

export function checkOpposedFlags(at: NodeCursor): void {
  const { flags } = at;
  // With fewer than two flags set, none can oppose another.
  if ((flags & (flags - 1)) === 0) return;
  for (const pair of OPPOSED_FLAGS)
    if ((flags & pair[0]) !== 0 && (flags & pair[1]) !== 0)
      at.fault("opposed-flags", "flags", `${listOf(pair.map((flag) => FLAGS.spell(flag)))} exclude each other`);
}
