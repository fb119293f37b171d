import type { FunctionFacts } from "../../analysis/function-facts";
import { describe } from "../../ir/describe";
import { outerUses } from "../../ir/edit/dangling";
import { mentionsOf } from "../../ir/edit/placement";
import type { GlobalValue } from "../../ir/global";
import { Instruction } from "../../ir/instruction";
import type { Use } from "../../ir/use";
import { spanOfUse, type Value } from "../../ir/value";
import { CHAIN } from "../../source/examples";
import type { Context } from "../context";
import type { Rule } from "../rule";

export const danglingUse: Rule = {
  name: "dangling-use",
  summary: "A use outlives its definition: the value is erased or detached, or the operand is null.",
  why: "The user points at freed memory; with assertions LLVM aborts with 'Uses remain when a value is destroyed'.",
  broken: {
    ir: CHAIN,
    steps: ["erase %sum"],
  },
  mended: {
    ir: CHAIN,
    steps: ["rauw %sum with poison", "erase %sum"],
  },
  // A later step may mend what this rule finds, so it runs after the last.
  onlyAfterEdits: true,
  on: { body, global },
};

function body({ fn }: FunctionFacts, context: Context): void {
  const reported = new Set<Value>();
  const isNew = (value: Value): boolean => !reported.has(value) && reported.add(value).size > 0;
  for (const instruction of fn.instructions()) {
    for (const use of instruction.operands) {
      if (use.value === null && isNew(instruction)) reportNull(use, context);
      else if (use.value?.state === "erased" && isNew(use.value)) reportErased(use, use.value, context);
      else if (use.value !== null && isDetached(use.value) && isNew(use.value)) reportDetached(use.value, context);
    }
  }
  for (const mention of fn.instructions().flatMap(mentionsOf)) {
    const { value } = mention;
    if (value !== null && isDetached(value) && isNew(value)) reportDetached(value, context, mention);
  }
  // Only a `blockaddress` can use a block from outside the function.
  for (const block of fn.locals.values()) {
    if (block.kind === "block" && isDetached(block) && liveUses(block).length > 0 && isNew(block))
      reportDetached(block, context);
  }
  for (const value of [...fn.arguments, ...fn.instructions()]) {
    for (const use of value.uses()) if (isDetached(use.user) && isNew(use.user)) reportLeftover(use, value, context);
  }
}

function global(owner: GlobalValue, context: Context): void {
  // A function that loses its references loses its body, and is a sound declaration.
  const dropped = owner.kind === "function" ? undefined : owner.operands.find(({ value }) => value === null);
  if (dropped !== undefined) reportNull(dropped, context);
  for (const use of owner.operands) if (use.value?.state === "erased") reportErased(use, use.value, context);
}

function isDetached(value: Value): boolean {
  if (value.state === "detached") return true;
  return value instanceof Instruction && value.state === "attached" && value.parent.state === "detached";
}

function reportErased(use: Use, value: Value, context: Context): void {
  context.report("erased-value", use, `${describe(value)} is erased, but ${describe(use.user)} still uses it`, {
    help: "set the operand to another value, or erase its user too",
  });
}

function reportNull(use: Use, context: Context): void {
  context.report(
    "null-operand",
    use,
    `${describe(use.user)} is still in the module, but its operand ${use.index} is null`,
    {
      label: "this reference was dropped",
      help: "erase a user after dropping its references, or set its operands again",
      value: String(use.user),
    },
  );
}

function liveUses(value: Value): Use[] {
  return outerUses(value).flatMap(({ use }) => (isDetached(use.user) ? [] : [use]));
}

/** `mention` is the metadata that names the value, when nothing else uses it. */
function reportDetached(value: Value, context: Context, mention?: Use): void {
  const name = describe(value);
  const uses = mention === undefined ? liveUses(value).reverse() : [mention];
  const [first, ...others] = uses.map((use) => ({
    span: spanOfUse(use),
    label: `${use === mention ? "this metadata" : describe(use.user)} still uses it`,
  }));
  context.report("detached-value", value, `${name} is detached from the module, but is still used`, {
    ...first,
    related: [{ span: value.span, label: `${name} was here` }, ...others],
    help: `insert ${name} again, or replace its uses`,
    value: String(value),
  });
}

function reportLeftover(use: Use, value: Value, context: Context): void {
  const name = describe(use.user);
  context.report("detached-user", use, `${name} is detached from the module, but still uses ${describe(value)}`, {
    help: `insert ${name} again, erase it, or drop its references`,
    value: String(use.user),
  });
}
