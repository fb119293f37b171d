import type { BuiltInCheck } from "../rule";

/** The one case of `undefined-value` that LLVM accepts. */
export const undefinedGroups: BuiltInCheck = {
  name: "undefined-value",
  on: {
    module({ attributes, isIncomplete }, context) {
      for (const [number, span] of isIncomplete ? [] : attributes.forwardUses) {
        if (attributes.groups.has(number)) continue;
        context.report("undefined-group", span, `the attribute group #${number} is not defined`, {
          label: "LLVM takes it for empty, so its attributes are lost in silence",
          help: `add 'attributes #${number} = { ... }', or drop #${number}`,
        });
      }
    },
  },
};
