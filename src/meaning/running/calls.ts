// Decides what a call is: an intrinsic, a function of the C library, a body to run, or code that is not evaluated.

import { intrinsicName } from "../../analysis/calls";
import type { Signature } from "../../ir/attributes";
import type { IrFunction } from "../../ir/global";
import type { Instruction } from "../../ir/instruction";
import { hasReservedName } from "../../ir/intrinsics";
import type { Type } from "../../ir/type";
import { clip } from "../../source/wording";
import { Pointer } from "../memory/region";
import { mayBeReplaced } from "../operations/constants";
import { pureIntrinsics } from "../operations/intrinsics";
import { isKnownToLlvm, libraryCallAt } from "../operations/library";
import { MEMORY_INTRINSICS } from "../operations/memory-intrinsics";
import type { Operation, Site } from "../operations/operation";
import { type Datum, NOTHING } from "../values/datum";
import { giveUp, notEvaluated, undefinedBehaviour } from "../values/stop";
import { type Contract, contractOf } from "./contract";
import { callUnknown, DESCRIBED_BY, meetTrap } from "./outside";
import type { Program } from "./program";
import { keepPromises, PROMISES, Promises } from "./promises";
import type { Run } from "./run";
import { callDefined } from "./scope";

const CALL_COST = 2;

/** `site` has the types of the arguments, of the inputs of bundles and of the callee. */
export function callAt(call: Instruction, whole: Site, program: Program): Operation {
  const site = { ...whole, types: whole.types.slice(0, call.argumentCount) };
  const name = intrinsicName(call);
  if (name === "" && hasReservedName(call.callee)) notEvaluated(clip(String(call.callee)));
  if (name !== "assume" && call.bundles.length > 0) notEvaluated(`the operand bundle "${clip(call.bundles[0].tag)}"`);
  if (name !== "") {
    const operation = withContract(contractAt(call, null, program), site, intrinsicAt(call, name, site));
    return call.bundles.length === 0 ? operation : withAssumptions(call, whole.types, operation);
  }
  const known = new Map<IrFunction | null, Operation>();
  return (operands, run) => {
    const callee = operands[operands.length - 1];
    if (callee === "unknown") run.dependsOnUnknown("a callee");
    if (!(callee instanceof Pointer) || (callee.isNull && !run.mayUseNull)) undefinedBehaviour(`a call of ${callee}`);
    const fn = callee.region && program.globals.functionOf(callee.region);
    if (callee.offset !== 0n || (fn === null && callee.region?.kind !== "input"))
      giveUp("it calls what is no function");
    const operation = known.get(fn) ?? callOf(call, fn, site, program);
    known.set(fn, operation);
    run.spend(CALL_COST);
    return operation(operands, run);
  };
}

function intrinsicAt(call: Instruction, name: string, site: Site): Operation {
  const callee = call.callee as IrFunction;
  if (name === "trap" || name === "ubsantrap") return (_, run) => meetTrap(run, String(callee));
  const prepare = Object.hasOwn(MEMORY_INTRINSICS, name) ? MEMORY_INTRINSICS[name] : pureIntrinsics().get(name);
  if (prepare === undefined || isOldForm(name, site.types)) notEvaluated(`llvm.${name}`);
  return prepare(site, call);
}

/** LLVM still reads these with the arguments of long ago. */
function isOldForm(name: string, { length }: readonly Type[]): boolean {
  return name.startsWith("mem") ? length !== 4 : (name === "ctlz" || name === "cttz") && length !== 2;
}

