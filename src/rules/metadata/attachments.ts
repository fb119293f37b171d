// What LLVM demands of each kind of attachment.

import { pointerLayout } from "../../analysis/layout";
import { type GlobalValue, IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName, intrinsicOf } from "../../ir/intrinsics";
import { type Attachment, attachmentsFrom, findAttachment } from "../../ir/metadata-nodes";
import type { Name } from "../../ir/name";
import type { Outline } from "../../ir/node-outlines";
import { holdsOnlyFloats } from "../../ir/sizes";
import { I32 } from "../../ir/type";
import type { CheckId } from "../../source/fault";
import { type Releases, since, until } from "../../source/releases";
import { listOf } from "../../source/wording";
import { spanOfAttachment } from "../../text/lexer/pieces";
import { type Context, type Details, perRun } from "../context";
import * as contents from "./attachment-contents";
import { type NodeCheck, type Nodes, nodesOf } from "./nodes";
import { checkProfile, checkProfileOwner } from "./profiles";
import { checkRanges } from "./ranges";
import { checkAccessTag } from "./tbaa";

interface Demands {
  /** The first release that checks this kind, if 14 does not. */
  readonly since?: number;
  /** The first release that checks its contents, if that is later. */
  readonly contentsSince?: number;
  /** The instructions that may have it; by default, all. */
  readonly on?: readonly string[];
  readonly result?: "pointer" | "float";
  readonly contents?: NodeCheck;
  /** A function with a body may have only one. */
  readonly isSingle?: boolean;
  /** Whether a node whose contents are right suits the instruction. */
  readonly owner?: (site: AttachmentSite<Instruction>) => void;
}

const CALLS = ["call", "invoke", "callbr"];
const ACCESSES = ["load", "store", "atomicrmw", "cmpxchg"];
const DEREFERENCEABLE: Demands = { on: ["load", "inttoptr"], result: "pointer", contents: contents.byteCount };

const ON_INSTRUCTIONS = new Map<string, Demands>([
  ["tbaa", { on: ["load", "store", "call", "va_arg", "atomicrmw", "cmpxchg"], contents: checkAccessTag }],
  ["prof", { contents: checkProfile, owner: checkProfileOwner }],
  ["range", { on: ["load", "call", "invoke"], contents: checkRanges, owner: checkRangeType }],
  ["nonnull", { on: ["load"], result: "pointer", contents: contents.empty, contentsSince: 16 }],
  ["align", { on: ["load"], result: "pointer", contents: contents.alignment }],
  ["dereferenceable", DEREFERENCEABLE],
  ["dereferenceable_or_null", DEREFERENCEABLE],
  ["fpmath", { result: "float", contents: contents.accuracy }],
  ["annotation", { contents: contents.annotations }],
  ["alias.scope", { contents: contents.scopeList }],
  ["noalias", { contents: contents.scopeList }],
  ["invariant.group", { on: ["load", "store"] }],
  ["llvm.access.group", { since: 15, contents: contents.accessGroups }],
  ["memprof", { since: 15, on: CALLS, contents: contents.memoryProfile, owner: checkCallSite }],
  ["callsite", { since: 15, on: CALLS, contents: contents.callStack }],
  ["mmra", { since: 19, on: [...ACCESSES, "fence", ...CALLS], contents: contents.relaxationTags }],
  ["noalias.addrspace", { since: 20, on: [...ACCESSES, "call"], contents: checkAddressSpaces }],
  ["callee_type", { since: 22, on: CALLS, contents: contents.calleeTypes }],
  ["noundef", { since: 23, on: ["load"], contents: contents.empty }],
  ["invariant.load", { since: 23, on: ["load", "call"] }],
  ["llvm.loop", { since: 22, contents: contents.loop }],
  ["nofree", { since: 22, on: ["inttoptr"], result: "pointer", contents: contents.empty }],
  ["captures", { since: 22, on: ["store"], contents: contents.captures, owner: checkCapturedValue }],
  ["alloc_token", { since: 22, on: CALLS, contents: contents.allocationToken }],
  ["nofpclass", { since: 23, on: ["load"], contents: contents.floatClasses, owner: checkLoadsFloats }],
  ["mem.cache_hint", { since: 23, contents: contents.cacheHints, owner: checkHintedOperands }],
]);

