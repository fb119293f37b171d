import type { Module } from "../../ir/module";
import type { ReportFault, Rule } from "../rule";
import { checkGlobalAttachments } from "./global-attachments";
import { checkInstructionAttachments } from "./instruction-attachments";
import { namedListFlaws } from "./named-lists";
import { Nodes, perModule } from "./nodes";

const example = (type: string): string => `define i32 @f(ptr %p) {
  %digit = load i32, ptr %p, !range !0
  ret i32 %digit
}

!0 = !{${type} 0, ${type} 10}`;

/** No edit changes the named lists. */
const faultsOfLists = perModule((module) => {
  const nodes = new Nodes(module);
  return [...namedListFlaws(nodes)].map((flaw) => nodes.located(flaw));
});

/** The parser raises it too, for the fields of a node. */
export const invalidMetadata: Rule = {
  name: "invalid-metadata",
  summary:
    "A metadata node, a debug record, a module flag or an attachment does not have the form that its kind demands.",
  why: "Passes take such metadata on trust, so LLVM's parser or verifier rejects the module.",
  broken: { ir: example("i64") },
  mended: { ir: example("i32") },
  checkFunction: ({ fn }, report) => checkInstructionAttachments(fn, report),
  checkModule(module: Module, report: ReportFault): void {
    for (const fault of faultsOfLists(module)) report(fault);
    const nodes = new Nodes(module);
    for (const global of module.globals())
      if (global.firstAttachment !== null) checkGlobalAttachments(global, nodes, report);
  },
};
