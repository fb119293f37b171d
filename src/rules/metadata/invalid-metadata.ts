import type { Call, Instruction } from "../../ir/instruction";
import type { Metadata } from "../../ir/metadata";
import type { Attachment } from "../../ir/metadata-nodes";
import { Kind } from "../../ir/node-kinds";
import { type Outline, UNKNOWN_NODE } from "../../ir/node-outlines";
import { until } from "../../source/releases";
import type { Span } from "../../source/source";
import { spanOfAttachment } from "../../text/lexer/pieces";
import { type Context, perRun } from "../context";
import { DEBUG_CALLS, debugCallItems } from "../debug-info/records";
import type { Rule } from "../rule";
import { checkAttachment, checkGlobalAttachments } from "./attachments";
import { checkNamedLists } from "./named-lists";
import { nodesOf } from "./nodes";

const example = (type: string): string => `define i32 @f(ptr %p) {
  %digit = load i32, ptr %p, !range !0
  ret i32 %digit
}

!0 = !{${type} 0, ${type} 10}`;

/** The parser raises this rule too, for the fields of a node. */
export const invalidMetadata: Rule = {
  name: "invalid-metadata",
  summary:
    "A metadata node, a debug record, a module flag or an attachment does not have the form that its kind demands.",
  why: "Passes take such metadata on trust, so LLVM's parser or verifier rejects the module.",
  broken: { ir: example("i64") },
  mended: { ir: example("i32") },
  on: {
    attachment(instruction, attachment, node, context) {
      if (attachment.kind.text === "dbg") checkLocation(instruction, attachment, node, context);
      else checkAttachment(instruction, attachment, node, context);
    },
    record: checkRecord,
    intrinsic(call, _callee, context) {
      if (call.operands[0].value?.kind === "metadata" && debugCallItems(call) !== undefined)
        noteStyle("call", call, context);
    },
    global: checkGlobalAttachments,
    module: (_, context) => checkNamedLists(nodesOf(context)),
  },
  spansFunctions: (module) =>
    module.metadata.hasHadRecords && [...DEBUG_CALLS.keys()].some((name) => module.mentions(name)),
};

function checkLocation(instruction: Instruction, attachment: Attachment, node: Outline, context: Context): void {
  const kind = context.module.metadata.outlines.kind(node);
  if (kind === Kind.DILocation || kind === Kind.unknown) return;
  const message = `the !dbg of an instruction must be a !DILocation, but this is ${nodesOf(context).describe(node)}`;
  context.report("dbg-attachment", spanOfAttachment(instruction, attachment), message, {
    subject: instruction,
    acceptedBy: until(22),
  });
}

function checkRecord(record: Metadata, _instruction: Instruction, context: Context): void {
  noteStyle("record", record, context);
  const { outlines } = context.module.metadata;
  const part = outlines.count(record.link) - 1;
  const location = part < 0 ? UNKNOWN_NODE : outlines.child(record.link, part);
  if (location === UNKNOWN_NODE || outlines.kind(location) === Kind.DILocation) return;
  const message = `a debug record must end with a !DILocation, but this is ${nodesOf(context).describe(location)}`;
  context.report("record-location", { node: record.link, part }, message, { subject: record, acceptedBy: until(22) });
}

/** Where each style of describing a variable was first seen. */
const firstOfStyle = perRun((): Record<"record" | "call", Span | null> => ({ record: null, call: null }));

function noteStyle(style: "record" | "call", example: Metadata | Call, context: Context): void {
  const first = firstOfStyle(context);
  if (first[style] !== null) return;
  const { span } = example;
  const other = first.record ?? first.call;
  first[style] = span;
  if (other !== null)
    context.report(
      "mixed-debug-styles",
      span,
      "a module cannot have both debug records and calls of llvm.dbg intrinsics",
      {
        related: [{ span: other, label: "this is in the other style" }],
        help: "write each call as a record, such as #dbg_value(value, variable, expression, location)",
      },
    );
}
