import { existsSync, statSync } from "node:fs";
import { FILE_ARGUMENT, withPrivateFiles } from "../../compiler/command";
import { Oracle } from "../../compiler/oracle";
import { Runner } from "../../compiler/runner";
import { type Command, splitValue } from "../../invocation/programs";
import type { ReadOptions } from "../../ir/dialect";
import {
  type ReduceTask,
  type Reduction,
  reduceForCommand,
  reduceForFinding,
  reduceForScript,
} from "../../reduce/reduce";
import { type Listener, LostFailure } from "../../reduce/reducer";
import { InputError } from "../../source/errors";
import { inert } from "../../source/terminal-text";
import { plural } from "../../source/wording";
import { guardFiles, isSameFile, rememberFile, streamAt, writeFile } from "../../system/files";
import { cleanUpAtEnd } from "../../system/signals";
import { StatusLine } from "../../system/status-line";
import { splitOperands } from "../compiler-options";
import { readSource, wouldReplace, writeToStream } from "../files";
import { type OutputOptions, writeFindings } from "../output";

interface ReduceOptions extends ReadOptions, Pick<OutputOptions, "color"> {
  readonly output: string;
  readonly test?: string;
  readonly timeout: number;
  readonly format: "text" | "json";
}

/** A test longer than this is left in its file. */
const MAX_SHOWN_LINES = 80;

export async function reduce(operands: readonly string[], options: ReduceOptions): Promise<void> {
  const { inputs, command: given } = splitOperands(operands);
  const { output, test, incomplete, llvm } = options;
  const command = given.length === 0 ? [] : withPrivateFiles(given, inputs, output);
  checkUsage(inputs, command, options);
  const source = await readSource(inputs[0]);
  const restoreOutput = rememberFile(output);
  const runner = test === undefined && command.length === 0 ? null : new Runner(guardFiles([inputs[0], output]));
  const display = new StatusLine(process.stderr);
  let best: Buffer | null = null;
  const dispose = (): void => {
    runner?.dispose();
    display.clear();
  };
  const pointToBest = (): void => void (best && display.line(`${output} holds the best result so far`));
  cleanUpAtEnd(dispose, pointToBest);
  const listener: Listener = {
    status: (activity) => display.status(runner ? `${activity} (run ${runner.runs + 1})` : activity),
    async improved(text) {
      await writeFile(output, text);
      best = text;
    },
  };
  const task = { source, output, listener, incomplete, llvm };
  const reduction = await start(task, runner, command, options).catch(async (error) => {
    if (!(error instanceof LostFailure)) pointToBest();
    else if (best !== null) await restoreOutput();
    throw error;
  });
  dispose();
  const result = { ...reduction, runs: runner?.runs ?? 0 };
  if (options.format === "json") await writeToStream(process.stdout, [`${JSON.stringify(result)}\n`]);
  else await writeResult(result, best ?? Buffer.alloc(0), source.bytes.length, options);
}

function checkUsage(inputs: readonly string[], command: Command, { output, test }: ReduceOptions): void {
  const words = command.map((word) => splitValue(word)[1]);
  if (inputs.length !== 1 || words[0] === "" || process.argv.at(-1) === "--")
    throw new InputError("reduce needs one file, as in: irlint reduce in.ll -o out.ll -- opt -passes=gvn -S");
  if (test !== undefined && command.length > 0) throw new InputError("give --test or a command, not both");
  if (wouldReplace(output, inputs[0]) || [test, ...words].some((word) => word && isSameFile(output, word)))
    throw new InputError(`${output} is an input, and reduce never replaces one; write to another file`);
  if (streamAt(output) !== null || (existsSync(output) && !statSync(output).isFile()))
    throw new InputError(`${output} is written again with each better result, so it must be a plain file`);
}

function start(task: ReduceTask, runner: Runner | null, command: Command, options: ReduceOptions): Promise<Reduction> {
  const { test, timeout } = options;
  if (runner === null) return reduceForFinding(task);
  if (test === undefined) return reduceForCommand(task, new Oracle(runner, command, timeout));
  const script = !test.includes("/") && existsSync(test) ? `./${test}` : test;
  return reduceForScript(task, new Oracle(runner, [script, FILE_ARGUMENT], timeout));
}

async function writeResult(
  reduction: Reduction & { readonly runs: number },
  test: Buffer,
  inputBytes: number,
  options: ReduceOptions,
): Promise<void> {
  const { kind, detail, pass, runs, diagnostics } = reduction;
  const lines = test.toString().trimEnd().split("\n");
  const bytes = (count: number): string => count.toLocaleString("en");
  const size = `${plural(lines.length, "line")}, ${bytes(test.length)} of ${bytes(inputBytes)} bytes`;
  const where = `${pass === null ? "" : ` in ${pass}`}${reduction.function === null ? "" : ` on ${reduction.function}`}`;
  const print = (texts: readonly string[]): Promise<void> =>
    writeToStream(
      process.stdout,
      texts.map((line) => `${inert(line)}\n`),
    );
  if (lines.length <= MAX_SHOWN_LINES) await print([...lines, ""]);
  await writeFindings(diagnostics, options);
  await print([
    ...(runs === 0 || detail === null ? [] : [`${kind}${where}: ${detail}`]),
    `${options.output}: ${size}${runs === 0 ? "" : `, after ${plural(runs, "run")}`}`,
  ]);
}
