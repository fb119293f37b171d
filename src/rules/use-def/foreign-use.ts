import { describe } from "../../ir/describe";
import { mentionsOf } from "../../ir/edit/placement";
import type { Use } from "../../ir/use";
import type { User } from "../../ir/value";
import type { Context } from "../context";
import type { Rule } from "../rule";

const EXAMPLE = `define i32 @f(i32 %x) {
  ret i32 %x
}

define i32 @g(i32 %y) {
  ret i32 %y
}`;

export const foreignUse: Rule = {
  name: "foreign-use",
  summary: "An operand belongs to another function or another module.",
  why: "Arguments, blocks and instructions exist only in their own function, and LLVM's verifier rejects a use from outside.",
  broken: {
    ir: EXAMPLE,
    steps: ["rauw @f:%x with @g:%y"],
  },
  mended: {
    ir: EXAMPLE,
    steps: ["rauw @f:%x with i32 0"],
  },
  onlyAfterEdits: true,
  on: {
    body({ fn }, context) {
      for (const user of fn.instructions()) checkOperands(user, [...user.operands, ...mentionsOf(user)], context);
    },
    global: (global, context) => checkOperands(global, global.operands, context),
  },
};

function checkOperands(user: User, uses: readonly Use[], context: Context): void {
  for (const use of uses) {
    const { value } = use;
    if (value === null || value.state !== "attached" || !value.hasUseList) continue;
    const owner = value.function;
    const isForeignModule = value.module !== user.module;
    if (!isForeignModule && (owner === null || owner === user.function)) continue;
    const home = isForeignModule || owner === null ? "another module" : describe(owner);
    const where = user.function === null ? "" : ` in ${describe(user.function)}`;
    const message = `${use.user === user ? describe(user) : "metadata"}${where} uses ${describe(value)}, which belongs to ${home}`;
    context.report("foreign-operand", use, message, {
      label: `this is now ${value}`,
      related: [{ span: value.span, label: `${describe(value)} is defined here` }],
      value: String(value),
    });
  }
}
