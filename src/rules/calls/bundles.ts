import { callHas, intrinsicName } from "../../analysis/calls";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import { type Call, Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { I32, I64, METADATA, VOID } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { OLDEST_RELEASE, since, until } from "../../source/releases";
import { plural } from "../../source/wording";
import type { Context } from "../context";

type Input = readonly [need: string, fits: (value: Value) => boolean];

/** A bundle that LLVM knows. A call may have one of each. */
interface KnownBundle {
  /** The first release that checks it. */
  readonly since?: number;
  /** The first that allows only one, if that is later. */
  readonly singleSince?: number;
  /** What each operand must be. If absent, the bundle may have any operands. */
  readonly inputs?: readonly Input[];
}

const ATTACHED_CALL = "clang.arc.attachedcall";
const attachable = (verb: string): string[] =>
  ["objc_", "llvm.objc."].map((prefix) => `${prefix}${verb}AutoreleasedReturnValue`);
const ATTACHABLE_SINCE_21 = attachable("claim");
const ATTACHABLE = [...attachable("retain"), ...attachable("unsafeClaim"), ...ATTACHABLE_SINCE_21];

const I32_CONSTANT: Input = [
  "an i32 constant",
  (value) => value instanceof Constant && value.form === "integer" && value.type === I32,
];

function resultOf(prefix: string): Input[1] {
  return (value) => value instanceof Instruction && intrinsicName(value).startsWith(prefix);
}

const KNOWN_BUNDLES = new Map<string, KnownBundle>(
  Object.entries({
    deopt: {},
    "gc-transition": {},
    "gc-live": {},
    funclet: {
      inputs: [
        [
          "a catchpad or cleanuppad",
          (value) => value instanceof Instruction && value.operation.form === Form.FuncletPad,
        ],
      ],
    },
    cfguardtarget: { inputs: [["any value", () => true]] },
    ptrauth: { since: 15, inputs: [I32_CONSTANT, ["an i64", (value) => value.type === I64]] },
    kcfi: { since: 16, inputs: [I32_CONSTANT] },
    preallocated: { inputs: [["the token of @llvm.call.preallocated.setup", resultOf("call.preallocated.setup")]] },
    convergencectrl: {
      since: 17,
      singleSince: 18,
      inputs: [["the token of a convergence intrinsic", resultOf("experimental.convergence.")]],
    },
    [ATTACHED_CALL]: {
      inputs: [
        [
          "a function that retains or claims the result, such as @objc_retainAutoreleasedReturnValue",
          (value) => value.kind === "function" && ATTACHABLE.includes(value.name.raw),
        ],
      ],
    },
  } satisfies Record<string, KnownBundle>),
);

export function checkBundles(call: Call, context: Context): void {
  const seen = new Set<string>();
  for (const bundle of call.bundles) {
    const { tag } = bundle;
    const uses = call.operands.slice(bundle.start, bundle.end);
    for (const use of uses)
      if (use.value?.type === METADATA)
        context.report("metadata-in-bundle", use, "a bundle cannot hold metadata before LLVM 20", {
          acceptedBy: since(20),
        });
    const known = KNOWN_BUNDLES.get(tag);
    if (known === undefined) continue;
    const { since: first = OLDEST_RELEASE, singleSince = first, inputs } = known;
    const word = `"${tag}"`;
    if (seen.has(tag))
      context.report("repeated-bundle", call, `a call may have only one ${word} bundle`, {
        word,
        acceptedBy: until(singleSince - 1),
      });
    else
      context.withDetails(
        () => ({ acceptedBy: until(first - 1) }),
        () => checkBundle(call, tag, uses, inputs, context),
      );
    seen.add(tag);
  }
}

function checkBundle(
  call: Call,
  tag: string,
  uses: readonly Use[],
  inputs: KnownBundle["inputs"],
  context: Context,
): void {
  const { callee, type } = call;
  const word = `"${tag}"`;
  if (inputs !== undefined && uses.length !== inputs.length) {
    context.report(
      "bundle-size",
      call,
      `a ${word} bundle has ${plural(inputs.length, "operand")}, not ${uses.length}`,
      { word },
    );
    return;
  }
  const isDirect = callee?.kind === "function" ? callee.valueType === call.callType : intrinsicName(call) !== "";
  if (tag === "ptrauth" && isDirect)
    context.report("direct-ptrauth", call, `only an indirect call may have a ${word} bundle`, { word });
  const mayNotReturn = type === VOID && (callHas(call, "noreturn") || callee?.state !== "attached");
  if (tag === ATTACHED_CALL && type.kind !== "pointer" && !mayNotReturn)
    context.report(
      "attached-call-result",
      call,
      `a call with a ${word} bundle must return a pointer, or be void and noreturn`,
      { word },
    );
  for (const [at, [need, fits]] of inputs?.entries() ?? []) {
    const { value } = uses[at];
    if (value?.state !== "attached") continue;
    if (!fits(value))
      context.report("bundle-input", uses[at], `this operand of ${word} must be ${need}, not ${describe(value)}`);
    else if (tag === ATTACHED_CALL && ATTACHABLE_SINCE_21.includes(value.name?.raw ?? ""))
      context.report(
        "newer-attached-call",
        uses[at],
        `${describe(value)} cannot be attached to a call before LLVM 21`,
        { acceptedBy: since(21) },
      );
  }
}
