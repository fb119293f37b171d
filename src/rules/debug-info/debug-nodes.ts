import { numberOf } from "../../analysis/pointers";
import { Kind, type KindName, NODE_KINDS } from "../../ir/node-kinds";
import { FIRST_NODE, type NodeOutlines, type Outline } from "../../ir/node-outlines";
import { readTarget, type Target } from "../../ir/node-targets";
import type { CheckId } from "../../source/fault";
import { nameReleases, numbersOf, otherThan, type Releases } from "../../source/releases";
import { type Context, type Culprit, type Details, perRun } from "../context";
import { type Nodes, nodesOf } from "../metadata/nodes";
import { Scopes } from "./scopes";

export interface DebugDetails extends Details {
  /** The releases whose verifier hangs or crashes on the fault. */
  readonly stops?: Releases;
}

const CONSEQUENCE = "LLVM drops all of the module's debug information";

/** A `Target` that is quick to ask. */
export class KindSet {
  readonly noun: string;
  readonly item: KindSet | null;
  private readonly byIndex = new Uint8Array(NODE_KINDS.length);

  constructor(target: Target | string) {
    const { noun, kinds, item } = typeof target === "string" ? readTarget(target) : target;
    this.noun = noun;
    this.item = item === undefined ? null : new KindSet(item);
    for (const name of kinds) this.byIndex[Kind[name as KindName].index] = 1;
  }

  has(outlines: NodeOutlines, node: Outline): boolean {
    return this.byIndex[outlines.kind(node).index] === 1;
  }
}

export const debugNodesOf = perRun((context) => new DebugNodes(context));

/** What the checks of debug information share in one run. */
export class DebugNodes {
  readonly nodes: Nodes;
  readonly outlines: NodeOutlines;
  readonly scopes: Scopes;
  /** The size in bits of each type that has been asked about. */
  readonly sizes = new Map<Outline, number>();
  /** For each location in use whose `inlinedAt:` is hollow, the releases that crash as they follow it. */
  readonly hollowLocations = new Map<Outline, Releases>();
  /** 1 for each node that code, a global or named metadata names. After `isReached`, for all that those lead to. */
  private marks = new Uint8Array(0);
  private isSpread = false;
  private readonly flags = new Map<string, number>();

  constructor(readonly context: Context) {
    this.nodes = nodesOf(context);
    this.outlines = this.nodes.outlines;
    this.scopes = new Scopes(this.outlines);
  }

  /** Reports a warning, or an error for the releases whose verifier hangs or crashes on the fault. */
  report(check: CheckId, culprit: Culprit, message: string, { stops = 0, ...details }: DebugDetails = {}): void {
    const { context } = this;
    // Without this flag, LLVM strips the debug information before it looks at any.
    const fatal = stops !== 0 && this.moduleFlag("Debug Info Version") === 3 ? stops : 0;
    if (fatal !== 0) {
      const label = `the verifier of ${nameReleases(numbersOf(fatal))} hangs or crashes here`;
      context.report(check, culprit, message, {
        ...details,
        rule: "invalid-metadata",
        label,
        acceptedBy: otherThan(fatal),
      });
    }
    if ((context.module.dialect.candidates & ~fatal) !== 0)
      context.report(check, culprit, message, {
        ...details,
        severity: "warning",
        label: fatal === 0 ? CONSEQUENCE : undefined,
      });
  }

  /** NaN unless the flag is there, and is an integer. */
  moduleFlag(name: string): number {
    if (!this.flags.has(name)) {
      const flag = this.context.module.metadata.moduleFlag(name);
      this.flags.set(name, numberOf(flag?.kind === "value" ? flag.value : null));
    }
    return this.flags.get(name) ?? Number.NaN;
  }

  markRoot(node: Outline): void {
    if (node >= this.marks.length) this.growMarks();
    this.marks[node] = 1;
  }

  /** LLVM judges only the nodes that a root leads to. Finding those is slow, so ask only about a node that has a fault. */
  isReached(node: Outline): boolean {
    if (!this.isSpread) this.spreadMarks();
    return this.marks[node] === 1;
  }

  private growMarks(): void {
    const larger = new Uint8Array(this.outlines.cells.length);
    larger.set(this.marks);
    this.marks = larger;
  }

  private spreadMarks(): void {
    this.isSpread = true;
    this.growMarks();
    const { outlines, marks } = this;
    const pending: Outline[] = [];
    const visit = (node: Outline): void => {
      if (marks[node] === 0) pending.push(node);
      marks[node] = 1;
    };
    for (let node = FIRST_NODE; node < outlines.end; node = outlines.after(node))
      if (marks[node] === 1) pending.push(node);
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      const kind = outlines.kind(node);
      const items = kind === Kind.tuple || kind === Kind.record ? outlines.count(node) : 0;
      for (let index = 0; index < items; index++) visit(outlines.child(node, index));
      for (const field of kind.fields) if (field.holdsNode) visit(outlines.child(node, field.slot));
    }
  }
}
