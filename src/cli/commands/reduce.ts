import { existsSync, statSync } from "node:fs";
import { type Command, Option } from "commander";
import type { Runner } from "../../compiler/runner";
import type { ReduceSettings, Reduction } from "../../reduce/reduce";
import { inert } from "../../report/terminal-text";
import { InputError } from "../../source/errors";
import { plural } from "../../source/wording";
import { isSameFile, rememberFile, streamAt, writeFile } from "../../system/write-file";
import { cleanUpAtEnd, parseSeconds, splitOperands } from "../compiler-options";
import { readSource, wouldReplace, writeToStream } from "../files";
import { type OutputOptions, writeFindings } from "../output";
import { withReadOptions } from "../read-options";

interface ReduceOptions extends ReduceSettings, Pick<OutputOptions, "color"> {
  readonly test?: string;
  readonly format: "text" | "json";
}

export function addReduce(program: Command): void {
  withReadOptions(
    program
      .command("reduce")
      .description("shrink a module to a small test that still fails")
      .usage("[options] <file> -o <out> [-- <command...>]")
      .argument(
        "<file...>",
        "the module, then -- and the command; it gets the IR on standard input, or in a file for {}",
      )
      .requiredOption("-o, --output <file>", "where the best result so far is kept")
      .option("--test <script>", "keep exit code 0 from SCRIPT FILE, in place of a command's failure")
      .option("--timeout <seconds>", "how long a run may take before it is a hang", parseSeconds, 60)
      .addOption(new Option("--format <format>", "how to print the result").choices(["text", "json"]).default("text"))
      .addOption(new Option("--color <when>", "when to colour").choices(["auto", "always", "never"]).default("auto")),
  ).action(reduce);
}

function checkUsage(inputs: readonly string[], command: readonly string[], { output, test }: ReduceOptions): void {
  if (inputs.length !== 1 || command[0] === "" || process.argv.at(-1) === "--")
    throw new InputError("reduce needs one file, as in: irlint reduce in.ll -o out.ll -- opt -passes=gvn -S");
  if (test !== undefined && command.length > 0) throw new InputError("give --test or a command, not both");
  if (wouldReplace(output, inputs[0]) || [test, ...command].some((word) => word && isSameFile(output, word)))
    throw new InputError(`${output} is an input, and reduce never replaces one; write to another file`);
  if (streamAt(output) !== null || (existsSync(output) && !statSync(output).isFile()))
    throw new InputError(`${output} is written again with each better result, so it must be a plain file`);
}

async function reduce(operands: readonly string[], options: ReduceOptions): Promise<void> {
  const { inputs, command } = splitOperands(operands);
  const [path] = inputs;
  const { output, test } = options;
  const [reducers, { LostFailure }, { splitValue, withPrivateFiles }, { guardFiles }, { Runner }, { StatusLine }] =
    await Promise.all([
      import("../../reduce/reduce"),
      import("../../reduce/reducer"),
      import("../../compiler/command"),
      import("../../compiler/guard"),
      import("../../compiler/runner"),
      import("../../compiler/status-line"),
    ]);
  const given = command.length === 0 ? [] : withPrivateFiles(command, inputs, output);
  checkUsage(
    inputs,
    given.map((word) => splitValue(word)[1]),
    options,
  );
  const source = await readSource(path);
  const restoreOutput = rememberFile(output);
  const runner: Runner | null =
    test === undefined && command.length === 0 ? null : new Runner(guardFiles([path, output]));
  const display = new StatusLine(process.stderr);
  let best: Buffer | null = null;
  const dispose = (): void => {
    runner?.dispose();
    display.clear();
  };
  const pointToBest = (): void => void (best && display.line(`${output} holds the best result so far`));
  cleanUpAtEnd(dispose, pointToBest);
  const listener = {
    status: (activity: string) => display.status(runner ? `${activity} (run ${runner.runs + 1})` : activity),
    async improved(text: Buffer): Promise<void> {
      await writeFile(output, text);
      best = text;
    },
  };
  const script = test !== undefined && !test.includes("/") && existsSync(test) ? `./${test}` : test;
  const reduction = await (runner === null
    ? reducers.reduceForFinding(source, options, listener)
    : script === undefined
      ? reducers.reduceForCommand(source, given, runner, options, listener)
      : reducers.reduceForScript(source, script, runner, options, listener)
  ).catch(async (error) => {
    if (!(error instanceof LostFailure)) pointToBest();
    else if (best !== null) await restoreOutput();
    throw error;
  });
  dispose();
  if (options.format === "json") await writeToStream(process.stdout, [`${JSON.stringify(reduction)}\n`]);
  else await writeResult(reduction, best ?? Buffer.alloc(0), source.bytes.length, options);
}

/** A test longer than this is left in its file. */
const MAX_SHOWN_LINES = 80;

async function writeResult(
  reduction: Reduction,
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
