import type { Command } from "commander";
import { InputError } from "../../source/errors";
import { readModuleSource, readSource } from "../files";
import { type OutputOptions, withOutputOptions, writeReport } from "../output";
import { withReadOptions } from "../read-options";

export function addTriage(program: Command): void {
  const command = program
    .command("triage")
    .description("explain a crash log or a bug report, and find its value in the IR")
    .argument("<report>", "a log, a transcript or a whole bug report; - is standard input")
    .argument("[file]", "the module that the compiler was given (default: the IR in the report)");
  withReadOptions(withOutputOptions(command)).action(run);
}

async function run(reportPath: string, path: string | undefined, options: OutputOptions): Promise<void> {
  if (reportPath === "-" && path === "-")
    throw new InputError("the report and the module cannot both be standard input");
  const { triageSources } = await import("../../triage/triage");
  const report = await readSource(reportPath);
  const ir = path === undefined ? null : await readModuleSource(path);
  await writeReport({ files: [(ir ?? report).file], ...triageSources(report, ir, options) }, options);
}