/** `fn` is null for a pointer that is part of the input. */
function callOf(call: Instruction, fn: IrFunction | null, site: Site, program: Program): Operation {
  const contract = contractAt(call, fn, program);
  if (fn !== null && !matches(call, fn)) giveUp(`a call does not match ${clip(String(fn))}`);
  if (fn?.attachment("callback")) notEvaluated("!callback");
  if (call.hasFlag("musttail") && call.function.valueType.isVariadic) notEvaluated("arguments that are forwarded");
  if (contract.parameters.some(({ isReturned }, at) => isReturned && site.types[at] !== site.type))
    notEvaluated("a 'returned' argument of another type");
  const name = String(fn);
  const isLibrary = fn !== null && !fn.hasLocalLinkage && isKnownToLlvm(fn.name.raw);
  const body = isLibrary
    ? libraryCallAt(call, site)
    : fn?.isDefinition && !mayBeReplaced(fn)
      ? bodyAt(call, fn, contract)
      : null;
  if (body === null) {
    const callee = { contract, site, isLibrary, hasBody: fn?.isDefinition === true };
    return withContract(contract, site, (operands, run) =>
      callUnknown(callee, String(operands.at(-1)), operands.slice(0, -1), run),
    );
  }
  return withContract(contract, site, (operands, run) => {
    run.noteSilent(name);
    return body(operands.slice(0, -1), run);
  });
}

function matches(call: Instruction, { valueType, signature }: IrFunction): boolean {
  const has = (one: Signature | null, at: number, name: string): boolean =>
    one?.parameterAttributes(at).has(name) === true;
  const fixed = call.arguments.slice(0, (valueType.members?.length ?? 1) - 1);
  const copiesAlike = fixed.every(({ index }) => {
    const isCopied = has(signature, index, "byval");
    // At a call, `readonly` may speak of the original and not of the copy.
    const isAmbiguous = isCopied && has(call.signature, index, "readonly") && !has(signature, index, "readonly");
    return has(call.signature, index, "byval") === isCopied && !isAmbiguous;
  });
  return (
    valueType === call.callType && signature.callingConvention === call.signature?.callingConvention && copiesAlike
  );
}

function bodyAt(call: Instruction, fn: IrFunction, contract: Contract): Operation {
  if (["speculatable", ...DESCRIBED_BY].some((trait) => contract.traits.has(trait)))
    notEvaluated(`the body of ${clip(String(fn))}`);
  const isTail = call.hasFlag("tail") || call.hasFlag("musttail");
  return (given, run) => {
    const { step } = run;
    if (step?.claim) run.doubt("a call has metadata about aliasing");
    const result = callDefined(fn, contract, given, run, isTail);
    run.step = step;
    return result;
  };
}

function contractAt(call: Instruction, fn: IrFunction | null, { layout }: Program): Contract {
  return contractOf(
    [call.signature, fn?.signature].flatMap((one) => one ?? []),
    call.argumentCount,
    layout,
  );
}

/** Holds the arguments and the result of an operation to their promises. */
function withContract({ parameters, result }: Contract, { type, types }: Site, operation: Operation): Operation {
  if (result.promises === null && parameters.every(({ promises }) => promises === null)) return operation;
  return (operands, run) => {
    const kept = operands.map((one, at) =>
      at < types.length ? keepPromises(parameters[at].promises, one, types[at], run) : one,
    );
    return keepPromises(result.promises, operation(kept, run), type, run);
  };
}

/** A bundle of `llvm.assume` is an attribute of its first input, with a number as its second. */
function withAssumptions({ bundles }: Instruction, types: readonly Type[], operation: Operation): Operation {
  return (operands: readonly Datum[], run: Run) => {
    operation(operands, run);
    for (const { tag, start, end } of bundles) {
      const number = end > start + 1 ? operands[start + 1] : 0n;
      const promise = Object.hasOwn(PROMISES, tag) && end > start && end <= start + 2 ? PROMISES[tag] : undefined;
      const isPlain =
        typeof number === "bigint" && number >= 0n && (tag !== "align" || (number & (number - 1n)) === 0n);
      if (promise !== undefined && isPlain) {
        const promises = Object.assign(new Promises(), { isDefined: true });
        promise(promises, Number(number));
        keepPromises(promises, operands[start], types[start], run);
      } else if (tag !== "ignore" && tag !== "cold")
        run.doubt(`irlint does not evaluate the assumption "${clip(tag)}"`);
    }
    return NOTHING;
  };
}