/** These are checked on functions alone. */
const ON_FUNCTIONS = new Map<string, Demands>([
  ["prof", { contents: contents.entryCount, isSingle: true }],
  ["kcfi_type", { since: 16, contents: contents.typeHash, isSingle: true }],
  ["reqd_work_group_size", { since: 23, contents: contents.groupSize }],
]);

const ON_GLOBALS = new Map<string, Demands>([
  ["associated", { since: 17, contents: contents.association }],
  ["implicit.ref", { since: 22, contents: contents.association }],
  ["absolute_symbol", { since: 17, contents: (node, nodes) => checkRanges(node, nodes, true) }],
]);

/** One attachment of one instruction or global. */
export class AttachmentSite<Owner extends Instruction | GlobalValue> {
  constructor(
    readonly owner: Owner,
    private readonly attachment: Attachment,
    readonly node: Outline,
    private readonly demands: Demands,
    readonly nodes: Nodes,
  ) {}

  /** Reports that the attachment does not suit its owner. */
  fault(check: CheckId, message: string, details: Details = {}): void {
    const acceptedBy = (details.acceptedBy ?? 0) | before(this.demands.since);
    this.nodes.context.report(check, spanOfAttachment(this.owner, this.attachment), message, {
      ...details,
      ...this.about(),
      subject: this.owner,
      acceptedBy,
    });
  }

  /** Judges what the node holds. Returns whether more can be asked of it. */
  checkContents(): boolean {
    const { node, nodes, owner, attachment } = this;
    const { contents: check, since: release, contentsSince = release } = this.demands;
    const kind = attachment.kind.text;
    if (check === undefined || nodes.isInDoubt(node)) return false;
    const label = owner.kind === "instruction" ? "it is used here" : "it is attached here";
    const details = (): Details => ({
      ...this.about(),
      related: [{ span: spanOfAttachment(owner, attachment), label }],
      acceptedBy: before(contentsSince),
    });
    return nodes.context.withDetails(details, () => {
      if (nodes.length(node) >= 0) return check(node, nodes);
      // LLVM looks only at the operands of a loop's node, and other nodes have those too.
      if (kind === "llvm.loop") return false;
      const message = `this is attached as !${kind}, which takes a tuple, but it is ${nodes.describe(node)}`;
      nodes.fault("attachment-tuple", { node }, message, { acceptedBy: kind === "prof" ? until(20) : 0 });
      return false;
    });
  }

  private about(): Details {
    return this.owner.kind === "instruction" ? {} : { value: String(this.owner) };
  }
}

function before(release: number | undefined): Releases {
  return release === undefined ? 0 : until(release - 1);
}

/** By kind of attachment: its demands, and what `checkContents` said of each node so far. */
const kindsOf = perRun(() => new Map<Name, { readonly demands?: Demands; readonly verdicts: Map<Outline, boolean> }>());

export function checkAttachment(
  instruction: Instruction,
  attachment: Attachment,
  node: Outline,
  context: Context,
): void {
  const kinds = kindsOf(context);
  let kind = kinds.get(attachment.kind);
  if (kind === undefined) {
    kind = { demands: ON_INSTRUCTIONS.get(attachment.kind.text), verdicts: new Map() };
    kinds.set(attachment.kind, kind);
  }
  const { demands, verdicts } = kind;
  if (demands === undefined) return;
  const { on, result, owner } = demands;
  const { opcode, type } = instruction;
  // The common case: all that is left to ask is known.
  if (result === undefined && owner === undefined && verdicts.has(node) && on?.includes(opcode) !== false) return;
  if (mayBeRebuilt(instruction)) return;
  const site = new AttachmentSite(instruction, attachment, node, demands, nodesOf(context));
  const { reportCount } = context;
  if (on !== undefined && !on.includes(opcode))
    site.fault("attachment-owner", `'${opcode}' cannot have !${attachment.kind.text}`, {
      help: `it is only for ${listOf(on)}`,
    });
  else if (result !== undefined && (result === "float" ? type.scalar : type).kind !== result) {
    const holdsFloats = result === "float" && (type.kind === "struct" || type.kind === "array");
    const message = `!${attachment.kind.text} needs a ${result} result, but this one has type ${type}`;
    site.fault("attachment-result", message, { acceptedBy: holdsFloats ? since(23) : 0 });
  }
  const isInPlace = context.reportCount === reportCount;
  let isUsable = verdicts.get(node);
  if (isUsable === undefined) {
    isUsable = site.checkContents();
    verdicts.set(node, isUsable);
  }
  if (isUsable && isInPlace) owner?.(site);
}

