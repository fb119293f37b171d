import { accessSync, constants, existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../../source/errors";
import type { StressSettings } from "../../stress/session";
import { asInputError } from "../../system/errors";
import { selectFiles } from "../check/select-files";
import { cleanUpAtEnd, parseSeconds, splitOperands } from "../compiler-options";
import { readSource } from "../files";
import { withReleaseOption } from "../read-options";

interface StressOptions extends StressSettings {
  readonly format: "text" | "json";
}

const MAX_JOBS = 256;

export function addStress(program: Command): void {
  withReleaseOption(
    program
      .command("stress")
      .description("run a real compiler on hazardous variations of the input")
      .usage("[options] <file...> -- <command...>")
      .showHelpAfterError("write: irlint stress FILE... -- COMMAND...")
      .argument(
        "<file...>",
        "files, folders or globs, then -- and the command; it gets the IR on standard input, or in a file for {}",
      )
      .option("--out <dir>", "where to write reproducers", "irlint-stress")
      .option("--timeout <seconds>", "how long a run may take before it is a hang", parseSeconds, 10)
      .option("--runs <count>", "the most variations to try for each file", wholeNumberFrom(1), 100)
      .option("--jobs <count>", "how many files to try at once", wholeNumberFrom(1, MAX_JOBS), 1)
      .option("--time <seconds>", "stop after this long, with the time shared among the files", parseSeconds)
      .option("--run-lines", "take each file's pipeline from its own RUN line for opt")
      .option("--seed <number>", "chooses the variations and their order", wholeNumberFrom(0), 1)
      .addOption(new Option("--format <format>", "how to print findings").choices(["text", "json"]).default("text")),
  ).action(stress);
}

function wholeNumberFrom(least: number, most = 999_999_999): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** A mistyped path should not come to light an hour into the run. The folder is made only for a finding. */
function checkAccess(files: readonly string[], out: string): void {
  const check = (path: string, mode: number, action: string): void => {
    try {
      accessSync(path, mode);
    } catch (error) {
      throw asInputError(error, action);
    }
  };
  for (const file of files) if (file !== "-") check(file, constants.R_OK, `cannot read ${file}`);
  let nearest = resolve(out);
  while (!existsSync(nearest)) nearest = dirname(nearest);
  check(`${nearest}/`, constants.W_OK, `cannot write to ${out}`);
}

async function stress(operands: readonly string[], options: StressOptions): Promise<void> {
  const { inputs, command } = splitOperands(operands);
  if (!command[0] || inputs.length === 0)
    throw new InputError("stress needs files and a command, as in: irlint stress input.ll -- opt -passes=gvn -S");
  const files = await selectFiles(inputs, {});
  checkAccess(files, options.out);
  const { StressSession } = await import("../../stress/session");
  const { reportText } = await import("../../stress/summary");
  const { withPrivateFiles } = await import("../../compiler/command");
  const { FileChanged, guardFiles } = await import("../../compiler/guard");
  const guard = guardFiles(files);
  const session = new StressSession(withPrivateFiles(command, files), options, process.stderr, guard);
  const finish = (): void => {
    session.dispose();
    const { report } = session;
    process.stdout.write(options.format === "json" ? `${JSON.stringify(report)}\n` : reportText(report));
  };
  cleanUpAtEnd(() => session.dispose(), finish);
  try {
    await session.run(files, readSource);
  } catch (error) {
    if (session.report.findings.length > 0) finish();
    session.dispose();
    // Another job's first run may have written again before it was ended.
    if (error instanceof FileChanged) await guard();
    throw asInputError(error, `cannot write to ${options.out}`);
  }
  finish();
  const { findings, summary } = session.report;
  if (findings.length > 0) process.exitCode = 1;
  else if (summary.files === 0) throw new InputError("no input could be tried");
}
