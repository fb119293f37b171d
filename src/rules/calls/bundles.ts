import { callHas, intrinsicName } from "../../analysis/calls";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import type { Bundle } from "../../ir/details";
import { Instruction } from "../../ir/instruction";
import { Form } from "../../ir/opcode";
import { I32, I64, METADATA, VOID } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import { OLDEST_RELEASE, type Releases, since, until } from "../../source/releases";
import { plural } from "../../source/wording";
import { spanOfWord } from "../../text/lexer/pieces";
import { faultAt } from "../fault-at";
import type { ReportFault } from "../rule";
import { directCallee, soundValue } from "./operands";

type Input = readonly [need: string, fits: (value: Value) => boolean];

/** A bundle that LLVM knows. A call may have one of each. */
interface KnownBundle {
  /** The first release that checks it. */
  readonly since?: number;
  /** The first that allows only one, if that is later. */
  readonly singleSince?: number;
  /** Any, if absent. */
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

export function checkBundles(call: Instruction, report: ReportFault): void {
  const seen = new Set<string>();
  for (const bundle of call.bundles) {
    const { tag } = bundle;
    const uses = call.operands.slice(bundle.start, bundle.end);
    for (const use of uses) {
      if (use.value?.type === METADATA)
        report(faultAt(use, "a bundle cannot hold metadata before LLVM 20", { acceptedBy: since(20) }));
    }
    const known = KNOWN_BUNDLES.get(tag);
    if (known === undefined) continue;
    const first = (seen.has(tag) ? known.singleSince : undefined) ?? known.since ?? OLDEST_RELEASE;
    const acceptedBy = until(first - 1);
    const problem = seen.has(tag) ? `a call may have only one "${tag}" bundle` : bundleProblem(call, bundle, known);
    seen.add(tag);
    if (problem !== null) report(faultAt(call, problem, { span: spanOfWord(call.span, `"${tag}"`), acceptedBy }));
    else for (const [at, input] of known.inputs?.entries() ?? []) checkInput(uses[at], tag, input, acceptedBy, report);
  }
}

function bundleProblem(call: Instruction, { tag, start, end }: Bundle, { inputs }: KnownBundle): string | null {
  if (inputs !== undefined && end - start !== inputs.length)
    return `a "${tag}" bundle has ${plural(inputs.length, "operand")}, not ${end - start}`;
  if (tag === "ptrauth" && directCallee(call) !== null) return `only an indirect call may have a "${tag}" bundle`;
  if (tag !== ATTACHED_CALL || call.type.kind === "pointer" || call.module.isInDoubt(call.type)) return null;
  if (call.type === VOID && (callHas(call, "noreturn") || call.callee?.state !== "attached")) return null;
  return `a call with a "${tag}" bundle must return a pointer, or be void and noreturn`;
}

function checkInput(use: Use, tag: string, [need, fits]: Input, acceptedBy: Releases, report: ReportFault): void {
  const value = soundValue(use);
  if (value === null) return;
  if (!fits(value)) {
    report(faultAt(use, `this operand of "${tag}" must be ${need}, not ${describe(value)}`, { acceptedBy }));
  } else if (tag === ATTACHED_CALL && ATTACHABLE_SINCE_21.includes(value.name?.raw ?? "")) {
    report(faultAt(use, `${describe(value)} cannot be attached to a call before LLVM 21`, { acceptedBy: since(21) }));
  }
}
