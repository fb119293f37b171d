import { intrinsicName } from "../../analysis/calls";
import type { FunctionFacts } from "../../analysis/function-facts";
import { accessedType } from "../../analysis/pointers";
import type { Type } from "../../ir/type";
import { clip } from "../../source/wording";
import { type Context, perRun } from "../context";
import type { Rule } from "../rule";

export const backEndCrash: Rule = {
  name: "back-end-crash",
  summary:
    "An aggregate of 65,536 or more elements is loaded or stored whole, or `llvm.coro.begin` has no `llvm.coro.id`.",
  why: "LLVM's verifier accepts it, and LLVM then crashes as it compiles the function.",
  broken: {
    ir: `define void @clear(ptr %frame) {
  store [100000 x i8] zeroinitializer, ptr %frame
  ret void
}`,
  },
  mended: {
    ir: `define void @clear(ptr %frame) {
  call void @llvm.memset.p0.i64(ptr %frame, i8 0, i64 100000, i1 false)
  ret void
}`,
  },
  on: {
    body(facts, context) {
      checkAggregates(facts, context);
      if (facts.fn.attributes.has("presplitcoroutine")) checkCoroutine(facts, context);
    },
  },
};

/** The code generator makes a value of each element, and counts them in 16 bits. */
const MAX_ELEMENTS = 65_535;
const MAX_DEPTH = 32;

const counts = perRun(() => new Map<Type, number>());

function elementsOf(type: Type, context: Context, depth = 0): number {
  if ((type.kind !== "array" && type.kind !== "struct") || depth > MAX_DEPTH) return 1;
  const count =
    counts(context).get(type) ??
    (type.kind === "array" ? type.length : 1) *
      (type.members ?? []).reduce((sum, member) => sum + elementsOf(member, context, depth + 1), 0);
  counts(context).set(type, count);
  return count;
}

function checkAggregates({ accesses, flow }: FunctionFacts, context: Context): void {
  for (let index = 0; index < accesses.length; index++) {
    const access = accesses[index];
    const type = accessedType(access);
    if (!type?.members || elementsOf(type, context) <= MAX_ELEMENTS || !flow.isReachable(access.parent)) continue;
    context.report(
      "huge-aggregate",
      access.span,
      `this ${access.opcode} takes all of ${clip(String(type))} as one value`,
      {
        label: `llc crashes on an aggregate of more than ${MAX_ELEMENTS.toLocaleString("en")} elements`,
        help: "copy it with llvm.memcpy, fill it with llvm.memset, or reach an element with getelementptr",
      },
    );
    // The next one is mostly the other half of the same copy.
    return;
  }
}

function checkCoroutine({ calls, known }: FunctionFacts, context: Context): void {
  for (const call of calls) {
    const id = intrinsicName(call) === "coro.begin" ? call.operand(0) : null;
    if (
      id === null ||
      (id.kind === "instruction" && intrinsicName(id).startsWith("coro.id")) ||
      !known.live.mayRun(call)
    )
      continue;
    context.report(
      "coroutine-without-id",
      call.operands[0],
      "llvm.coro.begin is not given the token of an llvm.coro.id",
      {
        label: "the passes that split a coroutine crash on this",
        help: "call llvm.coro.id first, and pass its result here",
      },
    );
  }
}
