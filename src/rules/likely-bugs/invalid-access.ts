import type { FunctionFacts } from "../../analysis/function-facts";
import { isNull } from "../../analysis/known/folding";
import { alignmentOf, isMemoryObject, type MemoryObject, sizeOf, typeHeldBy } from "../../analysis/known/objects";
import { certainly, type Layout, layoutsOf } from "../../analysis/layout";
import { accessedType, isAlloca, objectOf, offsetOf } from "../../analysis/pointers";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { GlobalValue, IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { UNKNOWN } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import type { Note } from "../../source/fault";
import { clip, plural } from "../../source/wording";
import type { Context } from "../context";
import type { Rule } from "../rule";
import { type AccessKind, eachAccess, leastWidth } from "./accesses";
import { isCheckedByCall, isTested, mayHappen, mayHappenWith, storeNotes } from "./guards";

const example = (type: string): string => `define void @f(i64 %x) {
  %slot = alloca ${type}
  store i64 %x, ptr %slot
  ret void
}`;

export const invalidAccess: Rule = {
  name: "invalid-access",
  summary:
    "An access goes through null, is misaligned, writes to a constant, or leaves its alloca, global or heap block.",
  why: "That is undefined: the program may crash or spoil what lies next, and the optimizer may delete the access.",
  broken: { ir: example("i32") },
  mended: { ir: example("i64") },
  on: { body: checkBody },
};

/** An offset from null beyond this may be a fixed address, as of a device. */
const NULL_PAGE = 4096;
/** From here on, processors have instructions that insist on the alignment. */
const STRICT_ALIGNMENT = 16;

function checkBody(facts: FunctionFacts, context: Context): void {
  const { known, calls } = facts;
  eachAccess(facts, (use, kind) => {
    if (isOfWholeSlot(use)) return;
    const object = known.objectOf(use.value);
    if (object instanceof Constant) checkNull(use, object, `a ${kind}`, context);
    else if (kind === "write" && isReadOnly(object)) reportConstant(use, object, context);
    else if (isMemoryObject(object)) checkPlace(use, object, kind, context);
  });
  for (const { calleeUse } of calls) {
    const callee = known.valueOf(calleeUse.value);
    if (callee instanceof Constant) checkNull(calleeUse, callee, "a call", context);
  }
}

/** The commonest access, which is right. */
function isOfWholeSlot({ value, instruction }: Use): boolean {
  return (
    isAlloca(value) && value.alignment === instruction.alignment && value.elementType === accessedType(instruction)
  );
}

function isReadOnly(object: Value | null): object is GlobalValue {
  return object instanceof IrFunction || (object instanceof GlobalValue && object.isConstant);
}

function inEveryLayout(context: Context, holds: (layout: Layout) => boolean): boolean {
  return layoutsOf(context.module).every(holds);
}

function checkNull(use: Use, object: Constant, what: string, context: Context): void {
  const { facts } = context;
  const { known, fn } = facts;
  const access = use.instruction;
  const isUndefined = object.form === "undef";
  // A volatile access of null is how a program crashes on purpose.
  if (!(isNull(object) || isUndefined) || use.value?.type.addressSpace !== 0 || access.hasFlag("volatile")) return;
  if (fn.attributes.has("null_pointer_is_valid")) return;
  const isCallee = access.isCall() && use === access.calleeUse;
  const touches = (layout: Layout): boolean =>
    Math.abs(known.offsetOf(use.value, layout)) < NULL_PAGE && (isCallee || leastWidth(use, layout, known) > 0);
  if (!inEveryLayout(context, touches) || !mayHappenWith(use.value, access, facts)) return;
  context.report("null-access", use, `${what} goes through ${isUndefined ? "an undef" : "a null"} pointer`, {
    label: "this crashes, or the optimizer deletes all the code that leads to it",
    related: storeNotes(use.value, facts),
    help: "give the pointer something to point to first, or test it",
  });
}

function reportConstant(use: Use, global: GlobalValue, context: Context): void {
  const { facts } = context;
  const access = use.instruction;
  if (!inEveryLayout(context, (layout) => leastWidth(use, layout, facts.known) !== 0)) return;
  // A variable may stand for a shared constant until the program sees that it must make a copy.
  if (!mayHappenWith(use.value, access, facts)) return;
  const [name, isCode] = [describe(global), global instanceof IrFunction];
  context.report("constant-written", use, `${name} is a ${isCode ? "function" : "constant"}, but is written to`, {
    label: "this write crashes, or the optimizer deletes it",
    related: [
      { span: global.span, label: `${name} is ${isCode ? "code" : "marked 'constant'"}` },
      ...storeNotes(use.value, facts),
    ],
    help: isCode
      ? "write to a variable that holds its address"
      : "write 'global' in place of 'constant', or write to a copy",
    value: String(global),
  });
}

/** A fault counts only if the access has it in every layout that the module may have. */
function checkPlace(use: Use, object: MemoryObject, kind: AccessKind, context: Context): void {
  const { facts, module } = context;
  const { known } = facts;
  const layouts = layoutsOf(module);
  let isOutside = true;
  let isMisaligned = !use.instruction.isCall();
  for (let index = 0; index < layouts.length && (isOutside || isMisaligned); index++) {
    const layout = layouts[index];
    const offset = known.offsetOf(use.value, layout);
    if (Number.isNaN(offset)) return;
    const width = leastWidth(use, layout, known);
    const size = sizeOf(object, layout, known);
    isOutside &&= width > 0 && size >= 0 && (offset < 0 || offset + width > size);
    isMisaligned &&= lacksAlignment(use.instruction, object, offset, layout);
  }
  if (!(isOutside || isMisaligned) || !isBoundToHappen(use, facts)) return;
  if (isOutside) reportBounds(use, object, kind, context);
  else reportAlignment(use, object, context);
}

function alignmentClaimed(access: Instruction, layout: Layout): number {
  return access.alignment ?? layout.alignment(accessedType(access) ?? UNKNOWN);
}

function lacksAlignment(access: Instruction, object: MemoryObject, offset: number, layout: Layout): boolean {
  const wanted = alignmentClaimed(access, layout);
  const base = alignmentOf(object, layout);
  if (offset % Math.min(wanted, base) > 0) return true;
  // A global or a block that states no alignment mostly gets more than it needs.
  const isStated = isAlloca(object) || object.alignment !== null;
  return base < wanted && wanted >= STRICT_ALIGNMENT && isStated && accessedType(access)?.kind === "vector";
}

function reportBounds(use: Use, object: MemoryObject, kind: AccessKind, context: Context): void {
  const { facts, module } = context;
  const { known } = facts;
  const offset = certainly(module, (layout) => known.offsetOf(use.value, layout));
  const width = certainly(module, (layout) => leastWidth(use, layout, known));
  const size = certainly(module, (layout) => sizeOf(object, layout, known));
  const name = describe(object);
  const what = Number.isNaN(width) ? clip(String(accessedType(use.instruction) ?? "this size")) : plural(width, "byte");
  const from = offset === 0 ? "" : Number.isNaN(offset) ? " at this offset" : ` at offset ${offset}`;
  const has = Number.isNaN(size) ? "" : `, which has ${plural(size, "byte")}`;
  context.report("out-of-bounds", use, `a ${kind} of ${what}${from} does not fit in ${name}${has}`, {
    label: `this ${kind === "read" ? "reads" : "overwrites"} whatever lies beside it`,
    related: notesOn(use, object, facts),
    help:
      offsetIn(use) === null
        ? `make ${name} large enough, or mend the ${use.instruction.isCall() ? "length" : "type"} of the access`
        : `mend the indices, of which the first steps over whole values of the type, or make ${name} large enough`,
    value: String(object),
  });
}

/** An index or a length that a variable holds is mostly tested first. */
function isBoundToHappen(use: Use, facts: FunctionFacts): boolean {
  const access = use.instruction;
  const address = offsetIn(use);
  const numbers = [...(address?.operands.slice(1) ?? []), ...access.arguments.slice(2, 3)].map(({ value }) => value);
  const indices = use.value instanceof Constant ? use.value.operands.slice(1).map(({ value }) => value) : [];
  const telling = [...numbers, ...indices].filter((number) => facts.known.integerOf(number) !== 0n);
  // The length may lie in the object itself, or be that of a string which is copied.
  const sources = access.isCall() && access.operand(1)?.type.kind === "pointer" ? [access.operand(1)] : [];
  const headers = isAlloca(facts.known.objectOf(use.value)) ? [] : [use.value];
  if (isCheckedByCall(telling, access, facts) || isTested([...telling, ...sources, ...headers], access, facts))
    return false;
  const variable = numbers.find((number) => facts.known.storeBehind(number) !== null);
  if (variable !== undefined) return mayHappenWith(variable, access, facts);
  return mayHappen(access, facts, address !== null && address.elementType?.bits !== 8);
}

/** The `getelementptr` that makes an address. */
function offsetIn({ value }: Use): Instruction | null {
  return value?.kind === "instruction" && value.opcode === "getelementptr" ? value : null;
}

function notesOn(use: Use, object: MemoryObject, facts: FunctionFacts): Note[] {
  const type = typeHeldBy(object);
  const address = offsetIn(use);
  return [
    {
      span: object.span,
      label: `${describe(object)} ${type === null ? "is allocated here" : `holds ${clip(String(type))}`}`,
    },
    ...storeNotes(objectOf(use.value), facts),
    ...(address === null ? [] : [{ span: address.span, label: "the address is worked out here" }]),
  ];
}

function reportAlignment(use: Use, object: MemoryObject, context: Context): void {
  const { facts, module } = context;
  const access = use.instruction;
  const type = accessedType(access);
  const wanted = certainly(module, (layout) => alignmentClaimed(access, layout));
  const alignment = Number.isNaN(wanted) ? `the alignment of ${clip(String(type))}` : `an alignment of ${wanted}`;
  context.report(
    "misaligned-access",
    use,
    `this ${access.opcode} counts on ${alignment}, which this place in ${describe(object)} lacks`,
    {
      label:
        access.alignment === null
          ? "with no 'align', an access has the alignment of its type"
          : "the processor may trap here",
      related: notesOn(use, object, facts),
      help: `write ', align 1' after the address, or align the ${offsetOf(use.value, layoutsOf(module)[0]) === 0 ? "object" : "field"}`,
      value: String(object),
    },
  );
}
