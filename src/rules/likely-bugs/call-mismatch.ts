import { fixedCount } from "../../analysis/calls";
import type { FunctionFacts } from "../../analysis/function-facts";
import { layoutsOf } from "../../analysis/layout";
import type { AttributeSet, Signature } from "../../ir/attributes";
import { describe } from "../../ir/describe";
import { IrFunction } from "../../ir/global";
import type { Call } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import type { Type } from "../../ir/type";
import type { Use } from "../../ir/use";
import { spanOfUse } from "../../ir/value";
import type { CheckId } from "../../source/fault";
import { clip, plural, wordsOf } from "../../source/wording";
import { type Context, perRun } from "../context";
import type { Rule } from "../rule";
import { storeNotes } from "./guards";

const example = (argument: string): string => `declare i64 @twice(i64)

define i64 @f() {
  %result = call i64 @twice(${argument} 4)
  ret i64 %result
}`;

export const callMismatch: Rule = {
  name: "call-mismatch",
  summary: "A call's type, variadic form, calling convention or ABI attributes differ from its callee's.",
  why: "LLVM compiles each side as it is written, so the callee can look for a value where the caller did not put it.",
  broken: { ir: example("i32") },
  mended: { ir: example("i64") },
  on: { body: checkBody },
};

/** The attributes that decide where, or how, a value is passed. */
const ABI_ATTRIBUTES = wordsOf("byval byref sret inalloca preallocated inreg nest swiftself swiftasync swifterror");
const EXTENSIONS = ["zeroext", "signext"];
/** Each of these is some target's own name for `ccc`. */
const C_CONVENTIONS = wordsOf("arm_apcscc arm_aapcscc arm_aapcs_vfpcc x86_64_sysvcc");
const MAX_COMPARED_DEPTH = 8;

interface Mismatch {
  readonly check: CheckId;
  /** Completes "this call to @f". */
  readonly complaint: string;
  readonly effect: string;
  readonly help: string;
  /** By default, the callee. */
  readonly use?: Use;
}

function checkBody(facts: FunctionFacts, context: Context): void {
  for (const call of facts.calls) {
    const callee = facts.known.valueOf(call.callee);
    if (!(callee instanceof IrFunction) || hasReservedName(callee)) continue;
    // clang declares a function of its runtime by type alone, and puts the rest on the calls.
    const isOfRuntime = !callee.isDefinition && (callee.name.startsWith("__") || callee.name.startsWith("_Cxx"));
    const mismatch = isOfRuntime
      ? ofType(call, callee, context)
      : (ofConvention(call, callee) ?? ofType(call, callee, context) ?? ofAttributes(call, callee, context));
    if (mismatch === null || isMeant(call, callee) || !facts.known.live.mayRun(call)) continue;
    const { check, complaint, effect, help, use = call.calleeUse } = mismatch;
    const verb = callee.isDefinition ? "defined" : "declared";
    context.report(check, spanOfUse(use), `this call to ${describe(callee)} ${complaint}`, {
      label: effect,
      related: [
        { span: callee.span, label: `${describe(callee)} is ${verb} as ${clip(String(callee.valueType))}` },
        ...storeNotes(call.callee, facts),
      ],
      help,
      value: String(callee),
    });
  }
}

/**
 * A mismatch is meant if either function passes on whatever it is given, or the text casts the callee, as typed pointers
 * require. So it is if the call adds a static chain, or packs its arguments in memory.
 */
function isMeant(call: Call, callee: IrFunction): boolean {
  if (call.detail.isCalleeCast || callee.name.startsWith("objc_msgSend")) return true;
  if ([callee, call.function].some(({ attributes }) => attributes.has('"thunk"'))) return true;
  const has = ({ parameterSets }: Signature, name: string): boolean =>
    parameterSets?.some((set) => set.has(name)) === true;
  return ["nest", "inalloca"].some((name) => has(call.signature, name) && !has(callee.signature, name));
}

function ofConvention(call: Call, callee: IrFunction): Mismatch | null {
  const given = call.detail.signature.callingConvention;
  const wanted = callee.signature.callingConvention;
  if (given === wanted) return null;
  if ([given, wanted].includes("ccc") && [given, wanted].some((one) => C_CONVENTIONS.includes(one))) return null;
  return {
    check: "call-convention",
    complaint: `uses the convention ${given}, but the function has ${wanted}`,
    effect: "this is undefined, and the optimizer may replace the call with 'unreachable'",
    help: `write '${call.opcode} ${wanted}'; a call does not inherit its callee's convention`,
  };
}

