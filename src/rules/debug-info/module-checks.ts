import { type GlobalValue, IrFunction } from "../../ir/global";
import type { Attachment } from "../../ir/metadata-nodes";
import { Kind, NODE_KINDS } from "../../ir/node-kinds";
import { FIRST_NODE, type Outline, UNKNOWN_NODE } from "../../ir/node-outlines";
import type { CheckId } from "../../source/fault";
import { ALL_RELEASES, otherThan } from "../../source/releases";
import { spanOfAttachment } from "../../text/lexer/pieces";
import { type Context, perRun } from "../context";
import { type DebugNodes, debugNodesOf, VERSION_HELP } from "./debug-nodes";
import { KindChecker } from "./node-checks";
import { NodeCursor } from "./node-cursor";
import { Mark } from "./reach";

export const UNIT_LIST = "llvm.dbg.cu";

/** By subprogram, the function that has it. */
const ownersOf = perRun(() => new Map<Outline, GlobalValue>());

export function checkGlobal(global: GlobalValue, context: Context): void {
  let count = 0;
  for (let attachment = global.firstAttachment; attachment !== null; attachment = attachment.next) {
    const debug = debugNodesOf(context);
    const node = debug.outlines.of(attachment.node);
    const isDebug = attachment.kind.text === "dbg";
    if (!isDebug && global instanceof IrFunction) keepAttached(node, debug);
    if (!isDebug || node === UNKNOWN_NODE) continue;
    if (global instanceof IrFunction) debug.reach.markRoot(node);
    else glanceAtVariable(node, debug);
    checkAttachment(global, attachment, node, ++count, debug);
  }
}

/** From a global, LLVM goes as far as its variable, and not on to that one's scope or type. */
function glanceAtVariable(node: Outline, { outlines, reach }: DebugNodes): void {
  const kind = Kind.DIGlobalVariableExpression;
  if (outlines.kind(node) !== kind) return;
  for (const part of [node, outlines.child(node, kind.slotOf("var")), outlines.child(node, kind.slotOf("expr"))])
    reach.markRoot(part, Mark.Glanced);
}

/** For the node of an attachment that is no debug information. */
export function keepAttached(root: Outline, debug: DebugNodes): void {
  if (debug.reach.isKept(root)) return;
  debug.reach.keep(root, (node) => {
    if (node !== root && debug.outlines.kind(node) === Kind.DILocation)
      debug.reject("kept-location", { node }, "only !dbg, !llvm.loop and named metadata may lead to a !DILocation");
  });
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
  const keptUnits: Outline[] = [];
  const checkers = NODE_KINDS.map((): KindChecker | null => null);
  for (let node = FIRST_NODE; node < outlines.end; node = outlines.after(node)) {
    const kind = outlines.kind(node);
    if (kind === Kind.tuple || kind === Kind.record) continue;
    at.node = node;
    checkers[kind.index] ??= new KindChecker(kind);
    checkers[kind.index]?.check(at);
    if (kind !== Kind.DICompileUnit) continue;
    if (units?.has(node) === false)
      at.fault("unlisted-unit", undefined, `this compile unit is not listed in !${UNIT_LIST}`);
    else if (debug.reach.isKept(node)) keptUnits.push(node);
  }
  const dropping = debug.lacksVersion ? ALL_RELEASES : debug.dropping;
  for (const node of dropping === 0 ? [] : keptUnits)
    debug.reject("orphaned-unit", { node }, `this compile unit is left unlisted when LLVM drops !${UNIT_LIST}`, {
      acceptedBy: otherThan(dropping),
      help: debug.lacksVersion ? VERSION_HELP : "mend the debug information, which the warnings are about",
    });
}

/** Returns the compile units that are listed, or null if that is not known. */
function checkLists(debug: DebugNodes): Set<Outline> | null {
  const { nodes, outlines } = debug;
  const { metadata, isIncomplete } = nodes.module;
  let isKnown = !isIncomplete;
  for (const [name, texts] of metadata.lists) {
    const isDropped = name.startsWith("llvm.dbg.") || name === "llvm.gcov";
    for (const text of texts) {
      if (isDropped) debug.reach.markRoot(outlines.of(text));
      else debug.reach.keep(outlines.of(text));
    }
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
