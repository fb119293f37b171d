// What LLVM demands of each kind of attachment that an instruction may have.
import type { Instruction } from "../../ir/instruction";
import { findAttachment } from "../../ir/metadata-nodes";
import type { Outline } from "../../ir/node-outlines";
import { I32 } from "../../ir/type";
import { since, until } from "../../source/releases";
import * as shapes from "./attachment-shapes";
import type { Flaw, Nodes } from "./nodes";
import { profileFlaw, profileMisfit } from "./profiles";
import { rangesFlaw } from "./ranges";
import { tbaaFlaw } from "./tbaa";

/** Why an attachment does not suit its instruction. */
export type Misfit = Omit<Flaw, "node" | "part">;

export interface Demands {
  /** The first release that checks this kind, if 14 does not. */
  readonly since?: number;
  /** The instructions that may have it; by default, all. */
  readonly on?: string;
  readonly result?: "pointer" | "float";
  readonly shape?: shapes.Shape;
  /** Asked only if the node has the right shape. */
  readonly misfit?: (instruction: Instruction, node: Outline, nodes: Nodes) => Misfit | null;
}

const CALLS = "call invoke callbr";
const DEREFERENCEABLE: Demands = { on: "load inttoptr", result: "pointer", shape: shapes.byteCount };

export const DEMANDS: Readonly<Record<string, Demands>> = {
  tbaa: { on: "load store call va_arg atomicrmw cmpxchg", shape: tbaaFlaw },
  prof: { shape: profileFlaw, misfit: profileMisfit },
  range: { on: "load call invoke", shape: rangesFlaw, misfit: rangeMisfit },
  nonnull: { on: "load", result: "pointer", shape: (node, nodes) => checkedSince(16, shapes.empty(node, nodes)) },
  align: { on: "load", result: "pointer", shape: shapes.alignment },
  dereferenceable: DEREFERENCEABLE,
  dereferenceable_or_null: DEREFERENCEABLE,
  fpmath: { result: "float", shape: shapes.accuracy },
  annotation: { shape: shapes.annotations },
  "alias.scope": { shape: shapes.scopeList },
  noalias: { shape: shapes.scopeList },
  "invariant.group": { on: "load store" },
  "llvm.access.group": { since: 15, shape: shapes.accessGroups },
  memprof: { since: 15, on: CALLS, shape: shapes.memoryProfile, misfit: memoryProfileMisfit },
  callsite: { since: 15, on: CALLS, shape: shapes.callStack },
  mmra: { since: 19, on: `load store atomicrmw cmpxchg fence ${CALLS}`, shape: shapes.relaxationTags },
  "noalias.addrspace": { since: 20, on: "load store atomicrmw cmpxchg call", shape: addressSpacesFlaw },
  callee_type: { since: 22, on: CALLS, shape: shapes.calleeTypes },
  noundef: { since: 23, on: "load", shape: shapes.empty },
  "invariant.load": { since: 23, on: "load call" },
  "llvm.loop": { since: 22, shape: shapes.loop },
  nofree: { since: 22, on: "inttoptr", result: "pointer", shape: shapes.empty },
  captures: { since: 22, on: "store", shape: shapes.captures, misfit: capturesMisfit },
  alloc_token: { since: 22, on: CALLS, shape: shapes.allocationToken },
};

export function checkedSince<Found extends Misfit>(release: number | undefined, found: Found | null): Found | null {
  if (found === null || release === undefined) return found;
  return { ...found, acceptedBy: (found.acceptedBy ?? 0) | until(release - 1) };
}

function addressSpacesFlaw(node: Outline, nodes: Nodes): Flaw | null {
  const isRight = nodes.integer(node, 0)?.type === I32;
  return rangesFlaw(node, nodes) ?? (isRight ? null : { node, part: 0, message: "an address space must be an i32" });
}

function memoryProfileMisfit({ firstAttachment }: Instruction): Misfit | null {
  if (findAttachment(firstAttachment, "callsite") !== null) return null;
  return { message: "a call with !memprof needs !callsite too", acceptedBy: until(22) };
}

function capturesMisfit(store: Instruction): Misfit | null {
  const type = store.operand(0)?.type;
  if (type === undefined || type.kind === "pointer" || store.module.isInDoubt(type)) return null;
  return { message: `!captures is for a store of a pointer, but this one stores ${type}` };
}

function rangeMisfit({ type }: Instruction, node: Outline, nodes: Nodes): Misfit | null {
  const bounds = nodes.integer(node, 0)?.type;
  if (bounds === type) return null;
  if (bounds === type.scalar) return { message: "a !range on a vector needs LLVM 17", acceptedBy: since(17) };
  return { message: `the bounds of this !range have type ${bounds}, but the result has type ${type}` };
}

/** Judges any node as one that should be a tuple of this shape. */
export function shapeFlaw(kind: string, shape: shapes.Shape, node: Outline, nodes: Nodes): Flaw | null {
  if (nodes.isInDoubt(node)) return null;
  if (nodes.length(node) >= 0) return shape(node, nodes);
  // LLVM looks only at the operands, and other nodes have those too.
  if (kind === "llvm.loop") return null;
  const acceptedBy = kind === "nonnull" ? until(15) : kind === "prof" ? until(20) : undefined;
  return {
    node,
    message: `this is attached as !${kind}, which takes a tuple, but it is ${nodes.describe(node)}`,
    acceptedBy,
  };
}
