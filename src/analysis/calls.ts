import type { Attribute, AttributeSet } from "../ir/attributes";
import { type LibraryFunction, libraryFunctionNamed, MAX_LIBRARY_NAME } from "../ir/c-library";
import { IrFunction } from "../ir/global";
import type { Call, Instruction } from "../ir/instruction";
import { intrinsicOf } from "../ir/intrinsics";
import type { Use } from "../ir/use";
import { hasOrdinaryC } from "../text/strings/triple";

/** With any other bundle, a call may write memory whatever its callee says. */
const HARMLESS_BUNDLES: readonly string[] = [
  "deopt",
  "funclet",
  "ptrauth",
  "kcfi",
  "convergencectrl",
  "deactivation-symbol",
];

/** The name of the intrinsic that an instruction calls, as in `lifetime.start`; empty if it calls none that is known. */
export function intrinsicName({ callee }: Instruction): string {
  return intrinsicOf(callee)?.name ?? "";
}

/** A function attribute that a call has, or else its callee. */
export function callAttribute({ signature, callee }: Instruction, name: string): Attribute | undefined {
  return (
    signature?.functionAttributes.get(name) ?? (callee?.kind === "function" ? callee.attributes.get(name) : undefined)
  );
}

/** Whether a call, its callee or LLVM's definition of that intrinsic has the attribute. */
export function callHas(call: Instruction, name: string): boolean {
  return callAttribute(call, name) !== undefined || intrinsicOf(call.callee)?.attributes?.includes(name) === true;
}

/** Whether a call or its callee gives an attribute to the argument of this use. */
export function argumentHas({ user, index }: Use, name: string): boolean {
  const { signature, callee } = user as Instruction;
  const signatures = [signature, callee?.kind === "function" ? callee.signature : null];
  return signatures.some((one) => one?.parameterAttributes(index).has(name));
}

/** The arguments that have the attribute, in the call or in a callee that is called as the type that it has. */
export function argumentsWith(call: Call, name: string): Use[] {
  const hasCalleesType = call.callee?.kind === "function" && call.callee.valueType === call.callType;
  return call.arguments.filter((use) =>
    hasCalleesType ? argumentHas(use, name) : call.signature.parameterAttributes(use.index).has(name),
  );
}

/** How many arguments are not variadic ones. */
export function fixedCount({ detail: { writtenType, argumentCount } }: Call): number {
  return Math.min(argumentCount, (writtenType?.members?.length ?? Number.POSITIVE_INFINITY) - 1);
}

/** The first input of the first bundle that has the tag. */
export function bundleInput({ bundles, operands }: Instruction, tag: string): Use | null {
  const bundle = bundles.find((one) => one.tag === tag);
  return bundle === undefined || bundle.start === bundle.end ? null : operands[bundle.start];
}

export function hasBundle({ bundles }: Instruction, tag: string): boolean {
  return bundles.some((bundle) => bundle.tag === tag);
}

export function onlyReadsMemory({ signature, callee, bundles }: Instruction): boolean {
  if (signature !== null && forbidsWrites(signature.functionAttributes)) return true;
  if (!bundles.every(({ tag }) => HARMLESS_BUNDLES.includes(tag))) return false;
  return (
    intrinsicOf(callee)?.attributes?.includes("readonly") ??
    (callee?.kind === "function" && forbidsWrites(callee.attributes))
  );
}

export function forbidsWrites(attributes: AttributeSet): boolean {
  const accesses = attributes.get("memory")?.terms;
  if (accesses !== undefined && !accesses.includes("write") && !accesses.includes("readwrite")) return true;
  return attributes.has("readnone") || attributes.has("readonly");
}

/** Any function may end the program, unless it is known not to. */
export function mayEndProgram(call: Instruction): boolean {
  if (!call.isCall()) return false;
  const library = libraryFunctionOf(call);
  return library === null ? !callHas(call, "willreturn") : library.traits.has("ends");
}

/** Null unless the instruction calls a function of the C library that the module only declares, and does not mark as its own. */
export function libraryFunctionOf(call: Instruction): LibraryFunction | null {
  const { callee } = call;
  if (!(callee instanceof IrFunction) || callee.isDefinition || callee.name.length > MAX_LIBRARY_NAME) return null;
  const entry = libraryFunctionNamed(callee.name.text);
  if (entry === null || !hasOrdinaryC(callee.module.triple)) return null;
  const isOwn = [call.signature?.functionAttributes, callee.attributes].some((set) => set?.has("nobuiltin"));
  return isOwn ? null : entry;
}
