import type { Failure } from "../compiler/failure";
import { judge } from "../compiler/judge";
import { type OutputKind, outputKindOf, readOutput } from "../compiler/output";
import type { Run } from "../compiler/runner";
import type { Module } from "../ir/module";
import { InputError } from "../source/errors";
import { clip } from "../source/wording";
import { print } from "../text/print";

/** Why an input tells nothing about the command. The other inputs are still tried. */
export class UnusableInput extends InputError {
  override name = "UnusableInput";
}

export const NOT_REPEATABLE = "the command is not repeatable: it fails only some of the time on the unchanged input";

/** How the command behaves with no variation. */
export interface Baseline {
  /** The input as variations are printed, with no edit and no `uselistorder` directive. */
  readonly control: string;
  readonly outputKind: OutputKind;
  /** The canonical output for `control`; null if there is none to compare, or it changes from run to run. */
  readonly expected: string | null;
  readonly seconds: number;
  readonly readsOpaquePointers: boolean;
}

export interface BaselineFailure {
  readonly failure: Failure;
  readonly outputKind: OutputKind;
}

/** Runs the input as it was given, and then twice as irlint prints it. Throws `UnusableInput`. */
export async function measureBaseline(
  module: Module,
  run: (input: string | Uint8Array) => Promise<Run>,
): Promise<Baseline | BaselineFailure> {
  const first = await run(module.source.bytes);
  const outputKind = outputKindOf(first.output);
  const verdict = judge(first, outputKind, null);
  if (verdict === "refused") throw new UnusableInput(`the command refuses the unchanged input: ${complaintOf(first)}`);
  if (verdict !== "passed") {
    if (verdict.kind !== "hang") return { failure: verdict, outputKind };
    const advice = first.passedLimit === "time" ? "; raise --timeout if it is only slow" : "";
    throw new UnusableInput(`the command does not finish the unchanged input: ${verdict.detail}${advice}`);
  }
  const control = print(module);
  const runs = [await run(control), await run(control)];
  if (runs.some((one) => judge(one, outputKind, null) !== "passed")) throw new UnusableInput(NOT_REPEATABLE);
  const [expected, again] = runs.map(({ output }) => readOutput(output, outputKind).canonical());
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

function complaintOf({ log, status, signal }: Run): string {
  const lines = log.split("\n").filter((line) => line.trim() !== "");
  return clip(lines.find((line) => /error/i.test(line)) ?? lines[0] ?? signal ?? `exit status ${status}`);
}