function ofType(call: Call, callee: IrFunction, context: Context): Mismatch | null {
  const { valueType } = callee;
  const { writtenType } = call.detail;
  const members = valueType.members ?? [];
  // C declares a function with no prototype as `(...)`, after any pointer to its result, and any call may suit that.
  const count = members.length - 1;
  if (writtenType === valueType || count < 0) return null;
  if (valueType.isVariadic && count === Number(callee.signature.parameterAttributes(0).has("sret"))) return null;
  const given = call.detail.argumentCount;
  if (given < count || (given > count && !valueType.isVariadic)) {
    return {
      check: "call-argument-count",
      complaint: `passes ${plural(given, "argument")}, but the function takes ${valueType.isVariadic ? "at least " : ""}${count}`,
      effect:
        given < count
          ? "the function reads whatever lies in the place of the rest"
          : "the function never sees the rest",
      help: "pass what the function takes, or mend its parameters",
    };
  }
  for (let index = 0; index < count; index++) {
    const use = call.operands[index];
    const wanted = members[index + 1];
    const type = use.value?.type ?? wanted;
    if (type === wanted || areAlike(type, wanted, context)) continue;
    return {
      check: "call-argument-type",
      complaint: `passes ${clip(String(type))} as argument ${index + 1}, but the function takes ${clip(String(wanted))}`,
      effect: "nothing converts it, so the function may read other bits",
      help: `convert the value to ${clip(String(wanted))} before the call`,
      use,
    };
  }
  if (call.type !== members[0] && !areAlike(call.type, members[0], context)) {
    return {
      check: "call-result-type",
      complaint: `expects ${clip(String(call.type))}, but the function returns ${clip(String(members[0]))}`,
      effect: "nothing converts the result, so the caller may read other bits",
      help: `write '${call.opcode} ${clip(String(valueType.isVariadic ? valueType : members[0]))}'`,
    };
  }
  // C calls a function with no prototype as variadic, but with every argument fixed.
  if (fixedCount(call) === count && (writtenType?.isVariadic || !valueType.isVariadic)) return null;
  return {
    check: "call-variadic",
    complaint: writtenType?.isVariadic
      ? `has ${plural(fixedCount(call), "fixed argument")}, but the function has ${count}`
      : "is not written as variadic, but the function is",
    effect: "many targets pass variadic arguments in another way, so the function may not find them",
    help: `write the function's type in the call: '${call.opcode} ${clip(String(valueType))} ${describe(callee)}(...)'`,
  };
}

/** What `areAlike` has said of two aggregates. Types share their members, so each pair is compared once. */
const compared = perRun(() => new Map<Type, Map<Type, boolean>>());

/** Linking modules leaves several names for one struct, and they are passed alike. */
function areAlike(first: Type, second: Type, context: Context, depth = 0): boolean {
  if (first === second || first.kind === "unknown" || second.kind === "unknown") return true;
  if (first.kind !== second.kind || (first.kind !== "struct" && first.kind !== "array")) return false;
  const [ones, others] = [first.members, second.members];
  if (ones === null || others === null || depth === MAX_COMPARED_DEPTH) return true;
  if (first.length !== second.length || first.isPacked !== second.isPacked || ones.length !== others.length)
    return false;
  const known = compared(context).get(first) ?? new Map<Type, boolean>();
  const answer = known.get(second) ?? ones.every((one, at) => areAlike(one, others[at], context, depth + 1));
  compared(context).set(first, known.set(second, answer));
  return answer;
}

function ofAttributes(call: Call, callee: IrFunction, context: Context): Mismatch | null {
  const { signature, argumentCount } = call.detail;
  const count = Math.min(argumentCount, (callee.valueType.members?.length ?? 0) - 1);
  for (let index = -1; index < count; index++) {
    const given = setAt(signature, index);
    const wanted = setAt(callee.signature, index);
    if (
      given === wanted ||
      (agree(abiOf(given, context), abiOf(wanted, context), index < 0) && copyAlike(call, given, wanted))
    )
      continue;
    const [has, needs] = [abiOf(given, context).text, abiOf(wanted, context).text];
    const place = index < 0 ? "its result" : `argument ${index + 1}`;
    return {
      check: "call-attributes",
      complaint: `has ${has || "no ABI attribute"} on ${place}, but the function has ${needs || "none"}`,
      effect: "the two sides disagree on how the value is passed",
      help: needs === "" ? `drop ${has}, or give it to the function too` : `write ${needs} in the call too`,
      use: call.operands[index],
    };
  }
  return null;
}

/** Each side decides for itself how many bytes `byval` copies. */
function copyAlike({ module }: Call, ofCall: AttributeSet, ofCallee: AttributeSet): boolean {
  const given = ofCall.get("byval")?.type;
  const wanted = ofCallee.get("byval")?.type;
  return (
    !given ||
    !wanted ||
    layoutsOf(module).some((layout) => !(Math.abs(layout.allocationSize(given) - layout.allocationSize(wanted)) > 0))
  );
}

function setAt(signature: Signature, index: number): AttributeSet {
  return index < 0 ? signature.returnAttributes : signature.parameterAttributes(index);
}

interface Abi {
  /** Without `zeroext` and `signext`. Types are left out too, since two may be names for one struct. */
  readonly names: string;
  readonly extension: string;
  readonly text: string;
}

/** An extension on one side is harmless, unless the caller counts on one that the callee does not make. */
function agree(given: Abi, wanted: Abi, isResult: boolean): boolean {
  if (given.names !== wanted.names) return false;
  return given.extension === wanted.extension || given.extension === "" || (wanted.extension === "" && !isResult);
}

const abisOf = perRun(() => new Map<AttributeSet, Abi>());

function abiOf(set: AttributeSet, context: Context): Abi {
  const abis = abisOf(context);
  let abi = abis.get(set);
  if (abi === undefined) {
    const names = ABI_ATTRIBUTES.filter((name) => set.has(name));
    const extension = EXTENSIONS.find((name) => set.has(name)) ?? "";
    const texts = [...names, extension].flatMap((name) => set.get(name)?.text ?? []);
    abi = { names: names.join(), extension, text: clip(texts.join(" ")) };
    abis.set(set, abi);
  }
  return abi;
}
