// An access tag is !{base, access, offset}. Going down from the base by the offset must lead to the access type.
// The newer format adds sizes, and its types start with their parent.
import { Kind } from "../../ir/node-kinds";
import { type Outline, STRING } from "../../ir/node-outlines";
import type { Flaw, Nodes } from "./nodes";

/** These have too few operands for LLVM to find fault with them as types. */
const SHORT_KINDS = [Kind.DILocation, Kind.DIGlobalVariableExpression, Kind.DILexicalBlock, Kind.DILexicalBlockFile];
const SCALAR_HELP = 'a scalar type is !{!"name", !parent, i64 0}';
/** A longer path is not followed, so that time stays in step with the text. */
const MAX_PATH = 256;

export function tbaaFlaw(tag: Outline, nodes: Nodes): Flaw | null {
  const length = nodes.length(tag);
  const [base, access] = nodes.children(tag);
  if (length === 0)
    return { node: tag, message: "a !tbaa tag cannot be empty", help: "write !{!base, !access, i64 0}" };
  if (length < 3 || !nodes.isNode(base)) return oldTagFlaw(tag, nodes);
  if (!nodes.isNode(access)) return { node: tag, part: 1, message: "the access type of a !tbaa tag must be a node" };
  const isSized = nodes.length(access) >= 3 && nodes.isNode(nodes.outlines.child(access, 0));
  const least = isSized ? 4 : 3;
  if (length < least || length > least + 1)
    return { node: tag, message: `this !tbaa tag has ${length} items, but needs ${least} or ${least + 1}` };
  for (let part = 2; part < length; part++)
    if (nodes.integer(tag, part) === null)
      return { node: tag, part, message: "this item of a !tbaa tag must be an integer" };
  return (
    flagFlaw(tag, least, nodes) ??
    (isSized ? null : nodes.remembered(scalarFlaw, access)) ??
    pathFlaw(tag, isSized, nodes)
  );
}

function flagFlaw(tag: Outline, part: number, nodes: Nodes): Flaw | null {
  if (part >= nodes.length(tag)) return null;
  const flag = nodes.integer(tag, part);
  if (flag !== null && BigInt.asUintN(flag.type.bits, flag.integer) <= 1n) return null;
  return {
    node: tag,
    part,
    message: "the last item of a !tbaa tag says if the memory is constant, and must be 0 or 1",
  };
}

/** LLVM still reads a scalar type in the place of a tag. Its third item is then the flag. */
function oldTagFlaw(tag: Outline, nodes: Nodes): Flaw | null {
  const [name, parent] = nodes.children(tag);
  const length = nodes.length(tag);
  if (length <= 3 && name === STRING && nodes.isNode(parent))
    return flagFlaw(tag, 2, nodes) ?? (isRoot(parent, nodes) ? null : scalarFlaw(parent, nodes));
  return { node: tag, message: "this is not a !tbaa tag", help: "a tag is !{!base, !access, i64 offset}" };
}

function isRoot(type: Outline, nodes: Nodes): boolean {
  const length = nodes.length(type);
  return length < 0 ? SHORT_KINDS.includes(nodes.outlines.kind(type)) : length < 2;
}

function scalarFlaw(scalar: Outline, nodes: Nodes): Flaw | null {
  const path = new Set<Outline>();
  for (let node = scalar; path.size < MAX_PATH && !nodes.isInDoubt(node); ) {
    const length = nodes.length(node);
    const [name, parent] = length > 3 ? [] : nodes.children(node);
    const isScalar =
      name === STRING && nodes.isNode(parent) && (length === 2 || nodes.integer(node, 2)?.integer === 0n);
    if (!isScalar)
      return {
        node,
        message: "a !tbaa tag accesses this type or a child of it, but it is no scalar type",
        help: SCALAR_HELP,
      };
    if (path.has(node)) return { node, part: 1, message: "this !tbaa type is its own ancestor" };
    if (isRoot(parent, nodes)) break;
    path.add(node);
    node = parent;
  }
  return null;
}

