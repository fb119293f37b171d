import { type GlobalValue, IrFunction } from "../../ir/global";
import type { Attachment } from "../../ir/metadata-nodes";
import { Kind, NODE_KINDS } from "../../ir/node-kinds";
import { FIRST_NODE, type Outline, UNKNOWN_NODE } from "../../ir/node-outlines";
import type { CheckId } from "../../source/fault";
import { spanOfAttachment } from "../../text/lexer/pieces";
import { type Context, perRun } from "../context";
import { type DebugNodes, debugNodesOf } from "./debug-nodes";
import { KindChecker } from "./node-checks";
import { NodeCursor } from "./node-cursor";

const UNIT_LIST = "llvm.dbg.cu";

/** By subprogram, the function that has it. */
const ownersOf = perRun(() => new Map<Outline, GlobalValue>());

export function checkGlobal(global: GlobalValue, context: Context): void {
  let count = 0;
  for (let attachment = global.firstAttachment; attachment !== null; attachment = attachment.next) {
    const debug = debugNodesOf(context);
    const node = debug.outlines.of(attachment.node);
    const isDebug = attachment.kind.text === "dbg";
    if (isDebug || global instanceof IrFunction) debug.markRoot(node);
    if (isDebug && node !== UNKNOWN_NODE) checkAttachment(global, attachment, node, ++count, debug);
  }
}

function checkAttachment(
  global: GlobalValue,
  attachment: Attachment,
  node: Outline,
  count: number,
  debug: DebugNodes,
): void {
  const { outlines, nodes } = debug;
  const report = (check: CheckId, message: string): void =>
    debug.report(check, global, message, { span: spanOfAttachment(global, attachment) });
  const isFunction = global instanceof IrFunction;
  const wanted = isFunction ? Kind.DISubprogram : Kind.DIGlobalVariableExpression;
  const owners = ownersOf(debug.context);
  if (isFunction && global.isDeclaration) {
    if (outlines.isDistinct(node) && !global.hadBody)
      report("distinct-declaration", `${global} is only declared, so its !dbg cannot be distinct`);
  } else if (outlines.kind(node) !== wanted)
    report("global-dbg", `the !dbg of ${global} must be a !${wanted.name}, but it is ${nodes.describe(node)}`);
  else if (!isFunction) return;
  else if (count > 1) report("second-subprogram", `${global} has more than one !dbg`);
  else if (!outlines.isDistinct(node))
    report("uniqued-subprogram", `${global} has a body, so its subprogram must be a distinct definition`);
  else if (owners.has(node))
    report(
      "shared-subprogram",
      `${global} has the same subprogram as ${owners.get(node)}, but each function needs its own`,
    );
  else owners.set(node, global);
}

/** Must run after every function and global, since those mark the nodes that LLVM starts from. */
export function checkNodes(context: Context): void {
  const debug = debugNodesOf(context);
  const { outlines } = debug;
  const units = checkLists(debug);
  const at = new NodeCursor(debug);
  const checkers = NODE_KINDS.map((): KindChecker | null => null);
  for (let node = FIRST_NODE; node < outlines.end; node = outlines.after(node)) {
    const kind = outlines.kind(node);
    if (kind === Kind.tuple || kind === Kind.record) continue;
    at.node = node;
    checkers[kind.index] ??= new KindChecker(kind);
    checkers[kind.index]?.check(at);
    if (kind === Kind.DICompileUnit && units?.has(node) === false)
      at.fault("unlisted-unit", undefined, `this compile unit is not listed in !${UNIT_LIST}`);
  }
}

/** Returns the compile units that are listed, or null if that is not known. */
function checkLists(debug: DebugNodes): Set<Outline> | null {
  const { nodes, outlines } = debug;
  const { metadata, isIncomplete } = nodes.module;
  let isKnown = !isIncomplete;
  for (const [name, texts] of metadata.lists) {
    for (const text of texts) debug.markRoot(outlines.of(text));
    if (name === UNIT_LIST) isKnown &&= texts.every((text) => outlines.of(text) !== UNKNOWN_NODE);
    else if (name.startsWith("llvm.dbg."))
      debug.report("reserved-debug-list", texts[0], `LLVM reserves the name !${name}`, {
        help: `it knows only !${UNIT_LIST}`,
      });
  }
  const listed = nodes.listed(UNIT_LIST);
  for (const { node, place } of listed) {
    if (outlines.kind(node) === Kind.DICompileUnit) continue;
    isKnown = false;
    if (node !== UNKNOWN_NODE)
      debug.report(
        "unit-list",
        place,
        `!${UNIT_LIST} can list only compile units, but this is ${nodes.describe(node)}`,
      );
  }
  return isKnown ? new Set(listed.map(({ node }) => node)) : null;
}
