// What the node of each kind of attachment must hold, wherever it is attached.
import { NULL, type Outline, STRING, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";
import { isAlignment, MAX_ALIGNMENT } from "../../ir/sizes";
import { I32, I64 } from "../../ir/type";
import { releases, since, until } from "../../source/releases";
import type { NodeCheck, Nodes } from "./nodes";

const TRIP_COUNT = "llvm.loop.estimated_trip_count";
const CAPTURED_PARTS = ["address_is_null", "address", "read_provenance", "provenance"];

export const empty: NodeCheck = (node, nodes) =>
  nodes.length(node) === 0 ||
  nodes.fault("empty-attachment", { node }, "this attachment takes an empty node", { help: "attach !{}" });

export const byteCount: NodeCheck = (node, nodes) =>
  (nodes.length(node) === 1 && nodes.integer(node, 0)?.type === I64) ||
  nodes.fault("byte-count", { node }, "a number of bytes must be one i64", {
    help: `write !{i64 ${nodes.integer(node, 0)?.integer ?? 8}}`,
  });

export const alignment: NodeCheck = (node, nodes) =>
  isAlignment(Number(nodes.integer(node, 0)?.integer ?? 1))
    ? byteCount(node, nodes)
    : nodes.fault(
        "attached-alignment",
        { node, part: 0 },
        `an alignment must be a power of two, up to ${MAX_ALIGNMENT}`,
      );

export const accuracy: NodeCheck = (node, nodes) => {
  const constant = nodes.length(node) === 1 ? nodes.constant(node, 0) : null;
  const isFloat = constant?.form === "float" && String(constant.type) === "float";
  // These are the bits of the positive finite floats.
  if (isFloat && constant.integer > 0n && constant.integer < 0x7f800000n) return true;
  return nodes.fault("accuracy", { node }, "an accuracy must be one positive, finite float", {
    help: "write !{float 2.5}",
  });
};

export const scopeList: NodeCheck = (node, nodes) =>
  nodes.everyItem(node, (scope, place) =>
    nodes.isNode(scope)
      ? nodes.remembered(aliasScope, scope)
      : nodes.fault("scope-list", place, "a list of alias scopes can hold only scopes", {
          help: "attach a list, such as !{!1}, and not the scope itself",
        }),
  );

const aliasScope: NodeCheck = (node, nodes) => {
  const domain = nodes.length(node) > 1 ? nodes.outlines.child(node, 1) : NULL;
  if (!nodes.isNode(domain) || !isNamedNode(node, 2, nodes))
    return nodes.fault("alias-scope", { node }, "this is listed as an alias scope, but it is not one", {
      help: 'a scope is !1 = distinct !{!1, !domain, !"name"}',
    });
  return (
    isNamedNode(domain, 1, nodes) ||
    nodes.fault("alias-domain", { node: domain }, "an alias scope has this as its domain, but it is not one", {
      help: 'a domain is !0 = distinct !{!0, !"name"}',
    })
  );
};

/** Whether a node starts with itself or a string, and has `length` items and then perhaps a string. */
function isNamedNode(node: Outline, length: number, nodes: Nodes): boolean {
  if (node === UNKNOWN_NODE) return true;
  const { outlines } = nodes;
  const extra = nodes.length(node) - length;
  if (extra !== 0 && (extra !== 1 || outlines.child(node, length) !== STRING)) return false;
  const first = outlines.child(node, 0);
  return first === node || first === STRING || first === UNKNOWN_NODE;
}

export const accessGroups: NodeCheck = (node, nodes) =>
  nodes.everyItem(
    node,
    (group, place) =>
      (nodes.length(group) === 0 && nodes.outlines.isDistinct(group)) ||
      nodes.fault("access-group", place, "this is not an access group", { help: "a group is 'distinct !{}'" }),
  );

const holdsOnlyStrings: NodeCheck = (node, nodes) =>
  nodes.length(node) >= 0 && nodes.everyItem(node, (word) => word === STRING);

export const annotations: NodeCheck = (node, nodes) => {
  if (nodes.length(node) === 0) return nodes.fault("no-annotation", { node }, "a list of annotations cannot be empty");
  const message = "an annotation must be a string or, since LLVM 17, a tuple of strings";
  return nodes.everyItem(
    node,
    (item, place) =>
      item === STRING ||
      nodes.fault("annotation", place, message, {
        acceptedBy: nodes.remembered(holdsOnlyStrings, item) ? since(17) : 0,
      }),
  );
};

export const callStack: NodeCheck = (node, nodes) => {
  const part = nodes.children(node).findIndex((_, index) => nodes.integer(node, index) === null);
  if (part < 0 && nodes.length(node) > 0) return true;
  return nodes.fault(
    "call-stack",
    part < 0 ? { node } : { node, part },
    "a call stack must be a list of one or more integers",
  );
};

export const memoryProfile: NodeCheck = (node, nodes) => {
  const blocks = nodes.children(node);
  const part = blocks.findIndex((block) => nodes.length(block) < 2 || !nodes.isNode(nodes.outlines.child(block, 0)));
  const message = "a memory profile must list one or more blocks, each with a call stack and then a string";
  if (part >= 0 || blocks.length === 0)
    return nodes.fault("memory-profile", part < 0 ? { node } : { node, part }, message);
  const stacks = blocks.map((block) => nodes.outlines.child(block, 0));
  if (!stacks.every((stack) => nodes.isInDoubt(stack) || nodes.remembered(callStack, stack))) return false;
  return blocks.every((block) => nodes.isInDoubt(block) || nodes.remembered(allocationDetails, block));
};

/** What follows a block's call stack. Each release has its own idea of that. */
const allocationDetails: NodeCheck = (node, nodes) => {
  const details = nodes.children(node).slice(1);
  const strings = details.findIndex((item) => item !== STRING);
  const others = strings < 0 ? [] : details.slice(strings);
  if (others.length === 0 && details.length === 1) return true;
  const arePairs = strings !== 0 && others.every((item) => nodes.length(item) === 2);
  const acceptedBy =
    (others.length === 0 ? until(18) : 0) |
    (others.length <= 1 && !nodes.isNode(others[0]) ? releases(19) : 0) |
    (arePairs ? releases(20, 21) : 0) |
    (arePairs && strings === 1 ? since(22) : 0);
  const message = "a block of a memory profile has a call stack, one string, and then only pairs of integers";
  return nodes.fault("memory-block", { node }, message, { acceptedBy });
};

export const floatClasses: NodeCheck = (node, nodes) => {
  const mask = nodes.length(node) === 1 ? nodes.integer(node, 0) : null;
  return (
    (mask?.type === I32 && mask.integer > 0n && mask.integer < 1024n) ||
    nodes.fault("float-classes", { node }, "!nofpclass takes one i32, from 1 to 1023")
  );
};

export const cacheHints: NodeCheck = (node, nodes) => {
  const items = nodes.children(node);
  const fits = (item: Outline, at: number): boolean =>
    at % 2 === 0 ? nodes.integer(node, at) !== null : nodes.isNode(item);
  return (
    (items.length % 2 === 0 && items.every(fits)) ||
    nodes.fault("cache-hints", { node }, "!mem.cache_hint takes pairs of an operand's number and a node")
  );
};

export const groupSize: NodeCheck = (node, nodes) =>
  (nodes.length(node) === 3 && [0, 1, 2].every((at) => nodes.integer(node, at) !== null)) ||
  nodes.fault("group-size", { node }, "!reqd_work_group_size takes three integers");

export const relaxationTags: NodeCheck = (node, nodes) => {
  const isTag = (tag: Outline): boolean => nodes.length(tag) === 2 && holdsOnlyStrings(tag, nodes);
  const message = 'this is not a tag of the form !{!"prefix", !"suffix"}';
  return (
    isTag(node) || nodes.everyItem(node, (tag, place) => isTag(tag) || nodes.fault("relaxation-tag", place, message))
  );
};

export const captures: NodeCheck = (node, nodes) => {
  const part = nodes.children(node).findIndex((_, index) => !CAPTURED_PARTS.includes(nodes.string(node, index) ?? ""));
  if (part < 0 && nodes.length(node) > 0) return true;
  const message = `!captures must list one or more of ${CAPTURED_PARTS.map((word) => `!"${word}"`).join(", ")}`;
  return nodes.fault("captured-parts", part < 0 ? { node } : { node, part }, message);
};

export const allocationToken: NodeCheck = (node, nodes) =>
  (nodes.length(node) === 2 && nodes.string(node, 0) !== null && nodes.integer(node, 1) !== null) ||
  nodes.fault("allocation-token", { node }, "!alloc_token takes a string and an integer", {
    help: 'write !{!"type", i1 false}',
  });

export const calleeTypes: NodeCheck = (node, nodes) =>
  nodes.everyItem(node, (type, place) => {
    const message = `a callee's type is !{i64 0, !"name.generalized"} in LLVM 22, and !{!"name.generalized"} after it`;
    const length = nodes.length(type);
    const isNamed = length > 0 && length <= 2 && nodes.string(type, length - 1) !== null;
    return nodes.fault("callee-type-list", place, message, {
      acceptedBy: !isNamed ? 0 : length === 1 ? since(23) : until(22),
    });
  });

export const loop: NodeCheck = (node, nodes) =>
  nodes.everyItem(node, (hint) => hint === node || nodes.remembered(loopHint, hint));

const loopHint: NodeCheck = (node, nodes) => {
  if (nodes.length(node) < 1 || nodes.outlines.child(node, 0) !== STRING || nodes.string(node, 0) !== TRIP_COUNT)
    return true;
  const isRight = nodes.length(node) === 2 && (nodes.integer(node, 1)?.type.bits ?? Number.NaN) <= I32.bits;
  return isRight || nodes.isInDoubt(node) || nodes.fault("trip-count", { node }, `${TRIP_COUNT} takes one i32`);
};

export const typeHash: NodeCheck = (node, nodes) =>
  (nodes.length(node) === 1 && nodes.integer(node, 0)?.type === I32) ||
  nodes.fault("type-hash", { node }, "!kcfi_type takes one i32");

export const entryCount: NodeCheck = (node, nodes) => {
  const name = nodes.string(node, 0);
  const isCount = name === "function_entry_count" || name === "synthetic_function_entry_count";
  if (isCount && nodes.children(node)[1] === VALUE) return true;
  const isUnknown = name === "unknown" && nodes.length(node) === 2 && nodes.string(node, 1) !== null;
  return nodes.fault("function-entry-count", { node }, "the !prof of a function must be an entry count", {
    help: 'write !{!"function_entry_count", i64 1}',
    acceptedBy: isUnknown ? since(22) : 0,
  });
};

export const association: NodeCheck = (node, nodes) => {
  const item = nodes.length(node) === 1 ? nodes.item(node, 0) : undefined;
  if (item?.kind === "value" && (item.value.type.kind === "pointer" || nodes.module.isInDoubt(item.value.type)))
    return true;
  return nodes.fault("association", { node }, "this node must hold one pointer", { help: "write !{ptr @other}" });
};
