import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import type { Metadata } from "../../ir/metadata";
import type { Attachment } from "../../ir/metadata-nodes";
import type { Module } from "../../ir/module";
import type { Name } from "../../ir/name";
import { Kind } from "../../ir/node-kinds";
import { type Outline, UNKNOWN_NODE } from "../../ir/node-outlines";
import { Form } from "../../ir/opcode";

import { since, until } from "../../source/releases";
import { listOf, wordsOf } from "../../source/wording";
import type { ReportFault } from "../rule";
import { checkedSince, DEMANDS, type Demands, type Misfit, shapeFlaw } from "./attachment-kinds";
import { DebugStyles } from "./debug-styles";
import { type Flaw, Nodes, perModule } from "./nodes";
import { isReplaced, spanOfAttachment } from "./places";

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
  private readonly styles = new DebugStyles();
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
        this.styles.see(instruction);
        if (instruction.records !== null) this.checkRecords(instruction.records, report);
        for (let attachment = instruction.firstAttachment; attachment !== null; attachment = attachment.next)
          if (attachment.kind === this.debugKind) this.checkLocation(instruction, attachment, report);
          else this.checkAttachment(instruction, attachment, report);
      }
    }
    this.styles.report(fn, report);
  }

  private checkLocation(instruction: Instruction, attachment: Attachment, report: ReportFault): void {
    const { outlines } = this.nodes;
    const node = outlines.of(attachment.node);
    const kind = outlines.kind(node);
    if (kind === Kind.DILocation || kind === Kind.unknown) return;
    const message = `the !dbg of an instruction must be a !DILocation, but this is ${this.nodes.describe(node)}`;
    report({ message, span: spanOfAttachment(instruction, attachment), subject: instruction, acceptedBy: until(22) });
  }

  private checkRecords(records: readonly Metadata[], report: ReportFault): void {
    const { nodes } = this;
    const { outlines } = nodes;
    for (let index = 0; index < records.length; index++) {
      const { link } = records[index];
      const last = outlines.count(link) - 1;
      const location = last < 0 ? UNKNOWN_NODE : outlines.child(link, last);
      if (location === UNKNOWN_NODE || outlines.kind(location) === Kind.DILocation) continue;
      const message = `a debug record must end with a !DILocation, but this is ${nodes.describe(location)}`;
      report({ message, span: nodes.placeOf(link, last), subject: records[index], acceptedBy: until(22) });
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