function structFlaw(node: Outline, isSized: boolean, nodes: Nodes): Flaw | null {
  const length = nodes.length(node);
  const [first, step] = isSized ? [3, 3] : [1, 2];
  const hasHead = isSized ? nodes.integer(node, 1) !== null : length > 0 && nodes.outlines.child(node, 0) === STRING;
  if (!hasHead || (length - first) % step !== 0) {
    const help = isSized
      ? 'write !{!parent, i64 size, !"name"}, with a type, an offset and a size for each field'
      : 'write !{!"name"}, with a type and an offset for each field';
    return { node, message: "this is not a !tbaa type", help };
  }
  for (let part = first; part < length; part += step) {
    const offset = nodes.integer(node, part + 1);
    const previous = part === first ? offset : nodes.integer(node, part + 1 - step);
    if (!nodes.isNode(nodes.outlines.child(node, part)))
      return { node, part, message: "the type of a !tbaa field must be a node" };
    if (offset === null || offset.type !== previous?.type)
      return { node, part: part + 1, message: "the offsets of a !tbaa type must be integers of one type" };
    if (offsetAt(node, part + 1, nodes) < BigInt.asUintN(offset.type.bits, previous.integer))
      return { node, part: part + 1, message: "the offsets of a !tbaa type must not fall" };
    if (isSized && nodes.integer(node, part + 2) === null)
      return { node, part: part + 2, message: "the size of a !tbaa field must be an integer" };
  }
  return null;
}

function offsetAt(node: Outline, part: number, nodes: Nodes): bigint {
  const constant = nodes.integer(node, part);
  return constant === null ? 0n : BigInt.asUintN(constant.type.bits, constant.integer);
}

function offsetsOf(node: Outline, first: number, step: number, nodes: Nodes): bigint[] {
  const length = (nodes.length(node) - first) / step;
  return Array.from({ length }, (_, field) => offsetAt(node, first + field * step + 1, nodes));
}

/** How many fields start at or before an offset. */
function fieldsUpTo(offset: bigint, offsets: readonly bigint[]): number {
  let low = 0;
  for (let high = offsets.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (offsets[middle] <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** LLVM makes one node of two that are written alike. */
function mayBeSame(first: Outline, second: Outline, namePart: number, nodes: Nodes): boolean {
  return (
    nodes.length(first) === nodes.length(second) && nodes.string(first, namePart) === nodes.string(second, namePart)
  );
}

function pathFlaw(tag: Outline, isSized: boolean, nodes: Nodes): Flaw | null {
  const { outlines } = nodes;
  const [first, step] = isSized ? [3, 3] : [1, 2];
  const access = outlines.child(tag, 1);
  const atOffset = (message: string): Flaw => ({ node: tag, part: 2, message });
  const path = new Set<Outline>();
  let offset = offsetAt(tag, 2, nodes);
  let isFound = nodes.remembered(isInDoubt, access);
  for (let node = outlines.child(tag, 0); !isRoot(node, nodes); ) {
    if (nodes.remembered(isInDoubt, node) || path.size === MAX_PATH || !nodes.isNode(node)) return null;
    if (path.has(node)) return { node, message: "this !tbaa type contains itself" };
    path.add(node);
    const length = nodes.length(node);
    const isScalar = length <= 3 && nodes.remembered(scalarFlaw, node) === null;
    if (length === 2 && !isScalar) return null;
    const flaw = length === 2 ? null : nodes.remembered(isSized ? sizedFlaw : unsizedFlaw, node);
    if (flaw !== null) return flaw;
    if ((isScalar || node === access) && offset !== 0n)
      return atOffset("no field of the base type starts at this offset");
    const offsetType = nodes.integer(node, first + 1)?.type;
    if (offsetType !== undefined && offsetType !== nodes.integer(tag, 2)?.type)
      return atOffset(`this offset must be an ${offsetType}, as those of its base type are`);
    isFound ||= mayBeSame(node, access, isSized ? 2 : 0, nodes);
    if (isSized && isFound) break;
    const part =
      length === 2
        ? 1
        : first + (fieldsUpTo(offset, nodes.remembered(isSized ? sizedOffsets : unsizedOffsets, node)) - 1) * step;
    if (part < first && length > first) return atOffset("this offset is before the first field of the type");
    offset -= offsetAt(node, part + 1, nodes);
    node = outlines.child(node, part);
  }
  return isFound
    ? null
    : { node: tag, part: 1, message: "the base type of this !tbaa tag does not have this type at that offset" };
}

const isInDoubt = (node: Outline, nodes: Nodes): boolean => nodes.isInDoubt(node);
const sizedOffsets = (node: Outline, nodes: Nodes): bigint[] => offsetsOf(node, 3, 3, nodes);
const unsizedOffsets = (node: Outline, nodes: Nodes): bigint[] => offsetsOf(node, 1, 2, nodes);
const sizedFlaw = (node: Outline, nodes: Nodes): Flaw | null => structFlaw(node, true, nodes);
const unsizedFlaw = (node: Outline, nodes: Nodes): Flaw | null => structFlaw(node, false, nodes);
