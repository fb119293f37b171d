import { type GlobalValue, IrFunction } from "../../ir/global";
import { attachmentsFrom } from "../../ir/metadata-nodes";
import type { Outline } from "../../ir/node-outlines";
import { until } from "../../source/releases";
import type { ReportFault } from "../rule";
import { checkedSince, shapeFlaw } from "./attachment-kinds";
import { entryCount, type Shape, typeHash } from "./attachment-shapes";
import type { Flaw, Nodes } from "./nodes";
import { hadBody, spanOfAttachment } from "./places";
import { rangesFlaw } from "./ranges";

interface Demands {
  readonly since?: number;
  /** Only functions are checked, and each may have only one. */
  readonly isForFunctions?: boolean;
  readonly shape: (node: Outline, nodes: Nodes, owner: GlobalValue) => Flaw | null;
}

const DEMANDS = new Map<string, Demands>([
  ["prof", { isForFunctions: true, shape: entryCount }],
  ["kcfi_type", { since: 16, isForFunctions: true, shape: typeHash }],
  ["associated", { since: 17, shape: associationFlaw }],
  ["implicit.ref", { since: 22, shape: associationFlaw }],
  ["absolute_symbol", { since: 17, shape: (node, nodes) => rangesFlaw(node, nodes, true) }],
]);

function associationFlaw(node: Outline, nodes: Nodes, owner: GlobalValue): Flaw | null {
  const item = nodes.length(node) === 1 ? nodes.item(node, 0) : undefined;
  if (item?.kind !== "value" || (item.value.type.kind !== "pointer" && !nodes.module.isInDoubt(item.value.type)))
    return { node, message: "this node must hold one pointer", help: "write !{ptr @other}" };
  return item.value === owner ? { node, part: 0, message: `${owner} cannot name itself here` } : null;
}

export function checkGlobalAttachments(global: GlobalValue, nodes: Nodes, report: ReportFault): void {
  const seen = new Set<string>();
  for (const attachment of attachmentsFrom(global.firstAttachment)) {
    const kind = attachment.kind.text;
    const demands = DEMANDS.get(kind);
    if (demands === undefined || (demands.isForFunctions && !(global instanceof IrFunction))) continue;
    const span = spanOfAttachment(global, attachment);
    const about = { value: String(global), subject: global };
    const isRepeated = seen.has(kind);
    seen.add(kind);
    if (kind === "prof" && global.isDeclaration && !hadBody(global as IrFunction)) {
      report({ message: `${global} is only declared, so it cannot have !prof`, span, ...about });
    } else if (isRepeated && demands.isForFunctions && !global.isDeclaration) {
      const acceptedBy = demands.since === undefined ? undefined : until(demands.since - 1);
      report({ message: `${global} has more than one !${kind}`, acceptedBy, span, ...about });
    } else if (!isRepeated) {
      const shape: Shape = (node) => demands.shape(node, nodes, global);
      const flaw = checkedSince(demands.since, shapeFlaw(kind, shape, nodes.outlines.of(attachment.node), nodes));
      if (flaw !== null)
        report({ ...nodes.located(flaw), related: [{ span, label: "it is attached here" }], ...about });
    }
  }
}
