import { intrinsicName } from "../../analysis/calls";
import type { AttributeSet, Signature } from "../../ir/attributes";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import type { IrFunction } from "../../ir/global";
import type { Call, Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { Form } from "../../ir/opcode";
import { spell } from "../../ir/typing/operand-types";
import type { CheckId } from "../../source/fault";
import { until } from "../../source/releases";
import { type Context, perRun } from "../context";

/** These conventions let the prototypes differ, but cannot pass a parameter in these ways. */
const TAIL_CONVENTIONS = ["tailcc", "swifttailcc"];
const NOT_IN_TAIL_CONVENTIONS = ["inalloca", "inreg", "swifterror", "preallocated", "byref"];
/** The attributes that change how a parameter is passed. */
const ABI_ATTRIBUTES = [...NOT_IN_TAIL_CONVENTIONS, "sret", "byval", "alignstack", "swiftself", "swiftasync"];

interface CallerFacts {
  /** No fault hides a type of its signature. */
  readonly isKnown: boolean;
  /** The attributes of its parameters that a tail convention forbids. */
  readonly banned: readonly string[];
}

/** A caller may have many parameters and many such calls, so its parameters are gone through once. */
const callers = perRun(() => new Map<IrFunction, CallerFacts>());

function factsOfCaller(caller: IrFunction, context: Context): CallerFacts {
  const facts = callers(context).get(caller) ?? {
    isKnown: caller.valueType.members?.every((type) => !context.module.isInDoubt(type)) === true,
    banned: bannedIn(caller.signature),
  };
  callers(context).set(caller, facts);
  return facts;
}

function bannedIn({ parameterSets }: Signature): string[] {
  return NOT_IN_TAIL_CONVENTIONS.filter((name) => parameterSets?.some((set) => set.has(name)));
}

export function checkMustTail(call: Call, context: Context): void {
  const { callee, function: caller } = call;
  const { reportCount } = context;
  if (callee instanceof Constant && callee.assembly !== null)
    context.report("musttail-assembly", call, "inline assembly cannot be called with musttail");
  if (factsOfCaller(caller, context).isKnown)
    context.withDetails(
      () => ({ related: [{ span: caller.span, label: "the caller" }] }),
      () => checkSignature(call, context),
    );
  if (context.reportCount === reportCount) checkReturn(call, context);
}

function checkSignature(call: Call, context: Context): void {
  const { signature, callType: type } = call;
  const { valueType: own, signature: ownSignature } = call.function;
  const differs = (check: CheckId, what: string, here: string, there: string): void =>
    context.report(
      check,
      call,
      `a musttail call must have its caller's ${what}, but has ${here} where ${describe(call.function)} has ${there}`,
    );
  const [convention, ownConvention] = [signature.callingConvention, ownSignature.callingConvention];
  if (convention !== ownConvention) differs("musttail-convention", "calling convention", convention, ownConvention);
  const isFree = TAIL_CONVENTIONS.includes(convention);
  const mayDiffer = isFree || hasReservedName(call.callee);
  if (type !== own && (!mayDiffer || type.isVariadic !== own.isVariadic || call.type !== own.memberAt(0)))
    differs("musttail-type", "type", spell(type), spell(own));
  if (own.isVariadic && isFree)
    context.report("variadic-tail-convention", call, `a musttail call in ${convention} cannot have variable arguments`);
  if (own.isVariadic && !call.detail.forwardsArguments)
    context.report(
      "musttail-ellipsis",
      call,
      "a musttail call in a variadic function must end its arguments with '...'",
    );
  if (isFree) {
    const [name] = [...bannedIn(signature), ...factsOfCaller(call.function, context).banned];
    if (name !== undefined)
      context.report(
        "tail-convention-attribute",
        call,
        `neither a musttail call in ${convention} nor its caller may have ${name}`,
      );
    return;
  }
  for (const { index, attributes } of type === own || mayDiffer ? call.function.arguments : []) {
    const passed = signature.parameterAttributes(index);
    const name = differingAttribute(passed, attributes);
    if (name === undefined) continue;
    const [here, there] = [passed, attributes].map((set) => set.get(name)?.text ?? `no ${name}`);
    differs("musttail-attribute", `way of passing argument ${index + 1}`, here, there);
  }
}

function differingAttribute(first: AttributeSet, second: AttributeSet): string | undefined {
  const isInMemory = first.has("byval") || first.has("byref");
  return [...ABI_ATTRIBUTES, ...(isInMemory ? ["align"] : [])].find((name) => {
    const [one, other] = [first.get(name), second.get(name)];
    return one?.type !== other?.type || one?.integer !== other?.integer;
  });
}

function checkReturn(call: Instruction, context: Context): void {
  const first = nextOperation(call);
  const cast = first?.opcode === "bitcast" && first.operand(0) === call ? first : null;
  const last = cast === null ? first : nextOperation(cast);
  if (last === null || last.operation.form === Form.Invalid) return;
  if (last.operation.form !== Form.Return) {
    const related = [{ span: last.span, label: "this follows it" }];
    const help = "return at once, or write 'tail', which only hints";
    context.report("musttail-successor", call, `a musttail call must be followed by ret, not by ${last.opcode}`, {
      related,
      help,
    });
    return;
  }
  const result = cast ?? call;
  const returned = last.operand(0);
  if (
    returned?.state === "attached" &&
    returned !== result &&
    !(returned instanceof Constant && returned.isUndefined)
  ) {
    context.report(
      "musttail-result",
      last.operands[0],
      `the ret after a musttail call must return its result, ${describe(result)}`,
    );
  } else if (cast !== null) {
    const help = `return ${describe(call)} itself`;
    context.report("musttail-bitcast", cast, "a bitcast stands between a musttail call and its ret", {
      help,
      acceptedBy: until(22),
    });
  }
}

/** LLVM turns calls of the debug intrinsics into records, or drops them, before it looks. */
function nextOperation(instruction: Instruction): Instruction | null {
  let { next } = instruction;
  while (next !== null && intrinsicName(next).startsWith("dbg.")) next = next.next;
  return next;
}
