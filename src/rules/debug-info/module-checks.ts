// LLVM judges only the nodes that code, a global or named metadata leads to. To find those costs more than to judge
// every node, so it is done only if there is a flaw.
import { type GlobalValue, IrFunction } from "../../ir/global";
import type { Attachment } from "../../ir/metadata-nodes";
import { Kind } from "../../ir/node-kinds";
import { FIRST_NODE, type NodeOutlines, type Outline, UNKNOWN_NODE } from "../../ir/node-outlines";
import type { Flaw, Nodes } from "../metadata/nodes";
import { hadBody, spanOfAttachment } from "../metadata/places";
import type { ReportDebugFault } from "./function-checks";
import { contentsFlaw, stoppedByReference } from "./node-checks";
import { NodeCursor } from "./node-cursor";
import { ReferenceChecker } from "./references";
import type { Scopes } from "./scopes";

const UNIT_LIST = "llvm.dbg.cu";

export class ModuleChecker {
  private readonly outlines: NodeOutlines;
  private readonly references: ReferenceChecker;
  private readonly cursor: NodeCursor;
  /** No edit changes a node's outline, so those before this are not judged again. */
  private judgedEnd = FIRST_NODE;
  /** By the node that must be reached for the flaw to count. */
  private readonly flaws = new Map<Outline, Flaw>();
  private readonly listedUnits: ReadonlySet<Outline>;
  private reached: Uint8Array | null = null;
  private rootCount = 0;

  constructor(
    private readonly nodes: Nodes,
    scopes: Scopes,
  ) {
    this.outlines = nodes.outlines;
    this.references = new ReferenceChecker(nodes);
    this.cursor = new NodeCursor(nodes, scopes);
    this.listedUnits = new Set(nodes.listed(UNIT_LIST).map(({ node }) => node));
  }

  check(report: ReportDebugFault): void {
    const { nodes } = this;
    const listsOnlyUnits = this.checkLists(report);
    this.checkGlobals(report);
    this.judgeNewNodes(listsOnlyUnits && !nodes.module.isIncomplete);
    if (this.flaws.size === 0) return;
    const reached = this.reach();
    const reported = new Set<Outline>();
    for (const [node, flaw] of this.flaws) {
      if (reached[node] === 0 || reported.has(flaw.node)) continue;
      reported.add(flaw.node);
      report(nodes.located(flaw));
    }
  }

  private checkLists(report: ReportDebugFault): boolean {
    const { nodes, outlines } = this;
    let listsOnlyUnits = true;
    for (const [name, texts] of nodes.module.metadata.lists) {
      for (const text of texts) outlines.markRoot(outlines.of(text));
      if (name.startsWith("llvm.dbg.") && name !== UNIT_LIST)
        report({ message: `LLVM reserves the name !${name}`, span: texts[0], help: `it knows only !${UNIT_LIST}` });
      if (name === UNIT_LIST) listsOnlyUnits = texts.every((text) => outlines.of(text) !== UNKNOWN_NODE);
    }
    for (const { node, list, index } of nodes.listed(UNIT_LIST)) {
      if (outlines.kind(node) === Kind.DICompileUnit) continue;
      listsOnlyUnits = false;
      const message = `!${UNIT_LIST} can list only compile units, but this is ${nodes.describe(node)}`;
      if (node !== UNKNOWN_NODE) report({ message, span: nodes.placeOf(list, index) });
    }
    return listsOnlyUnits;
  }

  private checkGlobals(report: ReportDebugFault): void {
    const { outlines, nodes } = this;
    const debugKind = nodes.module.names.named("dbg");
    const owners = new Map<Outline, GlobalValue>();
    for (const global of nodes.module.globals()) {
      let count = 0;
      for (
        let attachment: Attachment | null = global.firstAttachment;
        attachment !== null;
        attachment = attachment.next
      ) {
        const node = outlines.of(attachment.node);
        if (attachment.kind === debugKind || global instanceof IrFunction) outlines.markRoot(node);
        if (attachment.kind !== debugKind || node === UNKNOWN_NODE) continue;
        const message = this.attachmentProblem(global, node, ++count, owners);
        if (message !== null)
          report({ message, span: spanOfAttachment(global, attachment), value: String(global), subject: global });
      }
    }
  }

  private attachmentProblem(
    global: GlobalValue,
    node: Outline,
    count: number,
    owners: Map<Outline, GlobalValue>,
  ): string | null {
    const { outlines, nodes } = this;
    const isFunction = global instanceof IrFunction;
    const wanted = isFunction ? Kind.DISubprogram : Kind.DIGlobalVariableExpression;
    if (isFunction && global.isDeclaration) {
      const isWrong = outlines.isDistinct(node) && !hadBody(global);
      return isWrong ? `${global} is only declared, so its !dbg cannot be distinct` : null;
    }
    if (outlines.kind(node) !== wanted)
      return `the !dbg of ${global} must be a !${wanted.name}, but it is ${nodes.describe(node)}`;
    if (!isFunction) return null;
    if (count > 1) return `${global} has more than one !dbg`;
    if (!outlines.isDistinct(node)) return `${global} has a body, so its subprogram must be a distinct definition`;
    const owner = owners.get(node);
    owners.set(node, global);
    return owner === undefined
      ? null
      : `${global} has the same subprogram as ${owner}, but each function needs its own`;
  }

  private judgeNewNodes(knowsUnits: boolean): void {
    const { outlines, references, cursor } = this;
    for (let node = this.judgedEnd; node < outlines.end; node = outlines.after(node)) {
      const kind = outlines.kind(node);
      if (kind === Kind.tuple || kind === Kind.record) continue;
      const stray = references.flawOf(node, kind);
      let flaw = stray ? { ...stray, stops: stoppedByReference(cursor, node) } : contentsFlaw(cursor, node, kind);
      if (flaw === null && kind === Kind.DICompileUnit && knowsUnits && !this.listedUnits.has(node))
        flaw = { node, message: `this compile unit is not listed in !${UNIT_LIST}` };
      if (flaw !== null) this.flaws.set(node, flaw);
    }
    this.judgedEnd = outlines.end;
  }

  /** 1 for each node that a root leads to. */
  private reach(): Uint8Array {
    const { outlines } = this;
    if (this.reached !== null && this.rootCount === outlines.rootCount) return this.reached;
    const reached = new Uint8Array(outlines.end);
    const pending: Outline[] = [];
    const visit = (node: Outline): void => {
      if (reached[node] === 0) pending.push(node);
      reached[node] = 1;
    };
    for (let node = FIRST_NODE; node < outlines.end; node = outlines.after(node))
      if (outlines.isRoot(node)) visit(node);
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      const kind = outlines.kind(node);
      const items = kind === Kind.tuple || kind === Kind.record ? outlines.count(node) : 0;
      for (let index = 0; index < items; index++) visit(outlines.child(node, index));
      for (const field of kind.fields) if (field.holdsNode) visit(outlines.child(node, field.slot));
    }
    this.reached = reached;
    this.rootCount = outlines.rootCount;
    return reached;
  }
}
