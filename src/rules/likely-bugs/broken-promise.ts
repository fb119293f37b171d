import { forbidsWrites, libraryFunctionOf, mayEndProgram } from "../../analysis/calls";
import type { FunctionFacts } from "../../analysis/function-facts";
import { isAlloca } from "../../analysis/pointers";
import { Argument } from "../../ir/argument";
import type { AttributeSet } from "../../ir/attributes";
import type { Block } from "../../ir/block";
import { describe } from "../../ir/describe";
import { GlobalVariable, type IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import type { Value } from "../../ir/value";
import { type Context, perRun } from "../context";
import type { Rule } from "../rule";
import { eachAccess } from "./accesses";
import { mayHappen } from "./guards";

const example = (access: string): string => `@count = global i32 0

define void @reset() memory(${access}) {
  store i32 0, ptr @count
  ret void
}`;

export const brokenPromise: Rule = {
  name: "broken-promise",
  summary:
    "A function writes what its attributes deny, returns though it is `noreturn`, or always ends in `unreachable`.",
  why: "The optimizer takes each of these on trust, so it deletes the calls of the function, or the code after them.",
  broken: { ir: example("read") },
  mended: { ir: example("write") },
  on: {
    body(facts, context) {
      checkEnding(facts, context);
      checkWrites(facts, context);
    },
  },
};

function checkEnding(facts: FunctionFacts, context: Context): void {
  const { fn, flow, known } = facts;
  const hasReturn = flow.reachable.some(isReturn);
  if (hasReturn !== fn.attributes.has("noreturn") || fn.first === null) return;
  // The blocks that the function can come to through code that is sure to go on.
  const passed = new Set([fn.first]);
  const ends: Instruction[] = [];
  for (const block of passed) {
    if (!block.instructions().every(isSureToGoOn)) {
      if (hasReturn) continue;
      return;
    }
    const next = known.live.successors(block);
    if (next.length === 0 && block.last !== null) ends.push(block.last);
    for (const one of next) passed.add(one);
  }
  const exit = ends.find(({ parent }) => isReturn(parent));
  if (exit !== undefined)
    context.report("noreturn-returns", exit.span, `${describe(fn)} is noreturn, but returns here`, {
      label: "its callers have no code to come back to",
      related: [{ span: fn.span, label: "the promise is made here" }],
      help: "drop 'noreturn', or end the program before this",
    });
  else if (!hasReturn) checkUnreachable(ends, [...passed], context);
}

function isReturn({ last }: Block): boolean {
  return last?.operation.form === Form.Return;
}

/** A write to a device may end the program too. */
function isSureToGoOn(instruction: Instruction): boolean {
  return !mayEndProgram(instruction) && !instruction.hasFlag("volatile");
}

function checkUnreachable(ends: readonly Instruction[], blocks: readonly Block[], context: Context): void {
  const { fn, known } = context.facts;
  // rustc marks every function so, and ends one that way if the type of a parameter has no values.
  if (fn.unnamedAddress === "unnamed_addr") return;
  // A function that only sets up its slots is a stub, for a case that cannot occur.
  const isWork = (instruction: Instruction): boolean => {
    const { form } = instruction.operation;
    if (form === Form.Store) return !isAlloca(known.objectOf(instruction.operand(1)));
    return form === Form.IntegerBinary || form === Form.FloatBinary || libraryFunctionOf(instruction) !== null;
  };
  if (ends.length === 0 || ends.some(({ opcode }) => opcode !== "unreachable")) return;
  // An endless loop may be the way out that is meant, if some other branch cannot be taken.
  if (ends.some(({ parent }) => parent.next !== null) && context.facts.loops.all.length > 0) return;
  if (!blocks.some((block) => block.instructions().some(isWork))) return;
  context.report(
    "always-unreachable",
    ends[0].span,
    `${describe(fn)} does its work and then always reaches 'unreachable'`,
    {
      label: "this promises that no run comes here, so the optimizer deletes the whole body",
      help: `end it with 'ret${fn.valueType.memberAt(0).kind === "void" ? " void" : ""}', or call something that never returns, such as llvm.trap`,
    },
  );
}

/** The attribute that denies a write to arguments' memory, or to any other. Undefined if none does. */
function denial(attributes: AttributeSet, isArgument: boolean): string | undefined {
  const memory = attributes.get("memory");
  if (memory === undefined)
    return ["readnone", "readonly", "inaccessiblememonly", ...(isArgument ? [] : ["argmemonly"])].find((name) =>
      attributes.has(name),
    );
  const { terms, text } = memory;
  const access = terms[isArgument ? terms.indexOf("argmem:") + 1 : 0];
  // A global may be errno.
  return access.includes("write") || (!isArgument && terms.includes("errnomem:")) ? undefined : text;
}

function deniedWrite(fn: IrFunction, object: Value | null): string | undefined {
  // The names of the counters that instrumentation adds start so.
  if (object instanceof GlobalVariable) return object.name.startsWith("__") ? undefined : denial(fn.attributes, false);
  if (!(object instanceof Argument) || object.attributes.has("byval")) return undefined;
  return denial(object.attributes, true) ?? denial(fn.attributes, true);
}

/** Many functions share a set, and reading one is slow. */
const limitingSets = perRun(() => new Map<AttributeSet, boolean>());

function checkWrites(facts: FunctionFacts, context: Context): void {
  const { fn, known, calls } = facts;
  const { attributes } = fn;
  const limitsAll =
    limitingSets(context).get(attributes) ?? (denial(attributes, false) ?? denial(attributes, true)) !== undefined;
  limitingSets(context).set(attributes, limitsAll);
  if (!limitsAll && !fn.signature.parameterSets?.some(forbidsWrites)) return;
  let isFound = false;
  const report = (write: Instruction, what: string, attribute: string): void => {
    if (isFound || !mayHappen(write, facts, true)) return;
    isFound = true;
    context.report("denied-write", write.span, `${describe(fn)} ${what}, which '${attribute}' denies`, {
      label: "callers take it that this does not happen",
      related: [{ span: fn.span, label: "the promise is made here" }],
      help: `drop '${attribute}', or let it allow the write`,
    });
  };
  eachAccess(facts, ({ value, instruction }, kind) => {
    const object = kind === "write" ? known.objectOf(value) : null;
    const attribute = deniedWrite(fn, object);
    if (object !== null && attribute !== undefined) report(instruction, `writes to ${describe(object)}`, attribute);
  });
  const attribute = denial(fn.attributes, false);
  if (attribute === undefined || attribute.includes("write") || attribute.includes("inaccessible")) return;
  for (const call of calls) if (libraryFunctionOf(call)?.traits.has("prints")) report(call, "prints", attribute);
}
