import { type Command, Option } from "commander";
import { fails, type Report, summarize } from "../report/report";

export interface OutputOptions {
  readonly format: string;
}

/** Adds the options of every command that reports diagnostics. */
export function withOutputOptions(command: Command): Command {
  return command.addOption(new Option("--format <format>", "how to print findings").choices(["json"]).default("json"));
}

/** Prints a report, and sets the exit code by it. */
export function writeReport(
  report: Report,
  _options: OutputOptions,
  stream: NodeJS.WriteStream = process.stdout,
): void {
  const { diagnostics, trace } = report;
  stream.write(`${JSON.stringify({ diagnostics, summary: summarize(report), trace })}\n`);
  if (fails(report)) process.exitCode ||= 1;
}
