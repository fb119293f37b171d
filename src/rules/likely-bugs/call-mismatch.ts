import type { FunctionFacts } from "../../analysis/function-facts";
import { layoutsOf } from "../../analysis/layout";
import type { AttributeSet, Signature } from "../../ir/attributes";
import { describe } from "../../ir/describe";
import type { CallDetail } from "../../ir/details";
import { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import type { Type } from "../../ir/type";
import type { Use } from "../../ir/use";
import { spanOfUse } from "../../ir/value";
import { clip, plural, wordsOf } from "../../source/wording";
import { calleeUse, fixedCount } from "../calls/operands";
import type { ReportFault, Rule } from "../rule";

const example = (argument: string): string => `declare i64 @twice(i64)

define i64 @f() {
  %result = call i64 @twice(${argument} 4)
  ret i64 %result
}`;

export const callMismatch: Rule = {
  name: "call-mismatch",
  summary: "A direct call's type, variadic form, calling convention or ABI attributes differ from its callee's.",
  why: "LLVM compiles each side as it is written, so the callee can look for a value where the caller did not put it.",
  broken: { ir: example("i32") },
  mended: { ir: example("i64") },
  checkFunction,
};

/** Those that decide where, or how, a value is passed. */
const ABI_ATTRIBUTES = wordsOf("byval byref sret inalloca preallocated inreg nest swiftself swiftasync swifterror");
const EXTENSIONS = ["zeroext", "signext"];
/** Each of these is some target's own name for `ccc`. */
const C_CONVENTIONS = wordsOf("arm_apcscc arm_aapcscc arm_aapcs_vfpcc x86_64_sysvcc");
const MAX_COMPARED_DEPTH = 8;

interface Mismatch {
  /** Completes "this call to @f". */
  readonly complaint: string;
  readonly effect: string;
  readonly help: string;
  /** By default, the callee. */
  readonly use?: Use;
}

function checkFunction({ calls, flow }: FunctionFacts, report: ReportFault): void {
  for (const call of calls) {
    const { callee } = call;
    if (!(callee instanceof IrFunction) || hasReservedName(callee)) continue;
    const mismatch = ofConvention(call, callee) ?? ofType(call, callee) ?? ofAttributes(call, callee);
    if (mismatch === null || !flow.isReachable(call.parent) || isMeant(call, callee)) continue;
    const { complaint, effect, help, use = calleeUse(call) } = mismatch;
    const verb = callee.isDefinition ? "defined" : "declared";
    report({
      message: `this call to ${describe(callee)} ${complaint}`,
      span: spanOfUse(use),
      label: effect,
      related: [{ span: callee.span, label: `${describe(callee)} is ${verb} as ${clip(String(callee.valueType))}` }],
      help,
      value: String(callee),
    });
  }
}

/** A function that passes on whatever it is given, and a callee that the text casts, as typed pointers require. */
function isMeant(call: Instruction, callee: IrFunction): boolean {
  const { source, start } = spanOfUse(calleeUse(call));
  const isCast = source.text(start, start + 1) !== "@";
  return isCast || callee.attributes.has('"thunk"') || callee.name.startsWith("objc_msgSend");
}

function ofConvention(call: Instruction, callee: IrFunction): Mismatch | null {
  const given = (call.detail as CallDetail).signature.callingConvention;
  const wanted = callee.signature.callingConvention;
  if (given === wanted) return null;
  if ([given, wanted].includes("ccc") && [given, wanted].some((one) => C_CONVENTIONS.includes(one))) return null;
  return {
    complaint: `uses the convention ${given}, but the function has ${wanted}`,
    effect: "this is undefined, and the optimizer may replace the call with 'unreachable'",
    help: `write '${call.opcode} ${wanted}'; a call does not inherit its callee's convention`,
  };
}

function ofType(call: Instruction, callee: IrFunction): Mismatch | null {
  const { valueType } = callee;
  const { writtenType } = call.detail as CallDetail;
  const members = valueType.members ?? [];
  // C declares a function with no prototype so.
  if (writtenType === valueType || members.length === 0 || (valueType.isVariadic && members.length === 1)) return null;
  const [count, given] = [members.length - 1, (call.detail as CallDetail).argumentCount];
  if (given < count || (given > count && !valueType.isVariadic)) {
    return {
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
    const [type, wanted] = [use.value?.type ?? members[index + 1], members[index + 1]];
    if (areAlike(type, wanted)) continue;
    return {
      complaint: `passes ${clip(String(type))} as argument ${index + 1}, but the function takes ${clip(String(wanted))}`,
      effect: "nothing converts it, so the function may read other bits",
      help: `convert the value to ${clip(String(wanted))} before the call`,
      use,
    };
  }
  if (!areAlike(call.type, members[0])) {
    return {
      complaint: `expects ${clip(String(call.type))}, but the function returns ${clip(String(members[0]))}`,
      effect: "nothing converts the result, so the caller may read other bits",
      help: `write '${call.opcode} ${clip(String(valueType.isVariadic ? valueType : members[0]))}'`,
    };
  }
  // C calls a function with no prototype as variadic, but with every argument fixed.
  if (fixedCount(call) === count && (writtenType?.isVariadic || !valueType.isVariadic)) return null;
  return {
    complaint: writtenType?.isVariadic
      ? `has ${plural(fixedCount(call), "fixed argument")}, but the function has ${count}`
      : "is not written as variadic, but the function is",
    effect: "many targets pass variadic arguments in another way, so the function may not find them",
    help: `write the function's type in the call: '${call.opcode} ${clip(String(valueType))} ${describe(callee)}(...)'`,
  };
}

/** Linking modules leaves several names for one struct, and they are passed alike. */
function areAlike(first: Type, second: Type, depth = 0): boolean {
  if (first === second || first.kind === "unknown" || second.kind === "unknown") return true;
  if (first.kind !== second.kind || (first.kind !== "struct" && first.kind !== "array")) return false;
  const [ones, others] = [first.members, second.members];
  if (ones === null || others === null || depth === MAX_COMPARED_DEPTH) return true;
  if (first.length !== second.length || first.isPacked !== second.isPacked || ones.length !== others.length)
    return false;
  return ones.every(
    (one, at) => (one === ones[at - 1] && others[at] === others[at - 1]) || areAlike(one, others[at], depth + 1),
  );
}

function ofAttributes(call: Instruction, callee: IrFunction): Mismatch | null {
  const { signature, argumentCount } = call.detail as CallDetail;
  const count = Math.min(argumentCount, (callee.valueType.members?.length ?? 0) - 1);
  for (let index = -1; index < count; index++) {
    const [given, wanted] = [setAt(signature, index), setAt(callee.signature, index)];
    if (given === wanted || (agree(abiOf(given), abiOf(wanted), index < 0) && copyAlike(call, given, wanted))) continue;
    const [has, needs] = [abiOf(given).text, abiOf(wanted).text];
    const place = index < 0 ? "its result" : `argument ${index + 1}`;
    return {
      complaint: `has ${has || "no ABI attribute"} on ${place}, but the function has ${needs || "none"}`,
      effect: "the two sides disagree on how the value is passed",
      help: needs === "" ? `drop ${has}, or give it to the function too` : `write ${needs} in the call too`,
      use: call.operands[index],
    };
  }
  return null;
}

/** Each side decides for itself how many bytes `byval` copies. */
function copyAlike({ module }: Instruction, ...sets: AttributeSet[]): boolean {
  const [given, wanted] = sets.map((set) => set.get("byval")?.type);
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
  /** The names but for an extension. Types are left out, since two may be names for one struct. */
  readonly names: string;
  readonly extension: string;
  readonly text: string;
}

/** An extension on one side is harmless, unless the caller counts on one that the callee does not make. */
function agree(given: Abi, wanted: Abi, isResult: boolean): boolean {
  if (given.names !== wanted.names) return false;
  return given.extension === wanted.extension || given.extension === "" || (wanted.extension === "" && !isResult);
}

const abis = new WeakMap<AttributeSet, Abi>();

function abiOf(set: AttributeSet): Abi {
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
