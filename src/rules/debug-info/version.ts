import type { GlobalValue } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { findAttachment } from "../../ir/metadata-nodes";
import type { Span } from "../../source/source";
import { spanOfAttachment } from "../../text/lexer/pieces";
import { type Context, perRun } from "../context";
import type { BuiltInCheck } from "../rule";
import { CONSEQUENCE, debugNodesOf, VERSION, VERSION_FLAG, VERSION_HELP } from "./debug-nodes";
import { UNIT_LIST } from "./module-checks";

/** The first `!dbg` that was seen. */
const firstSign = perRun((): { span: Span | null } => ({ span: null }));

/** The one case of `debug-info` that LLVM's verifier never sees. It runs with the likely bugs, since a fault may hide the flag. */
export const debugVersion: BuiltInCheck = {
  name: "debug-info",
  on: {
    body: ({ fn }, context) => noteSign(fn.first?.last ?? fn, context),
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
