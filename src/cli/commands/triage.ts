import type { Command } from "commander";
import { InputError } from "../../source/errors";
import { readSource } from "../files";
import { type OutputOptions, withOutputOptions, writeReport } from "../output";
import { withReadOptions } from "../read-options";

export function addTriage(program: Command): void {
  const command = program
    .command("triage")
    .description("locate an LLVM crash or verifier message in the IR")
    .argument("<log>", "what LLVM printed; - is standard input")
    .argument("<file>", "the module that it was given; - is standard input");
  withReadOptions(withOutputOptions(command)).action(run);
}

async function run(logPath: string, path: string, options: OutputOptions): Promise<void> {
  if (logPath === "-" && path === "-") throw new InputError("the log and the module cannot both be standard input");
  const { triage } = await import("../../triage/triage");
  const log = await readSource(logPath);
  const source = await readSource(path);
  const diagnostics = triage(log, source, options);
  await writeReport({ files: [source.file], diagnostics }, options);
}
