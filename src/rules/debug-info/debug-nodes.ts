import { numberOf } from "../../analysis/pointers";
import { Kind, type KindName, NODE_KINDS } from "../../ir/node-kinds";
import type { NodeOutlines, Outline } from "../../ir/node-outlines";
import { readTarget, type Target } from "../../ir/node-targets";
import type { CheckId } from "../../source/fault";
import { nameReleases, numbersOf, otherThan, type Releases } from "../../source/releases";
import { type Context, type Culprit, type Details, perRun } from "../context";
import { type Nodes, nodesOf } from "../metadata/nodes";
import { NodeReach } from "./reach";
import { Scopes } from "./scopes";

export interface DebugDetails extends Details {
  /** The releases whose verifier hangs or crashes on the fault. */
  readonly stops?: Releases;
}

export const CONSEQUENCE = "LLVM drops all of the module's debug information";
const KEPT = "LLVM cannot drop this with the debug information, since other metadata names it";
export const VERSION_FLAG = "Debug Info Version";
export const VERSION = 3;
export const VERSION_HELP = `list !{i32 2, !"${VERSION_FLAG}", i32 ${VERSION}} in !llvm.module.flags`;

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
  readonly reach: NodeReach;
  /** The releases that drop the debug information, for the faults so far. */
  dropping: Releases = 0;
  private readonly flags = new Map<string, number>();

  constructor(readonly context: Context) {
    this.nodes = nodesOf(context);
    this.outlines = this.nodes.outlines;
    this.scopes = new Scopes(this.outlines);
    this.reach = new NodeReach(this.outlines);
  }

  /** Reports a warning, or an error for the releases whose verifier hangs or crashes on the fault. */
  report(check: CheckId, culprit: Culprit, message: string, { stops = 0, ...details }: DebugDetails = {}): void {
    const { context } = this;
    if (this.lacksVersion) return;
    this.dropping |= otherThan(details.acceptedBy ?? 0);
    const fatal = this.moduleFlag(VERSION_FLAG) === VERSION ? stops : 0;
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

  /** Reports a fault of a node that LLVM cannot drop, and so rejects. */
  reject(check: CheckId, culprit: Culprit, message: string, { stops = 0, ...details }: DebugDetails = {}): void {
    const acceptedBy = (details.acceptedBy ?? 0) & ~stops;
    this.context.report(check, culprit, message, { ...details, rule: "invalid-metadata", label: KEPT, acceptedBy });
  }

  /** LLVM then drops the debug information before it looks at any. A part of a module may have left the flag out. */
  get lacksVersion(): boolean {
    const { isIncomplete, dialect } = this.context.module;
    return !isIncomplete && !dialect.isPrinted && this.moduleFlag(VERSION_FLAG) !== VERSION;
  }

  /** NaN unless the flag is there, and is an integer. */
  moduleFlag(name: string): number {
    if (!this.flags.has(name)) {
      const flag = this.context.module.metadata.moduleFlag(name);
      this.flags.set(name, numberOf(flag?.kind === "value" ? flag.value : null));
    }
    return this.flags.get(name) ?? Number.NaN;
  }
}
