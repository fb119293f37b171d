import type { Check } from "../rule";

/** The one case of `undefined-value` that LLVM accepts. */
export const undefinedGroups: Check = {
  name: "undefined-value",
  checkModule({ attributes, isIncomplete }, report) {
    for (const [number, span] of isIncomplete ? [] : attributes.forwardUses) {
      if (attributes.groups.has(number)) continue;
      report({
        message: `the attribute group #${number} is not defined`,
        span,
        label: "LLVM takes it for empty, so its attributes are lost in silence",
        help: `add 'attributes #${number} = { ... }', or drop #${number}`,
      });
    }
  },
};
