import { isDebugCall } from "../../analysis/effects";
import { IrFunction } from "../../ir/global";
import type { Call, Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { Metadata } from "../../ir/metadata";
import { type Attachment, findAttachment } from "../../ir/metadata-nodes";
import { Kind } from "../../ir/node-kinds";
import { type NodeOutlines, NULL, type Outline, UNKNOWN_NODE } from "../../ir/node-outlines";
import { Form } from "../../ir/opcode";
import type { CheckId } from "../../source/fault";
import { ALL_RELEASES, since, until } from "../../source/releases";
import { spanOfAttachment } from "../../text/lexer/pieces";
import { type Context, perRun } from "../context";
import { type DebugDetails, type DebugNodes, debugNodesOf } from "./debug-nodes";
import { keepAttached } from "./module-checks";
import { debugCallItems, RecordChecker } from "./records";
import { CYCLE, ENDLESS_SCOPES, LOCATION_SCOPE } from "./scopes";

/** The linker may replace a function that has one of these, so it is never inlined. */
const INTERPOSABLE = ["weak", "linkonce", "common", "extern_weak"];
/** The attachments besides `!dbg` that LLVM drops, or clears of locations, with the debug information. */
const DROPPED_KINDS = ["llvm.loop", "DIAssignID", "heapallocsite"];
const ATOM_GROUP = Kind.DILocation.slotOf("atomGroup");
const KEY_INSTRUCTIONS = Kind.DISubprogram.slotOf("keyInstructions");

const latest = perRun((): { checker: FunctionChecker | null } => ({ checker: null }));

/** For the function that is being walked. */
export function functionChecker(context: Context): FunctionChecker {
  const held = latest(context);
  held.checker ??= new FunctionChecker(context.facts.fn, debugNodesOf(context));
  return held.checker;
}

export function endFunction(context: Context): void {
  latest(context).checker = null;
}

class FunctionChecker {
  private readonly outlines: NodeOutlines;
  private readonly records: RecordChecker;
  /** `NULL` if the function has none. */
  private readonly subprogram: Outline;
  /** One wrong scope puts many locations in the wrong subprogram, so each of those is reported once. */
  private readonly strangers = new Set<Outline>();

  constructor(
    private readonly fn: IrFunction,
    private readonly debug: DebugNodes,
  ) {
    this.outlines = debug.outlines;
    this.subprogram = this.subprogramOf(fn);
    this.records = new RecordChecker(debug, this.subprogram !== NULL);
  }

  checkAttachment(instruction: Instruction, attachment: Attachment, node: Outline): void {
    const { outlines, debug } = this;
    const kind = attachment.kind.text;
    if (kind === "dbg" || DROPPED_KINDS.includes(kind)) debug.reach.markRoot(node);
    else keepAttached(node, debug);
    if (node === UNKNOWN_NODE) return;
    if (kind === "dbg" && outlines.kind(node) === Kind.DILocation) {
      this.checkLocation(instruction, attachment, node);
      if (outlines.number(node, ATOM_GROUP) > 0) this.checkAtom(instruction, attachment, node);
    } else if (kind === "dbg") {
      // To LLVM 23 this is an error, which `invalid-metadata` reports.
      const message = `the !dbg of an instruction must be a !DILocation, but this is ${debug.nodes.describe(node)}`;
      this.report("dropped-dbg-attachment", instruction, attachment, message, { acceptedBy: since(23) });
    } else if (kind === "DIAssignID") {
      const { opcode, callee } = instruction;
      const message = "only an alloca, a store or a call of an intrinsic that writes memory can have !DIAssignID";
      if (opcode !== "store" && opcode !== "alloca" && !hasReservedName(callee))
        this.report("assignment-owner", instruction, attachment, message);
    } else if (kind === "llvm.loop") {
      for (const item of debug.nodes.children(node).slice(1))
        if (outlines.kind(item) === Kind.DILocation) this.checkLocation(instruction, attachment, item);
    }
  }

  /** LLVM does not ask whether a record's location is in this function's subprogram. */
  checkRecord(record: Metadata, instruction: Instruction): void {
    if (instruction.isPhi && record === instruction.records?.[0])
      this.debug.report("record-before-phi", record, "a debug record cannot come before a phi");
    if (record.link === UNKNOWN_NODE) return;
    const { debug, outlines } = this;
    // LLVM goes on from a label's record only to its location.
    debug.reach.markRoot(outlines.count(record.link) === 2 ? outlines.child(record.link, 1) : record.link);
    this.records.checkRecord(record);
  }

  checkCall(call: Call): void {
    const { callee, operands } = call;
    if (!(callee instanceof IrFunction) || call.operation.form === Form.CallBranch) return;
    if (!callee.isDeclaration) {
      if (
        this.subprogram === NULL ||
        this.locationOf(call) !== NULL ||
        this.subprogramOf(callee) === NULL ||
        this.isInterposable(callee) ||
        call.callType !== callee.valueType
      )
        return;
      const message = `this call needs a !dbg location, since ${callee} has debug information and may be inlined`;
      this.debug.report("inlinable-call-location", call, message, { value: String(callee) });
      return;
    }
    // LLVM deletes the calls of debug intrinsics that it no longer has.
    if (!callee.name.isReserved || (isDebugCall(call) && debugCallItems(call) === undefined)) return;
    const items = debugCallItems(call);
    // From LLVM 19 on, the call becomes a record.
    const isPassedOver = items === 1 && call.module.dialect.writesFor(since(19));
    for (const { value } of isPassedOver ? [] : operands) {
      if (!(value instanceof Metadata)) continue;
      if (items === undefined) this.debug.reach.keep(this.outlines.follow(value.link));
      else this.debug.reach.markRoot(this.outlines.follow(value.link));
    }
    if (operands[0].value instanceof Metadata) this.records.checkCall(call, callee, this.locationOf(call));
  }

  private report(
    check: CheckId,
    instruction: Instruction,
    attachment: Attachment,
    message: string,
    details?: DebugDetails,
  ): void {
    this.debug.report(check, spanOfAttachment(instruction, attachment), message, { ...details, subject: instruction });
  }

  private locationOf({ firstAttachment }: Instruction): Outline {
    let last: Attachment | null = null;
    for (let at = firstAttachment; at !== null; at = at.next) if (at.kind.text === "dbg") last = at;
    return last === null ? NULL : this.outlines.of(last.node);
  }

  private subprogramOf(fn: IrFunction): Outline {
    const attachment = findAttachment(fn.firstAttachment, "dbg");
    if (attachment === null) return NULL;
    const node = this.outlines.of(attachment.node);
    return this.outlines.isDefinition(node) ? node : UNKNOWN_NODE;
  }

  private checkLocation(instruction: Instruction, attachment: Attachment, location: Outline): void {
    const { subprogram, debug } = this;
    if (subprogram === NULL || subprogram === UNKNOWN_NODE) return;
    const host = debug.scopes.hostOf(location);
    if (host === subprogram) return;
    // The newer releases make a debug call a record first, so a later instruction may stop more of them.
    const stops = isDebugCall(instruction) ? until(20) : ALL_RELEASES;
    if (this.outlines.kind(host) === Kind.DILocation) {
      debug.hollowLocations.set(host, (debug.hollowLocations.get(host) ?? 0) | stops);
      return;
    }
    if (!(host === CYCLE || this.outlines.isDefinition(host)) || this.strangers.has(host)) return;
    if (host !== CYCLE || stops === ALL_RELEASES) this.strangers.add(host);
    if (host === CYCLE) {
      const message = `the scopes around this location ${ENDLESS_SCOPES}`;
      this.report("endless-location", instruction, attachment, message, { stops });
    } else {
      const message = `this location is in ${debug.nodes.nameOf(host)}, and not in the subprogram of ${this.fn}`;
      this.report("foreign-location", instruction, attachment, message);
    }
  }

  private checkAtom(instruction: Instruction, attachment: Attachment, location: Outline): void {
    const { outlines } = this;
    const owner = this.debug.scopes.subprogramOf(outlines.child(location, LOCATION_SCOPE));
    if (owner === UNKNOWN_NODE || outlines.number(owner, KEY_INSTRUCTIONS) === 1 || this.strangers.has(owner)) return;
    this.strangers.add(owner);
    this.report(
      "atom-group",
      instruction,
      attachment,
      "this location has an 'atomGroup:', but its subprogram lacks 'keyInstructions: true'",
    );
  }

  private isInterposable({ linkage, isDsoLocal, hasLocalLinkage, visibility }: IrFunction): boolean {
    if (INTERPOSABLE.includes(linkage)) return true;
    return (
      !isDsoLocal &&
      !hasLocalLinkage &&
      visibility === "default" &&
      Boolean(this.debug.moduleFlag("SemanticInterposition"))
    );
  }
}
