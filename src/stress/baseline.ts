import type { Failure } from "../compiler/failure";
import { firstDifference, judge } from "../compiler/judge";
import { complaintOf } from "../compiler/observe";
import { type OutputKind, outputKindOf, readOutput } from "../compiler/output";
import type { Input, Run } from "../compiler/runner";
import type { Module } from "../ir/module";
import { InputError } from "../source/errors";
import { print } from "../text/print";

/** Why an input tells nothing about the command. The other inputs are still tried. */
export class UnusableInput extends InputError {
  override name = "UnusableInput";
}

export const NOT_REPEATABLE = "the command is not repeatable: it fails only some of the time on the unchanged input";

/** No compiler needs long for a module of this size, so one that does not end has hung. */
const SMALL_MODULE_BYTES = 1 << 16;
const EMPTY_MODULE = "; an empty module\n";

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

/** Runs the input as it was given, and then twice as irlint prints it. Throws `UnusableInput`. */
export async function measureBaseline(
  module: Module,
  run: (input: Input) => Promise<Run>,
): Promise<Baseline | Failure> {
  const first = await run(module.source.bytes);
  const outputKind = outputKindOf(first.output);
  const verdict = judge(first, outputKind, null);
  if (verdict === "refused") throw new UnusableInput(`the command refuses the unchanged input: ${complaintOf(first)}`);
  const control = print(module);
  if (verdict !== "passed") {
    const isAtFault = async (): Promise<boolean> =>
      control.length <= SMALL_MODULE_BYTES && (await run(EMPTY_MODULE)).passedLimit === null;
    if (verdict.kind !== "hang" || (await isAtFault())) return verdict;
    const advice = first.passedLimit === "time" ? "; raise --timeout if it is only slow" : "";
    throw new UnusableInput(`the command does not finish the unchanged input: ${verdict.detail}${advice}`);
  }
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
