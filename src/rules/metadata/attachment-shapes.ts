// What the node of each kind of attachment must hold, wherever it is attached.
import { NULL, type Outline, STRING, UNKNOWN_NODE, VALUE } from "../../ir/node-outlines";
import { I32, I64 } from "../../ir/type";
import { since, until } from "../../source/releases";
import { wordsOf } from "../../source/wording";
import type { Flaw, Nodes } from "./nodes";

/** Given a tuple, or a node that acts as an empty one. */
export type Shape = (node: Outline, nodes: Nodes) => Flaw | null;

const TRIP_COUNT = "llvm.loop.estimated_trip_count";
const MAX_ALIGNMENT = 1n << 32n;
const CAPTURED_PARTS = wordsOf("address_is_null address read_provenance provenance");

export const empty: Shape = (node, nodes) =>
  nodes.length(node) === 0 ? null : { node, message: "this attachment takes an empty node", help: "attach !{}" };

export const byteCount: Shape = (node, nodes) =>
  nodes.length(node) === 1 && nodes.integer(node, 0)?.type === I64
    ? null
    : {
        node,
        message: "a number of bytes must be one i64",
        help: `write !{i64 ${nodes.integer(node, 0)?.integer ?? 8}}`,
      };

export const alignment: Shape = (node, nodes) => {
  const bytes = nodes.integer(node, 0)?.integer ?? 1n;
  if (bytes > 0n && bytes <= MAX_ALIGNMENT && (bytes & (bytes - 1n)) === 0n) return byteCount(node, nodes);
  return { node, part: 0, message: `an alignment must be a power of two, up to ${MAX_ALIGNMENT}` };
};

export const accuracy: Shape = (node, nodes) => {
  const constant = nodes.length(node) === 1 ? nodes.constant(node, 0) : null;
  const isFloat = constant?.form === "float" && String(constant.type) === "float";
  // These are the bits of the positive finite floats.
  if (isFloat && constant.integer > 0n && constant.integer < 0x7f800000n) return null;
  return { node, message: "an accuracy must be one positive, finite float", help: "write !{float 2.5}" };
};

/** The first flaw of the items of a list. One that is in doubt has none. */
function firstFlaw(list: Outline, nodes: Nodes, judge: (item: Outline, part: number) => Flaw | null): Flaw | null {
  for (let part = 0; part < nodes.length(list); part++) {
    const item = nodes.outlines.child(list, part);
    const flaw = item === UNKNOWN_NODE ? null : judge(item, part);
    if (flaw !== null) return flaw;
  }
  return null;
}

export const scopeList: Shape = (node, nodes) =>
  firstFlaw(node, nodes, (scope, part) => {
    const domain = nodes.length(scope) > 1 ? nodes.outlines.child(scope, 1) : NULL;
    if (!nodes.isNode(scope))
      return {
        node,
        part,
        message: "a list of alias scopes can hold only scopes",
        help: "attach a list, such as !{!1}, and not the scope itself",
      };
    if (nodes.isNode(domain) && isNamedNode(scope, 2, nodes))
      return isNamedNode(domain, 1, nodes)
        ? null
        : {
            node: domain,
            message: "an alias scope has this as its domain, but it is not one",
            help: 'a domain is !0 = distinct !{!0, !"name"}',
          };
    const help = 'a scope is !1 = distinct !{!1, !domain, !"name"}';
    return { node: scope, message: "this is listed as an alias scope, but it is not one", help };
  });

/** Whether it starts with itself or a string, and has `length` items and then perhaps a string. */
function isNamedNode(node: Outline, length: number, nodes: Nodes): boolean {
  if (node === UNKNOWN_NODE) return true;
  const { outlines } = nodes;
  const extra = nodes.length(node) - length;
  if (extra !== 0 && (extra !== 1 || outlines.child(node, length) !== STRING)) return false;
  const first = outlines.child(node, 0);
  return first === node || first === STRING || first === UNKNOWN_NODE;
}

export const accessGroups: Shape = (node, nodes) => {
  const isGroup = (group: Outline): boolean => nodes.length(group) === 0 && nodes.outlines.isDistinct(group);
  return firstFlaw(node, nodes, (group, part) =>
    isGroup(group) ? null : { node, part, message: "this is not an access group", help: "a group is 'distinct !{}'" },
  );
};

