import { cycles, shortestCycle } from "../../analysis/cycles";
import { type FunctionFacts, immediateInputs } from "../../analysis/function-facts";
import { Constant } from "../../ir/constant";
import { chainOf, describe } from "../../ir/describe";
import { GlobalValue } from "../../ir/global";
import type { Module } from "../../ir/module";
import { spanOfUse, type User } from "../../ir/value";
import type { CheckId } from "../../source/fault";
import type { Context, Details } from "../context";
import type { Rule } from "../rule";

const MAX_RELATED = 6;

export const selfReference: Rule = {
  name: "self-reference",
  summary: "Instructions depend on each other with no PHI between them, or aliases form a cycle.",
  why: "Such a value has no first input to start from; where LLVM allows it, in unreachable code, passes that follow operands never end.",
  broken: {
    ir: `define void @f(ptr %out) {
entry:
  br label %loop
loop:
  %next = add i32 %next, 1
  store i32 %next, ptr %out
  br label %loop
}`,
  },
  mended: {
    ir: `define void @f(ptr %out) {
entry:
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %count, 1
  store i32 %next, ptr %out
  br label %loop
}`,
  },
  on: { body, module: checkAliases },
};

function body(facts: FunctionFacts, context: Context): void {
  for (const members of facts.operandCycles) {
    const first = members.reduce((earliest, member) => (member.order < earliest.order ? member : earliest));
    const path = shortestCycle(first, new Set(members), immediateInputs);
    if (members.some((member) => facts.flow.isReachable(member.parent))) {
      reportCycle(
        "operand-cycle",
        path,
        { help: "only a PHI can take a value from an earlier turn of a loop" },
        context,
      );
    } else if (facts.fn.flowKnowledge === "complete" && !first.isExceptionPad) {
      const help = `LLVM accepts this only because ${describe(first.parent)} is unreachable; delete the unreachable blocks`;
      reportCycle("unreachable-operand-cycle", path, { severity: "warning", help }, context);
    }
  }
}

function checkAliases(module: Module, context: Context): void {
  const aliases: User[] = module.globals().filter(isAlias);
  for (const members of cycles(aliases, aliasInputs)) {
    const first = members.filter(isAlias).reduce((a, b) => (a.span.start <= b.span.start ? a : b));
    const path = shortestCycle(first, new Set(members), aliasInputs).filter(isAlias);
    reportCycle("alias-cycle", path, { help: "an alias must lead to a function or a variable" }, context);
  }
}

function isAlias(user: User): boolean {
  return user.kind === "alias";
}

function aliasInputs(user: User): User[] {
  const inputs = user.operands.map((use) => use.value);
  return inputs.filter(
    (value): value is User => value instanceof Constant || (value instanceof GlobalValue && isAlias(value)),
  );
}

/** `path` has the same user at both ends. */
function reportCycle(check: CheckId, path: readonly User[], details: Details, context: Context): void {
  const [first] = path;
  const [{ span, label }, ...related] = path.slice(0, Math.min(path.length - 1, MAX_RELATED)).map((user, index) => {
    const next = path[index + 1];
    const use = user.operands.find(({ value }) => value === next) ?? user.operands[0];
    return { span: spanOfUse(use), label: `${describe(user)} uses ${next === user ? "itself" : describe(next)}` };
  });
  const message =
    path.length === 2
      ? `${describe(first)} is its own operand`
      : `${describe(first)} depends on itself: ${chainOf(path)}`;
  context.report(check, first, message, { span, label, related, ...details });
}
