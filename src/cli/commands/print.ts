import type { Command } from "commander";
import { withReadOptions } from "../read-options";

export function addPrint(program: Command): void {
  withReadOptions(
    program
      .command("print")
      .description("print the module as text")
      .argument("<file>", "a module; - is standard input")
      .option("--preserve-use-order", "add uselistorder directives"),
  ).action(async (file, options) => (await import("../actions/print")).print(file, options));
}
