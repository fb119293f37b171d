import { argumentHas, callAttribute } from "../../analysis/calls";
import type { FunctionFacts } from "../../analysis/function-facts";
import type { Known } from "../../analysis/known/known";
import { layoutsOf } from "../../analysis/layout";
import { accessThrough, finalUses, isAlloca, markerKind, numberOf, objectOf, offsetOf } from "../../analysis/pointers";
import { Reach } from "../../analysis/reach";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { FLAG_BITS } from "../../ir/flags";
import { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { Form } from "../../ir/opcode";
import type { Use } from "../../ir/use";
import { spanOfUse, type Value } from "../../ir/value";
import type { Note } from "../../source/fault";
import type { Context } from "../context";
import type { Rule } from "../rule";

const example = (type: string, ending: string): string => `define ${type} @f() {
  %slot = alloca i32
  store i32 1, ptr %slot
  ${ending}
}`;

export const slotLifetime: Rule = {
  name: "slot-lifetime",
  summary: "An alloca is used outside its lifetime, returned, or given to a `tail` call.",
  why: "Its stack space then belongs to something else, and the optimizer deletes the stores that filled it.",
  broken: { ir: example("ptr", "ret ptr %slot") },
  mended: { ir: example("i32", "%value = load i32, ptr %slot\n  ret i32 %value") },
  on: {
    body(facts, context) {
      if (facts.allocas.length === 0) return;
      checkReturns(facts, context);
      checkTailCalls(facts, context);
      checkMarkers(facts, context);
    },
  },
};

const MAX_FIELDS = 32;

function slotNote(slot: Instruction): Note {
  return { span: slot.span, label: `${describe(slot)} is on this function's stack` };
}

function checkReturns({ fn, flow, known }: FunctionFacts, context: Context): void {
  const { kind } = fn.valueType.memberAt(0);
  // A coroutine's allocas move to its frame, which lives on.
  if ((kind !== "pointer" && kind !== "struct") || fn.attributes.has("presplitcoroutine")) return;
  const seen = new Set<Instruction>();
  for (const { last } of flow.reachable) {
    const slot = last?.operation.form === Form.Return ? slotIn(last.operand(0), known) : null;
    if (slot === null || last === null || seen.has(slot)) continue;
    seen.add(slot);
    if (onlyLocatesStack(slot) || !known.live.mayRun(last)) continue;
    context.report(
      "returned-slot",
      spanOfUse(last.operands[0]),
      `${describe(fn)} returns the address of its own alloca ${describe(slot)}`,
      {
        label: "the caller gets a pointer to freed stack space",
        related: [slotNote(slot)],
        help: "return the contents, allocate on the heap, or let the caller pass the memory in",
        value: String(slot),
      },
    );
  }
}

/** A runtime learns where its stack is from a function that is never inlined, and returns a slot that it never uses. */
function onlyLocatesStack(slot: Instruction): boolean {
  return slot.function.attributes.has("noinline") && !finalUses(slot).some(mayAccess);
}

/** The alloca that a pointer, or a field of a struct that is built with `insertvalue`, points into. */
function slotIn(result: Value | null, known: Known): Instruction | null {
  const overwritten = new Set<number>();
  let value = known.valueOf(result);
  for (let steps = 0; steps < MAX_FIELDS && value instanceof Instruction && value.opcode === "insertvalue"; steps++) {
    const field = known.objectOf(value.operand(1));
    if (isAlloca(field) && !overwritten.has(value.indices[0])) return field;
    overwritten.add(value.indices[0]);
    value = known.valueOf(value.operand(0));
  }
  const object = known.objectOf(result);
  return isAlloca(object) ? object : null;
}

function checkTailCalls({ calls, known }: FunctionFacts, context: Context): void {
  for (const call of calls) {
    if ((call.flagBits & (FLAG_BITS.tail | FLAG_BITS.musttail)) === 0) continue;
    const use = call.arguments.find(
      (one) => isAlloca(known.objectOf(one.value)) && mayAccess(one) && !argumentHas(one, "byval"),
    );
    if (use === undefined || !known.live.mayRun(call)) continue;
    const slot = known.objectOf(use.value) as Instruction;
    const word = call.hasFlag("tail") ? "tail" : "musttail";
    context.report("tail-call-slot", spanOfUse(use), `a ${word} call is given the alloca ${describe(slot)}`, {
      label: `'${word}' promises that the callee leaves this stack alone`,
      related: [slotNote(slot)],
      help: `drop '${word}', or pass the contents`,
      value: String(slot),
    });
  }
}

/** Whether a use reads or writes through its pointer, or gives it to a function that may. */
function mayAccess(use: Use): boolean {
  const user = use.instruction;
  if (accessThrough(use) !== null) return true;
  if (user.callee === null || hasReservedName(user.callee) || argumentHas(use, "readnone")) return false;
  const isPure = callAttribute(user, "readnone") ?? callAttribute(user, "memory")?.terms.join() === "none";
  return !isPure && use.index < user.argumentCount;
}

function checkMarkers(facts: FunctionFacts, context: Context): void {
  const objects = new Set<Value | null>();
  for (const call of facts.calls) if (markerKind(call) !== null) objects.add(objectOf(markedPointer(call)));
  const slots = [...objects].filter((object) => !(object instanceof Constant));
  // A marker on any other pointer may be for any alloca.
  if (slots.length === 0 || !slots.every(isAlloca)) return;
  const reach = new Reach(facts);
  for (const slot of slots) {
    const starts: Instruction[] = [];
    const ends: Instruction[] = [];
    const accesses = new Map<Instruction, Use>();
    for (const use of finalUses(slot)) {
      const user = use.instruction;
      const kind = markerKind(user);
      if (kind !== null) (kind === "start" ? starts : ends).push(user);
      else if (mayAccess(use)) accesses.set(user, use);
    }
    // A sanitizer tells its runtime of a slot before the lifetime starts.
    const opening = starts.reduce((least, { order }) => Math.min(least, order), starts[0]?.order ?? 0);
    const targets = [...accesses].flatMap(([user, use]) => (user.order > opening || accessThrough(use) ? user : []));
    const dead = reach.firstUnreached(starts.length > 0 ? starts : [slot], ends, targets);
    const use = dead === null ? undefined : accesses.get(dead);
    if (
      use !== undefined &&
      facts.known.live.mayRun(use.instruction) &&
      [...starts, ...ends].every((marker) => marksAll(marker, slot))
    )
      reportDead(slot, use, starts, ends, context);
  }
}

function markedPointer(marker: Instruction): Value | null {
  return marker.operand(marker.argumentCount - 1);
}

/** Before LLVM 22 a marker has a size, and may be for a part. */
function marksAll(marker: Instruction, slot: Instruction): boolean {
  const size = numberOf(marker.operand(0));
  return layoutsOf(slot.module).some(
    (layout) =>
      offsetOf(markedPointer(marker), layout) === 0 &&
      !(size >= 0 && size < layout.storeSize(slot.elementType ?? slot.type)),
  );
}

function reportDead(
  slot: Instruction,
  use: Use,
  starts: readonly Instruction[],
  ends: readonly Instruction[],
  context: Context,
): void {
  const { order } = use.instruction;
  const [end] = ends.filter((one) => one.order < order).sort((first, second) => second.order - first.order);
  const isLate = end !== undefined || starts.length === 0;
  const marker = isLate ? (end ?? ends[0]) : starts[starts.length - 1];
  context.report(
    "dead-slot",
    spanOfUse(use),
    `${describe(slot)} is used ${isLate ? "after its lifetime has ended" : "outside its lifetime"}`,
    {
      label: "on every path to here, its space may hold another alloca",
      related: [slotNote(slot), { span: marker.span, label: `its lifetime ${isLate ? "ends" : "starts"} here` }],
      help: isLate ? "end the lifetime after the last use" : "start the lifetime before the first use",
      value: String(slot),
    },
  );
}
