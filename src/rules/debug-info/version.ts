import type { GlobalValue } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { findAttachment } from "../../ir/metadata-nodes";
import { Kind } from "../../ir/node-kinds";
import { FIRST_NODE, type Outline } from "../../ir/node-outlines";
import type { Span } from "../../source/source";
import { spanOfAttachment } from "../../text/lexer/pieces";
import { type Context, perRun } from "../context";
import type { BuiltInCheck } from "../rule";
import { CONSEQUENCE, debugNodesOf, VERSION, VERSION_FLAG, VERSION_HELP } from "./debug-nodes";
import { UNIT_LIST } from "./module-checks";

/** The first `!dbg` that was seen, and the first node that may be a location. */
const firstSign = perRun((): { span: Span | null; node: Outline } => ({ span: null, node: FIRST_NODE }));

/** The one case of `debug-info` that LLVM's verifier never sees. It runs with the likely bugs, since a fault may hide the flag. */
export const debugVersion: BuiltInCheck = {
  name: "debug-info",
  on: {
    body({ fn }, context) {
      const { outlines, lacksVersion } = debugNodesOf(context);
      const sign = firstSign(context);
      if (!lacksVersion || sign.span !== null) return;
      // Most modules with no version have no location either, and are not worth a walk.
      while (sign.node < outlines.end && outlines.kind(sign.node) !== Kind.DILocation)
        sign.node = outlines.after(sign.node);
      if (sign.node >= outlines.end) return;
      for (const instruction of fn.instructions()) {
        noteSign(instruction, context);
        sign.span ??= instruction.records?.[0]?.span ?? null;
      }
    },
    module(module, context) {
      if (!debugNodesOf(context).lacksVersion) return;
      for (const global of module.globals()) noteSign(global, context);
      const { nodes } = debugNodesOf(context);
      const [units] = nodes.listed(UNIT_LIST).length > 0 ? (module.metadata.lists.get(UNIT_LIST) ?? []) : [];
      const sign = units ?? firstSign(context).span;
      if (sign === null) return;
      const flag = nodes.listed("llvm.module.flags").find(({ node }) => nodes.string(node, 1) === VERSION_FLAG);
      if (flag === undefined)
        context.report("no-debug-version", sign, `the module has debug information, but no "${VERSION_FLAG}" flag`, {
          label: CONSEQUENCE,
          help: VERSION_HELP,
        });
      else
        context.report("debug-version", { node: flag.node, part: 2 }, `the "${VERSION_FLAG}" must be ${VERSION}`, {
          label: CONSEQUENCE,
        });
    },
  },
};

function noteSign(owner: GlobalValue | Instruction, context: Context): void {
  const attachment = findAttachment(owner.firstAttachment, "dbg");
  if (attachment !== null) firstSign(context).span ??= spanOfAttachment(owner, attachment);
}
