// An access tag is !{base, access, offset}. Going down from the base by the offset must lead to the access type.
// The newer format adds sizes, and its types start with their parent.
import { Kind } from "../../ir/node-kinds";
import { NULL, type Outline, STRING } from "../../ir/node-outlines";
import type { CheckId } from "../../source/fault";
import { partitionPoint } from "../../source/partition-point";
import type { Nodes } from "./nodes";

/** These have too few operands for LLVM to find fault with them as types. */
const SHORT_KINDS = [Kind.DILocation, Kind.DIGlobalVariableExpression, Kind.DILexicalBlock, Kind.DILexicalBlockFile];
const SCALAR_HELP = 'a scalar type is !{!"name", !parent, i64 0}';
/** A longer path is not followed, so that time stays in step with the text. */
const MAX_PATH = 256;

export function checkAccessTag(tag: Outline, nodes: Nodes): boolean {
  const length = nodes.length(tag);
  const [base, access] = nodes.children(tag);
  if (length === 0)
    return nodes.fault("empty-tbaa-tag", { node: tag }, "a !tbaa tag cannot be empty", {
      help: "write !{!base, !access, i64 0}",
    });
  if (length < 3 || !nodes.isNode(base)) return checkOldTag(tag, nodes);
  if (!nodes.isNode(access))
    return nodes.fault("tbaa-access-type", { node: tag, part: 1 }, "the access type of a !tbaa tag must be a node");
  const isSized = nodes.length(access) >= 3 && nodes.isNode(nodes.outlines.child(access, 0));
  const least = isSized ? 4 : 3;
  if (length < least || length > least + 1)
    return nodes.fault(
      "tbaa-tag-length",
      { node: tag },
      `this !tbaa tag has ${length} items, but needs ${least} or ${least + 1}`,
    );
  for (let part = 2; part < length; part++)
    if (nodes.integer(tag, part) === null)
      return nodes.fault("tbaa-tag-item", { node: tag, part }, "this item of a !tbaa tag must be an integer");
  return checkFlag(tag, least, nodes) && (isSized || checkScalar(access, nodes)) && checkPath(tag, isSized, nodes);
}

function checkFlag(tag: Outline, part: number, nodes: Nodes): boolean {
  if (part >= nodes.length(tag)) return true;
  const flag = nodes.integer(tag, part);
  if (flag !== null && BigInt.asUintN(flag.type.bits, flag.integer) <= 1n) return true;
  return nodes.fault(
    "tbaa-constant-flag",
    { node: tag, part },
    "the last item of a !tbaa tag says if the memory is constant, and must be 0 or 1",
  );
}

/** LLVM still reads a scalar type in the place of a tag. Its third item is then the flag. */
function checkOldTag(tag: Outline, nodes: Nodes): boolean {
  const [name, parent] = nodes.children(tag);
  const length = nodes.length(tag);
  if (length <= 3 && name === STRING && nodes.isNode(parent))
    return checkFlag(tag, 2, nodes) && (isRoot(parent, nodes) || checkScalar(parent, nodes));
  return nodes.fault("tbaa-tag", { node: tag }, "this is not a !tbaa tag", {
    help: "a tag is !{!base, !access, i64 offset}",
  });
}

function isRoot(type: Outline, nodes: Nodes): boolean {
  const length = nodes.length(type);
  return length < 0 ? SHORT_KINDS.includes(nodes.outlines.kind(type)) : length < 2;
}

/** The first of a type and its ancestors that is no scalar type, or that comes twice. `NULL` if there is none. */
function firstNonScalar(scalar: Outline, nodes: Nodes): Outline {
  const path = new Set<Outline>();
  for (let node = scalar; path.size < MAX_PATH && !nodes.isInDoubt(node); node = nodes.outlines.child(node, 1)) {
    if (path.has(node) || !looksScalar(node, nodes)) return node;
    if (isRoot(nodes.outlines.child(node, 1), nodes)) break;
    path.add(node);
  }
  return NULL;
}

function looksScalar(node: Outline, nodes: Nodes): boolean {
  const length = nodes.length(node);
  const [name, parent] = length > 3 ? [] : nodes.children(node);
  return name === STRING && nodes.isNode(parent) && (length === 2 || nodes.integer(node, 2)?.integer === 0n);
}

function checkScalar(scalar: Outline, nodes: Nodes): boolean {
  const node = nodes.remembered(firstNonScalar, scalar);
  if (node === NULL) return true;
  if (looksScalar(node, nodes))
    return nodes.fault("tbaa-ancestor", { node, part: 1 }, "this !tbaa type is its own ancestor");
  return nodes.fault(
    "tbaa-scalar",
    { node },
    "a !tbaa tag accesses this type or a child of it, but it is no scalar type",
    { help: SCALAR_HELP },
  );
}

