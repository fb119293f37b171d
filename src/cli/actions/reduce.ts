import { existsSync, statSync } from "node:fs";
import { FILE_ARGUMENT, withPrivateFiles } from "../../compiler/command";
import { commandInReproducer } from "../../compiler/drivers/clang";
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
import { reduceForAnswer } from "../../reduce/wrong-answer";
import { InputError } from "../../source/errors";
import { inert } from "../../source/terminal-text";
import { clip, plural } from "../../source/wording";
import { guardFiles, isSameFile, rememberFile, streamAt, writeFile } from "../../system/files";
import { cleanUpAtEnd } from "../../system/signals";
import { StatusLine } from "../../system/status-line";
import { splitOperands } from "../compiler-options";
import { readModuleSource, readSource, wouldReplace, writeToStream } from "../files";
import { type OutputOptions, writeFindings } from "../output";

interface ReduceOptions extends ReadOptions, Pick<OutputOptions, "color"> {
  readonly output: string;
  readonly match?: RegExp;
  readonly reproducer?: string;
  readonly run?: string;
  readonly test?: string;
  readonly testArg?: readonly string[];
  readonly timeout: number;
  readonly format: "text" | "json";
}

/** A test longer than this is left in its file. */
const MAX_SHOWN_LINES = 80;

export async function reduce(operands: readonly string[], options: ReduceOptions): Promise<void> {
  const { inputs, command: written } = splitOperands(operands);
  const { output, test, reproducer, incomplete, llvm } = options;
  checkForm(written, options);
  const given = reproducer === undefined ? written : commandInReproducer(await readSource(reproducer));
  const command = given.length === 0 ? [] : withPrivateFiles(given, inputs, output);
  checkFiles(inputs, command, options);
  const source = await readModuleSource(inputs[0]);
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
  const task = { source, path: inputs[0], output, listener, incomplete, llvm };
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

function checkForm(command: Command, { test, testArg, reproducer, match, run }: ReduceOptions): void {
  const forms = [test && "--test", reproducer && "--reproducer", command.length > 0 && "a command"].filter(Boolean);
  if (forms.length > 1) throw new InputError(`give ${forms[0]} or ${forms[1]}, not both`);
  if (testArg !== undefined && test === undefined) throw new InputError("--test-arg needs --test");
  if (match !== undefined && (forms.length === 0 || test !== undefined))
    throw new InputError("--match needs a command after --, or --reproducer");
  if (run !== undefined && match !== undefined) throw new InputError("give --run or --match, not both");
  if (run !== undefined && command.length === 0) throw new InputError("--run needs a command after --");
  if (run?.includes(" ") && !existsSync(run))
    throw new InputError("--run takes a program with no arguments; for more, write a script");
}

function checkFiles(inputs: readonly string[], command: Command, options: ReduceOptions): void {
  const { output, test, testArg = [], reproducer, run } = options;
  const words = command.map((word) => splitValue(word)[1]);
  if (inputs.length !== 1 || words[0] === "" || process.argv.at(-1) === "--")
    throw new InputError("reduce needs one file, as in: irlint reduce in.ll -o out.ll -- opt -passes=gvn -S");
  if (
    wouldReplace(output, inputs[0]) ||
    [test, reproducer, run, ...testArg, ...words].some((word) => word && isSameFile(output, word))
  )
    throw new InputError(`${output} is an input, and reduce never replaces one; write to another file`);
  if (streamAt(output) !== null || (existsSync(output) && !statSync(output).isFile()))
    throw new InputError(`${output} is written again with each better result, so it must be a plain file`);
}

function start(task: ReduceTask, runner: Runner | null, command: Command, options: ReduceOptions): Promise<Reduction> {
  const { test, testArg = [], timeout, match, run } = options;
  if (runner === null) return reduceForFinding(task);
  if (run !== undefined) return reduceForAnswer(task, new Oracle(runner, command, timeout), programAt(run));
  if (test === undefined) return reduceForCommand(task, new Oracle(runner, command, timeout, match));
  return reduceForScript(task, new Oracle(runner, [programAt(test), ...testArg, FILE_ARGUMENT], timeout));
}

/** A bare name may mean a file in the working folder. */
function programAt(name: string): string {
  return !name.includes("/") && existsSync(name) ? `./${name}` : name;
}

async function writeResult(
  reduction: Reduction & { readonly runs: number },
  test: Buffer,
  inputBytes: number,
  options: ReduceOptions,
): Promise<void> {
  const { kind, detail, pass, runs, notes, diagnostics } = reduction;
  const lines = test.toString().trimEnd().split("\n");
  const bytes = (count: number): string => count.toLocaleString("en");
  const size = `${plural(lines.length, "line")}, ${bytes(test.length)} of ${bytes(inputBytes)} bytes`;
  const where = `${pass === null ? "" : ` in ${pass}`}${reduction.function === null ? "" : ` on ${clip(reduction.function)}`}`;
  const print = (texts: readonly string[]): Promise<void> =>
    writeToStream(
      process.stdout,
      texts.map((line) => `${inert(line)}\n`),
    );
  if (lines.length <= MAX_SHOWN_LINES) await print([...lines, ""]);
  await writeFindings(diagnostics, options);
  await print([
    ...(runs === 0 || detail === null ? [] : [`${kind}${where}: ${detail}`]),
    ...notes.map((note) => `  ${note}`),
    `${options.output}: ${size}${runs === 0 ? "" : `, after ${plural(runs, "run")}`}`,
  ]);
}
