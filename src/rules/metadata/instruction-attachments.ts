import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import type { Attachment } from "../../ir/metadata-nodes";
import type { Module } from "../../ir/module";
import type { Name } from "../../ir/name";
import type { Outline } from "../../ir/node-outlines";
import { Form } from "../../ir/opcode";
import { I32 } from "../../ir/type";
import { since, until } from "../../source/releases";
import { listOf, wordsOf } from "../../source/wording";
import type { ReportFault } from "../rule";
import * as shapes from "./attachment-shapes";
import { type Flaw, Nodes, perModule } from "./nodes";
import { isReplaced, spanOfAttachment } from "./places";
import { profileFlaw, profileMisfit } from "./profiles";
import { rangesFlaw } from "./ranges";
import { tbaaFlaw } from "./tbaa";

/** Why an attachment does not suit its instruction. */
export type Misfit = Omit<Flaw, "node" | "part">;

interface Demands {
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

const DEMANDS: Readonly<Record<string, Demands>> = {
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
  memprof: { since: 15, on: CALLS, shape: shapes.memoryProfile },
  callsite: { since: 15, on: CALLS, shape: shapes.callStack },
  mmra: { since: 19, on: `load store atomicrmw cmpxchg fence ${CALLS}`, shape: shapes.relaxationTags },
  "noalias.addrspace": { since: 20, on: "load store atomicrmw cmpxchg call", shape: addressSpacesFlaw },
  callee_type: { since: 22, on: CALLS },
  nofree: { since: 22, on: "inttoptr", result: "pointer", shape: shapes.empty },
  captures: { since: 22, on: "store", shape: shapes.captures },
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
  return { node, message: `this is attached as !${kind}, which takes a tuple, but it is ${nodes.describe(node)}` };
}

/** One kind of attachment in one module. */
class AttachmentKind {
  readonly opcodes: readonly string[] | null;
  /** What is wrong with each node that has been seen, or null. */
  readonly flaws = new Map<Outline, Flaw | null>();

  constructor(
    readonly name: string,
    readonly demands: Demands,
  ) {
    this.opcodes = demands.on === undefined ? null : wordsOf(demands.on);
  }
}

/** No edit changes what these nodes hold, so each is judged once. */
class AttachmentChecker {
  private readonly nodes: Nodes;
  private readonly kinds = new Map<Name, AttachmentKind | null>();
  private readonly debugKind: Name;
  /** Many instructions share a node. Its flaw is reported with the first function that was seen to use it. */
  private readonly firstUsers = new Map<string, IrFunction>();
  private readonly reported = new Set<string>();

  constructor(private readonly module: Module) {
    this.nodes = new Nodes(module);
    this.debugKind = module.names.named("dbg");
  }

  check(fn: IrFunction, report: ReportFault): void {
    if (this.reported.size > 0) this.reported.clear();
    for (let block = fn.first; block !== null; block = block.next) {
      for (let instruction = block.first; instruction !== null; instruction = instruction.next) {
        for (let attachment = instruction.firstAttachment; attachment !== null; attachment = attachment.next)
          if (attachment.kind !== this.debugKind) this.checkAttachment(instruction, attachment, report);
      }
    }
  }

  private kindOf(name: Name): AttachmentKind | null {
    let kind = this.kinds.get(name);
    if (kind === undefined) {
      kind = Object.hasOwn(DEMANDS, name.raw) ? new AttachmentKind(name.raw, DEMANDS[name.raw]) : null;
      this.kinds.set(name, kind);
    }
    return kind;
  }

  private checkAttachment(instruction: Instruction, attachment: Attachment, report: ReportFault): void {
    const kind = this.kindOf(attachment.kind);
    if (kind === null || instruction.operation.form === Form.Invalid || isReplaced(attachment)) return;
    const { nodes } = this;
    const { shape, misfit, since: release } = kind.demands;
    const node = nodes.outlines.of(attachment.node);
    let flaw = kind.flaws.get(node);
    if (flaw === undefined) {
      flaw = shape === undefined ? null : checkedSince(release, shapeFlaw(kind.name, shape, node, nodes));
      kind.flaws.set(node, flaw);
    }
    const isTypeKnown = !this.module.isInDoubt(instruction.type);
    let found = this.misplacement(instruction, kind, isTypeKnown);
    if (
      found === null &&
      misfit !== undefined &&
      (flaw === null || flaw.acceptedBy) &&
      isTypeKnown &&
      !nodes.remembered(isInDoubt, node)
    )
      found = misfit(instruction, node, nodes);
    if (found !== null)
      report({
        ...found,
        ...checkedSince(release, found),
        span: spanOfAttachment(instruction, attachment),
        subject: instruction,
      });
    else if (flaw !== null) this.reportFlaw(flaw, instruction, attachment, report);
  }

  private misplacement(
    { opcode, type }: Instruction,
    { name, opcodes, demands }: AttachmentKind,
    isTypeKnown: boolean,
  ): Misfit | null {
    if (opcodes !== null && !opcodes.includes(opcode))
      return { message: `'${opcode}' cannot have !${name}`, help: `it is only for ${listOf(opcodes)}` };
    const { result } = demands;
    if (result === undefined || !isTypeKnown || (result === "float" ? type.scalar : type).kind === result) return null;
    const holdsFloats = result === "float" && (type.kind === "struct" || type.kind === "array");
    return {
      message: `!${name} needs a ${result} result, but this one has type ${type}`,
      acceptedBy: holdsFloats ? since(23) : undefined,
    };
  }

  private reportFlaw(flaw: Flaw, instruction: Instruction, attachment: Attachment, report: ReportFault): void {
    const key = `${flaw.node} ${flaw.acceptedBy}`;
    if (!this.firstUsers.has(key)) this.firstUsers.set(key, instruction.function);
    if (this.firstUsers.get(key) !== instruction.function || this.reported.has(key)) return;
    this.reported.add(key);
    report({
      ...this.nodes.located(flaw),
      related: [{ span: spanOfAttachment(instruction, attachment), label: "it is used here" }],
    });
  }
}

const isInDoubt = (node: Outline, nodes: Nodes): boolean => nodes.isInDoubt(node);
const checkerOf = perModule((module) => new AttachmentChecker(module));

export function checkInstructionAttachments(fn: IrFunction, report: ReportFault): void {
  checkerOf(fn.module).check(fn, report);
}