export const annotations: Shape = (node, nodes) => {
  if (nodes.length(node) === 0) return { node, message: "a list of annotations cannot be empty" };
  const message = "an annotation must be a string or, since LLVM 17, a tuple of strings";
  const strange = firstFlaw(node, nodes, (item, part) =>
    item === STRING ||
    (nodes.length(item) >= 0 && nodes.children(item).every((word) => word === STRING || word === UNKNOWN_NODE))
      ? null
      : { node, part, message },
  );
  return (
    strange ??
    firstFlaw(node, nodes, (item, part) => (item === STRING ? null : { node, part, message, acceptedBy: since(17) }))
  );
};

export const callStack: Shape = (node, nodes) => {
  const message = "a call stack must be a list of one or more integers";
  if (nodes.length(node) < 1) return { node, message };
  return firstFlaw(node, nodes, (_, part) => (nodes.integer(node, part) === null ? { node, part, message } : null));
};

export const memoryProfile: Shape = (node, nodes) => {
  const message = "a memory profile must list one or more blocks, each with a call stack and then a string";
  if (nodes.length(node) === 0) return { node, message };
  return firstFlaw(node, nodes, (block, part) => {
    const [stack, tag] = nodes.children(block);
    if (tag === undefined || !nodes.isNode(stack)) return { node, part, message };
    return nodes.isInDoubt(stack) ? null : callStack(stack, nodes);
  });
};

export const relaxationTags: Shape = (node, nodes) => {
  const isTag = (tag: Outline): boolean =>
    nodes.length(tag) === 2 && nodes.children(tag).every((item) => item === STRING);
  const message = 'this is not a tag of the form !{!"prefix", !"suffix"}';
  return isTag(node) ? null : firstFlaw(node, nodes, (tag, part) => (isTag(tag) ? null : { node, part, message }));
};

export const captures: Shape = (node, nodes) => {
  const message = `!captures must list one or more of ${CAPTURED_PARTS.map((word) => `!"${word}"`).join(", ")}`;
  if (nodes.length(node) === 0) return { node, message };
  return firstFlaw(node, nodes, (_, part) =>
    CAPTURED_PARTS.includes(nodes.string(node, part) ?? "") ? null : { node, part, message },
  );
};

export const allocationToken: Shape = (node, nodes) =>
  nodes.length(node) === 2 && nodes.string(node, 0) !== null && nodes.integer(node, 1) !== null
    ? null
    : { node, message: "!alloc_token takes a string and an integer", help: 'write !{!"type", i1 false}' };

export const calleeTypes: Shape = (node, nodes) =>
  firstFlaw(node, nodes, (type, part) => {
    const message = `a callee's type is !{i64 0, !"name.generalized"} in LLVM 22, and !{!"name.generalized"} after it`;
    const length = nodes.length(type);
    const isNamed = length > 0 && length <= 2 && nodes.string(type, length - 1) !== null;
    return { node, part, message, acceptedBy: !isNamed ? undefined : length === 1 ? since(23) : until(22) };
  });

export const loop: Shape = (node, nodes) =>
  firstFlaw(node, nodes, (hint) => {
    if (hint === node || nodes.children(hint)[0] !== STRING || nodes.string(hint, 0) !== TRIP_COUNT) return null;
    const isRight = nodes.length(hint) === 2 && (nodes.integer(hint, 1)?.type.bits ?? Number.NaN) <= I32.bits;
    return isRight || nodes.isInDoubt(hint) ? null : { node: hint, message: `${TRIP_COUNT} takes one i32` };
  });

export const typeHash: Shape = (node, nodes) =>
  nodes.length(node) === 1 && nodes.integer(node, 0)?.type === I32
    ? null
    : { node, message: "!kcfi_type takes one i32" };

export const entryCount: Shape = (node, nodes) => {
  const name = nodes.string(node, 0);
  const isCount = name === "function_entry_count" || name === "synthetic_function_entry_count";
  if (isCount && nodes.children(node)[1] === VALUE) return null;
  const isUnknown = name === "unknown" && nodes.length(node) === 2 && nodes.string(node, 1) !== null;
  const help = 'write !{!"function_entry_count", i64 1}';
  return {
    node,
    message: "the !prof of a function must be an entry count",
    help,
    acceptedBy: isUnknown ? since(22) : undefined,
  };
};