function checkStruct(node: Outline, isSized: boolean, nodes: Nodes): boolean {
  const length = nodes.length(node);
  const [first, step] = isSized ? [3, 3] : [1, 2];
  const hasHead = isSized ? nodes.integer(node, 1) !== null : length > 0 && nodes.outlines.child(node, 0) === STRING;
  if (!hasHead || (length - first) % step !== 0) {
    const help = isSized
      ? 'write !{!parent, i64 size, !"name"}, with a type, an offset and a size for each field'
      : 'write !{!"name"}, with a type and an offset for each field';
    return nodes.fault("tbaa-type", { node }, "this is not a !tbaa type", { help });
  }
  for (let part = first; part < length; part += step) {
    const offset = nodes.integer(node, part + 1);
    const previous = part === first ? offset : nodes.integer(node, part + 1 - step);
    if (!nodes.isNode(nodes.outlines.child(node, part)))
      return nodes.fault("tbaa-field-type", { node, part }, "the type of a !tbaa field must be a node");
    if (offset === null || offset.type !== previous?.type)
      return nodes.fault(
        "tbaa-offset-type",
        { node, part: part + 1 },
        "the offsets of a !tbaa type must be integers of one type",
      );
    if (offsetAt(node, part + 1, nodes) < BigInt.asUintN(offset.type.bits, previous.integer))
      return nodes.fault("tbaa-offset-order", { node, part: part + 1 }, "the offsets of a !tbaa type must not fall");
    if (isSized && nodes.integer(node, part + 2) === null)
      return nodes.fault("tbaa-field-size", { node, part: part + 2 }, "the size of a !tbaa field must be an integer");
  }
  return true;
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
  return partitionPoint(offsets.length, (field) => offsets[field] <= offset);
}

/** LLVM makes one node of two that are written alike. */
function mayBeSame(first: Outline, second: Outline, namePart: number, nodes: Nodes): boolean {
  return (
    nodes.length(first) === nodes.length(second) && nodes.string(first, namePart) === nodes.string(second, namePart)
  );
}

function checkPath(tag: Outline, isSized: boolean, nodes: Nodes): boolean {
  const { outlines } = nodes;
  const [first, step] = isSized ? [3, 3] : [1, 2];
  const access = outlines.child(tag, 1);
  const atOffset = (check: CheckId, message: string): boolean => nodes.fault(check, { node: tag, part: 2 }, message);
  const path = new Set<Outline>();
  let offset = offsetAt(tag, 2, nodes);
  let isFound = nodes.isInDoubt(access);
  for (let node = outlines.child(tag, 0); !isRoot(node, nodes); ) {
    if (nodes.isInDoubt(node) || path.size === MAX_PATH || !nodes.isNode(node)) return true;
    if (path.has(node)) return nodes.fault("tbaa-containment", { node }, "this !tbaa type contains itself");
    path.add(node);
    const length = nodes.length(node);
    const isScalar = length <= 3 && nodes.remembered(firstNonScalar, node) === NULL;
    if (length === 2 && !isScalar) return true;
    if (length !== 2 && !nodes.remembered(isSized ? checkSized : checkUnsized, node)) return false;
    if ((isScalar || node === access) && offset !== 0n)
      return atOffset("tbaa-no-field", "no field of the base type starts at this offset");
    const offsetType = nodes.integer(node, first + 1)?.type;
    if (offsetType !== undefined && offsetType !== nodes.integer(tag, 2)?.type)
      return atOffset("tbaa-offset-width", `this offset must be an ${offsetType}, as those of its base type are`);
    isFound ||= mayBeSame(node, access, isSized ? 2 : 0, nodes);
    if (isSized && isFound) break;
    const part =
      length === 2
        ? 1
        : first + (fieldsUpTo(offset, nodes.remembered(isSized ? sizedOffsets : unsizedOffsets, node)) - 1) * step;
    if (part < first && length > first)
      return atOffset("tbaa-before-fields", "this offset is before the first field of the type");
    offset -= offsetAt(node, part + 1, nodes);
    node = outlines.child(node, part);
  }
  if (isFound) return true;
  return nodes.fault(
    "tbaa-path",
    { node: tag, part: 1 },
    "the base type of this !tbaa tag does not have this type at that offset",
  );
}

const sizedOffsets = (node: Outline, nodes: Nodes): bigint[] => offsetsOf(node, 3, 3, nodes);
const unsizedOffsets = (node: Outline, nodes: Nodes): bigint[] => offsetsOf(node, 1, 2, nodes);
const checkSized = (node: Outline, nodes: Nodes): boolean => checkStruct(node, true, nodes);
const checkUnsized = (node: Outline, nodes: Nodes): boolean => checkStruct(node, false, nodes);
