import { isDebugCall } from "../../analysis/effects";
import { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { Metadata } from "../../ir/metadata";
import type { Attachment } from "../../ir/metadata-nodes";
import type { Name } from "../../ir/name";
import { Kind } from "../../ir/node-kinds";
import { type NodeOutlines, NULL, type Outline, UNKNOWN_NODE } from "../../ir/node-outlines";
import { Form } from "../../ir/opcode";
import { ALL_RELEASES, type Releases, since, until } from "../../source/releases";
import type { Span } from "../../source/source";
import type { Nodes } from "../metadata/nodes";
import { isReplaced, spanOfAttachment } from "../metadata/places";
import type { ReportFault } from "../rule";
import { debugCallItems, RecordChecker } from "./records";
import { CYCLE, ENDLESS_SCOPES, HOLLOW, LOCATION_SCOPE, type Scopes } from "./scopes";

/** `stops` are the releases whose verifier hangs or crashes on the fault. */
export type ReportDebugFault = (fault: Parameters<ReportFault>[0] & { readonly stops?: Releases }) => void;

const ENDLESS_LOCATION = `the scopes around this location ${ENDLESS_SCOPES}`;
const HOLLOW_LOCATION = "the chain of 'inlinedAt:' from this location leads to something that is no location";
/** The linker may replace a function that has one of these, so it is never inlined. */
const INTERPOSABLE = ["weak", "linkonce", "common", "extern_weak"];
const ATOM_GROUP = Kind.DILocation.slotOf("atomGroup");
const KEY_INSTRUCTIONS = Kind.DISubprogram.slotOf("keyInstructions");

export class FunctionChecker {
  private readonly outlines: NodeOutlines;
  private readonly debugKind: Name;
  private readonly loopKind: Name;
  private readonly assignKind: Name;
  private readonly records: RecordChecker;
  /** Of the function being checked; `NULL` if it has none. */
  private subprogram: Outline = NULL;
  /** One wrong scope puts many locations in the wrong subprogram, so each of those is reported once. */
  private readonly strangers = new Set<Outline>();

  constructor(
    private readonly nodes: Nodes,
    private readonly scopes: Scopes,
  ) {
    const { names } = nodes.module;
    this.outlines = nodes.outlines;
    this.debugKind = names.named("dbg");
    this.loopKind = names.named("llvm.loop");
    this.assignKind = names.named("DIAssignID");
    this.records = new RecordChecker(nodes, scopes);
  }

  check(fn: IrFunction, report: ReportDebugFault): void {
    this.subprogram = this.subprogramOf(fn);
    this.records.begin(this.subprogram !== NULL);
    if (this.strangers.size > 0) this.strangers.clear();
    for (let block = fn.first; block !== null; block = block.next) {
      for (let instruction = block.first; instruction !== null; instruction = instruction.next) {
        let location = NULL;
        for (let attachment = instruction.firstAttachment; attachment !== null; attachment = attachment.next) {
          if (attachment.next !== null && isReplaced(attachment)) continue;
          const node = this.outlines.of(attachment.node);
          this.outlines.markRoot(node);
          if (attachment.kind === this.debugKind) location = node;
          const message = this.attachmentProblem(instruction, attachment, node);
          if (message === null) continue;
          // To LLVM 23 this is an error, which `invalid-metadata` reports.
          const isError = attachment.kind === this.debugKind && this.outlines.kind(node) !== Kind.DILocation;
          report({
            message,
            span: spanOfAttachment(instruction, attachment),
            subject: instruction,
            acceptedBy: isError ? since(23) : undefined,
            stops: message === ENDLESS_LOCATION || message === HOLLOW_LOCATION ? followersOf(instruction) : 0,
          });
        }
        if (instruction.records !== null) this.checkRecords(instruction, instruction.records, report);
        const { form } = instruction.operation;
        if (form === Form.Call || form === Form.Invoke) this.checkCall(instruction, location, report);
      }
    }
  }

  private subprogramOf(fn: IrFunction): Outline {
    let attachment = fn.firstAttachment;
    while (attachment !== null && attachment.kind !== this.debugKind) attachment = attachment.next;
    if (attachment === null) return NULL;
    const node = this.outlines.of(attachment.node);
    return this.outlines.isDefinition(node) ? node : UNKNOWN_NODE;
  }

  private attachmentProblem(instruction: Instruction, { kind }: Attachment, node: Outline): string | null {
    const { outlines, nodes } = this;
    if (node === UNKNOWN_NODE) return null;
    if (kind === this.debugKind) {
      if (outlines.kind(node) === Kind.DILocation)
        return this.locationProblem(node, instruction) ?? this.atomProblem(node);
      return `the !dbg of an instruction must be a !DILocation, but this is ${nodes.describe(node)}`;
    }
    if (kind === this.assignKind) return this.records.assignmentProblem(instruction);
    if (kind !== this.loopKind || outlines.kind(node) !== Kind.tuple) return null;
    for (let index = 1; index < outlines.count(node); index++) {
      const item = outlines.child(node, index);
      const problem = outlines.kind(item) === Kind.DILocation ? this.locationProblem(item, instruction) : null;
      if (problem !== null) return problem;
    }
    return null;
  }

  private locationProblem(location: Outline, instruction: Instruction): string | null {
    const { subprogram } = this;
    if (subprogram === NULL || subprogram === UNKNOWN_NODE) return null;
    const host = this.scopes.hostOf(location);
    if (host === subprogram) return null;
    const isFatal = host === CYCLE || host === HOLLOW;
    if (!(isFatal || this.outlines.isDefinition(host)) || this.strangers.has(host)) return null;
    // A later instruction may stop more releases than a debug call does.
    if (!isFatal || !isDebugCall(instruction)) this.strangers.add(host);
    if (isFatal) return host === CYCLE ? ENDLESS_LOCATION : HOLLOW_LOCATION;
    return `this location is in ${this.nodes.nameOf(host)}, and not in the subprogram of ${instruction.function}`;
  }

  private atomProblem(location: Outline): string | null {
    const { outlines } = this;
    if (outlines.number(location, ATOM_GROUP) <= 0) return null;
    const owner = this.scopes.subprogramOf(outlines.child(location, LOCATION_SCOPE));
    if (owner === UNKNOWN_NODE || outlines.number(owner, KEY_INSTRUCTIONS) === 1 || this.strangers.has(owner))
      return null;
    this.strangers.add(owner);
    return "this location has an 'atomGroup:', but its subprogram lacks 'keyInstructions: true'";
  }

  private checkRecords(instruction: Instruction, records: readonly Metadata[], report: ReportDebugFault): void {
    const { outlines, nodes } = this;
    if (instruction.isPhi)
      report({ message: "a debug record cannot come before a phi", span: records[0].span, subject: records[0] });
    for (let index = 0; index < records.length; index++) {
      const record = records[index];
      const { link } = record;
      if (link === UNKNOWN_NODE) continue;
      outlines.markRoot(link);
      // LLVM does not ask whether a record's location is in this function's subprogram.
      const found = this.records.recordProblem(record);
      if (found !== null)
        report({
          message: found.message,
          span: nodes.placeOf(link, found.item),
          acceptedBy: found.acceptedBy,
          stops: found.stops,
          subject: record,
        });
    }
  }

  private checkCall(call: Instruction, location: Outline, report: ReportDebugFault): void {
    const { callee, operands } = call;
    if (!(callee instanceof IrFunction)) return;
    if (callee.isDeclaration) {
      // LLVM deletes the calls of debug intrinsics that it no longer has.
      if (isDebugCall(call) && debugCallItems(call) === undefined) return;
      for (let index = 0; index < operands.length - 1; index++) {
        const { value } = operands[index];
        if (value instanceof Metadata) this.outlines.markRoot(this.outlines.follow(value.link));
      }
      const found = operands[0].value instanceof Metadata ? this.records.callProblem(call, callee, location) : null;
      if (found !== null)
        report({
          message: found.message,
          acceptedBy: found.acceptedBy,
          stops: found.stops,
          span: placeOfArgument(call, found.item),
          subject: call,
        });
    } else if (
      location === NULL &&
      this.subprogram !== NULL &&
      this.subprogramOf(callee) !== NULL &&
      !this.isInterposable(callee)
    ) {
      const message = `this call needs a !dbg location, since ${callee} has debug information and may be inlined`;
      report({ message, span: call.span, value: String(callee), subject: call });
    }
  }

  private isInterposable({ linkage, isDsoLocal, hasLocalLinkage, visibility, module }: IrFunction): boolean {
    if (INTERPOSABLE.includes(linkage)) return true;
    if (isDsoLocal || hasLocalLinkage || visibility !== "default") return false;
    const flag = module.metadata.moduleFlag("SemanticInterposition");
    return flag?.kind === "value" && flag.value.kind === "constant" && !flag.value.isZero;
  }
}

/** The releases that follow an instruction's location out to its function. The newer ones make a debug call a record first. */
function followersOf(instruction: Instruction): Releases {
  return isDebugCall(instruction) ? until(20) : ALL_RELEASES;
}

function placeOfArgument(call: Instruction, index: number): Span {
  const value = call.operand(index);
  return value instanceof Metadata ? value.span : call.span;
}
