import { intrinsicName } from "../../analysis/calls";
import type { AttributeSet } from "../../ir/attributes";
import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import type { CallDetail } from "../../ir/details";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import { Form } from "../../ir/opcode";
import { type Type, UNKNOWN } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import { until } from "../../source/releases";
import { faultAt } from "../fault-at";
import type { ReportFault } from "../rule";
import { conventionName, conventionsDiffer } from "./conventions";
import { soundValue } from "./operands";

/** These conventions let the prototypes differ, but cannot pass a parameter in these ways. */
const TAIL_CONVENTIONS = ["tailcc", "swifttailcc"];
const NOT_IN_TAIL_CONVENTIONS = ["inalloca", "inreg", "swifterror", "preallocated", "byref"];
/** The attributes that change how a parameter is passed. */
const ABI_ATTRIBUTES = [...NOT_IN_TAIL_CONVENTIONS, "sret", "byval", "alignstack", "swiftself", "swiftasync"];

export function checkMustTail(call: Instruction, report: ReportFault): void {
  const { callType, function: caller, module } = call;
  if (call.callee instanceof Constant && call.callee.assembly !== null) {
    report(faultAt(call, "inline assembly cannot be called with musttail"));
    return;
  }
  const types = [callType, caller.valueType].flatMap((type) => type?.members ?? [UNKNOWN]);
  const areKnown = types.every((type) => !module.isInDoubt(type));
  const problem = areKnown && callType !== null ? signatureProblem(call, callType) : null;
  if (problem === null) checkReturn(call, report);
  else report(faultAt(call, problem, { related: [{ span: caller.span, label: "the caller" }] }));
}

function signatureProblem(call: Instruction, type: Type): string | null {
  const { signature, forwardsArguments } = call.detail as CallDetail;
  const { valueType: own, signature: ownSignature } = call.function;
  const differs = (what: string, here: string, there: string): string =>
    `a musttail call must have its caller's ${what}, but has ${here} where ${describe(call.function)} has ${there}`;
  const [convention, ownConvention] = [signature.callingConvention, ownSignature.callingConvention];
  if (conventionsDiffer(convention, ownConvention)) return differs("calling convention", convention, ownConvention);
  const isFree = TAIL_CONVENTIONS.includes(conventionName(convention));
  const mayDiffer = isFree || hasReservedName(call.callee);
  if (type !== own && (!mayDiffer || type.isVariadic !== own.isVariadic || call.type !== own.memberAt(0)))
    return differs("type", spell(type), spell(own));
  if (own.isVariadic && isFree) return `a musttail call in ${convention} cannot have variable arguments`;
  if (own.isVariadic && !forwardsArguments)
    return "a musttail call in a variadic function must end its arguments with '...'";
  if (isFree) {
    const sets = [signature, ownSignature].flatMap(({ parameterSets }) => parameterSets ?? []);
    const name = NOT_IN_TAIL_CONVENTIONS.find((one) => sets.some((set) => set.has(one)));
    return name === undefined ? null : `neither a musttail call in ${convention} nor its caller may have ${name}`;
  }
  for (const { index, attributes } of call.function.arguments) {
    const passed = signature.parameterAttributes(index);
    const name = differingAttribute(passed, attributes);
    if (name === undefined) continue;
    const [here, there] = [passed, attributes].map((set) => set.get(name)?.text ?? `no ${name}`);
    return differs(`way of passing argument ${index + 1}`, here, there);
  }
  return null;
}

function differingAttribute(first: AttributeSet, second: AttributeSet): string | undefined {
  const isInMemory = first.has("byval") || first.has("byref");
  return [...ABI_ATTRIBUTES, ...(isInMemory ? ["align"] : [])].find((name) => {
    const [one, other] = [first.get(name), second.get(name)];
    return one?.type !== other?.type || one?.integer !== other?.integer;
  });
}

function checkReturn(call: Instruction, report: ReportFault): void {
  const first = nextOperation(call);
  const cast = first?.opcode === "bitcast" && first.operand(0) === call ? first : null;
  const last = cast === null ? first : nextOperation(cast);
  if (last === null || last.operation.form === Form.Invalid) return;
  if (last.operation.form !== Form.Return) {
    const related = [{ span: last.span, label: "this follows it" }];
    const help = "return at once, or write 'tail', which only hints";
    report(faultAt(call, `a musttail call must be followed by ret, not by ${last.opcode}`, { related, help }));
    return;
  }
  const result = cast ?? call;
  const returned = last.operands.length === 0 ? null : soundValue(last.operands[0]);
  if (returned !== null && returned !== result && !(returned instanceof Constant && returned.isUndefined)) {
    report(faultAt(last.operands[0], `the ret after a musttail call must return its result, ${describe(result)}`));
  } else if (cast !== null) {
    const help = `return ${describe(call)} itself`;
    report(faultAt(cast, "a bitcast stands between a musttail call and its ret", { help, acceptedBy: until(22) }));
  }
}

/** LLVM turns calls of the debug intrinsics into records, or drops them, before it looks. */
function nextOperation(instruction: Instruction): Instruction | null {
  let { next } = instruction;
  while (next !== null && intrinsicName(next).startsWith("dbg.")) next = next.next;
  return next;
}