export function checkGlobalAttachments(global: GlobalValue, context: Context): void {
  if (global.firstAttachment === null) return;
  const nodes = nodesOf(context);
  const seen = new Set<string>();
  for (const attachment of attachmentsFrom(global.firstAttachment)) {
    const kind = attachment.kind.text;
    const demands = ON_GLOBALS.get(kind) ?? (global instanceof IrFunction ? ON_FUNCTIONS.get(kind) : undefined);
    if (demands === undefined) continue;
    const site = new AttachmentSite(global, attachment, nodes.outlines.of(attachment.node), demands, nodes);
    if (seen.has(kind)) {
      if (demands.isSingle && !global.isDeclaration)
        site.fault("second-attachment", `${global} has more than one !${kind}`);
    } else if (kind === "prof" && global instanceof IrFunction && global.isDeclaration && !global.hadBody) {
      site.fault("declaration-profile", `${global} is only declared, so it cannot have !prof`);
    } else if (kind === "absolute_symbol") {
      if (site.checkContents()) checkSymbolWidth(site);
    } else if (site.checkContents() && demands.contents === contents.association) {
      const item = nodes.item(site.node, 0);
      if (item?.kind === "value" && item.value === global)
        site.fault("self-association", `${global} cannot name itself here`);
    }
    seen.add(kind);
  }
}

/** LLVM drops the attachments of a call that it upgrades. */
function mayBeRebuilt(call: Instruction): boolean {
  if (!call.isCall()) return false;
  const { types, dialect } = call.module;
  return ((intrinsicOf(call.callee)?.acceptanceOf(call.callType, types).rebuilding ?? 0) & dialect.candidates) !== 0;
}

function checkSymbolWidth(site: AttachmentSite<GlobalValue>): void {
  const { module, type } = site.owner;
  const bits = pointerLayout(module, type.addressSpace)?.size;
  if (bits !== undefined && site.nodes.integer(site.node, 0)?.type.bits !== bits)
    site.fault("symbol-width", `the bounds of an !absolute_symbol must be as wide as a pointer, i${bits}`);
}

function checkLoadsFloats(site: AttachmentSite<Instruction>): void {
  const { type } = site.owner;
  if (!holdsOnlyFloats(type))
    site.fault("attachment-result", `!nofpclass needs a float result, but this one has type ${type}`);
}

function checkHintedOperands(site: AttachmentSite<Instruction>): void {
  const { owner, node, nodes } = site;
  if (owner.isCall() && !hasReservedName(owner.callee))
    site.fault("attachment-owner", "only a call of an intrinsic can have !mem.cache_hint");
  const index = nodes
    .remembered(hintedOperands, node)
    .find((at) => owner.operands[at]?.value?.type.scalar.kind !== "pointer");
  if (index !== undefined)
    site.fault(
      "hinted-operand",
      `this !mem.cache_hint is for operand ${index}, counted from 0, which must be a pointer`,
    );
}

function hintedOperands(node: Outline, nodes: Nodes): number[] {
  return [
    ...new Set(nodes.children(node).flatMap((_, at) => (at % 2 === 0 ? Number(nodes.integer(node, at)?.integer) : []))),
  ];
}

function checkAddressSpaces(node: Outline, nodes: Nodes): boolean {
  if (!checkRanges(node, nodes)) return false;
  return (
    nodes.integer(node, 0)?.type === I32 ||
    nodes.fault("address-space-range", { node, part: 0 }, "an address space must be an i32")
  );
}

function checkCallSite(site: AttachmentSite<Instruction>): void {
  if (findAttachment(site.owner.firstAttachment, "callsite") === null)
    site.fault("memprof-without-callsite", "a call with !memprof needs !callsite too", { acceptedBy: until(22) });
}

function checkCapturedValue(site: AttachmentSite<Instruction>): void {
  const type = site.owner.operand(0)?.type;
  if (type?.kind !== "pointer")
    site.fault("captured-value", `!captures is for a store of a pointer, but this one stores ${type}`);
}

function checkRangeType(site: AttachmentSite<Instruction>): void {
  const { type } = site.owner;
  const bounds = site.nodes.integer(site.node, 0)?.type;
  if (bounds === type) return;
  if (bounds === type.scalar)
    site.fault("vector-range", "a !range on a vector needs LLVM 17", { acceptedBy: since(17) });
  else site.fault("range-result", `the bounds of this !range have type ${bounds}, but the result has type ${type}`);
}
