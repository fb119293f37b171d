import { EMPTY_MODULE, requireDependence, UnusableInput } from "../compiler/dependence";
import { type Failure, isSameFailure } from "../compiler/failure";
import { firstDifference, judge } from "../compiler/judge";
import { complaintOf } from "../compiler/observe";
import { type OutputKind, outputKindOf, readOutput } from "../compiler/output";
import type { Input, Run } from "../compiler/runner";
import type { Module } from "../ir/module";
import { print } from "../text/print";

export const NOT_REPEATABLE = "the command is not repeatable: it fails only some of the time on the unchanged input";

/** No compiler needs long for a module of this size, so one that does not end has hung. */
const SMALL_MODULE_BYTES = 1 << 16;
/** Longer output than this is a result, and not a word such as "passed". */
const MAX_REMARK_LENGTH = 100;

/** How the command behaves with no variation. */
export interface Baseline {
  /** The input as variations are printed, with no edit and no `uselistorder` directive. */
  readonly control: string;
  readonly outputKind: OutputKind;
  /** The canonical output for `control`; null if there is none to compare, or every output has something new in it. */
  readonly expected: string | null;
  readonly seconds: number;
  readonly readsOpaquePointers: boolean;
}

/**
 * Runs the input as it was given, and then twice as irlint prints it. Throws `UnusableInput`.
 * Unless `isKnownToRead`, it also makes sure that the command does not ignore its input.
 */
export async function measureBaseline(
  module: Module,
  run: (input: Input) => Promise<Run>,
  isKnownToRead: boolean,
): Promise<Baseline | Failure> {
  const first = await run(module.source.bytes);
  const outputKind = outputKindOf(first.output);
  const verdict = judge(first, outputKind, null);
  if (verdict === "refused") throw new UnusableInput(`the command refuses the unchanged input: ${complaintOf(first)}`);
  const control = print(module);
  if (verdict !== "passed") {
    const failsAlike = async (text: string): Promise<boolean> => {
      const other = judge(await run(text), outputKind, null);
      return typeof other !== "string" && isSameFailure(verdict, other);
    };
    if (verdict.kind !== "hang" && !isKnownToRead)
      await requireDependence("failure", `the command fails in the same way (${verdict.detail})`, failsAlike);
    const isAtFault = async (): Promise<boolean> =>
      control.length <= SMALL_MODULE_BYTES && (await run(EMPTY_MODULE)).passedLimit === null;
    if (verdict.kind !== "hang" || (await isAtFault())) return verdict;
    const advice = first.passedLimit === "time" ? ", so raise --timeout" : "";
    throw new UnusableInput(`the command does not finish the unchanged input: ${verdict.detail}${advice}`);
  }
  // A test harness may read its input and still print the same for any that passes.
  const passesAlike = async (text: string): Promise<boolean> => {
    const { status, output, log, hasReadInput } = await run(text);
    if (status !== 0) return false;
    const [own, other] = [first.output, output].map((bytes) => readOutput(bytes, outputKind).canonical());
    if (own === other && (outputKind === "ir" || own.length > MAX_REMARK_LENGTH)) return true;
    return !hasReadInput && own === other && !/error/i.test(log);
  };
  if (!isKnownToRead) await requireDependence("success", "the command does the same", passesAlike);
  const outputsFor = async (input: string): Promise<string[]> => {
    const runs = [await run(input), await run(input)];
    if (input === control && runs.some((one) => judge(one, outputKind, null) !== "passed"))
      throw new UnusableInput(NOT_REPEATABLE);
    return runs.map(({ output }) => readOutput(output, outputKind).canonical());
  };
  const [expected, again] = await outputsFor(control);
  // A command that writes the time or a counter differs on any input.
  if (expected !== again && new Set(await outputsFor(EMPTY_MODULE)).size === 1)
    return { kind: "nondeterministic", detail: firstDifference(expected, again), message: null };
  const readsOpaquePointers =
    !module.hasTypedPointers || (await run(`${control}%irlint.opaque = type { ptr }\n`)).status === 0;
  return {
    control,
    outputKind,
    expected: outputKind !== "unusable" && expected === again ? expected : null,
    seconds: first.seconds,
    readsOpaquePointers,
  };
}
