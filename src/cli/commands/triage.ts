import type { Command } from "commander";
import { withOutputOptions } from "../output";
import { withReadOptions } from "../read-options";

export function addTriage(program: Command): void {
  const command = program
    .command("triage")
    .description("explain a crash log or a bug report, and find its value in the IR")
    .argument("<report>", "a log, a transcript or a whole bug report; - is standard input")
    .argument("[file]", "the module that the compiler was given (default: the IR in the report)");
  withReadOptions(withOutputOptions(command)).action(async (report, file, options) =>
    (await import("../actions/triage")).triage(report, file, options),
  );
}
