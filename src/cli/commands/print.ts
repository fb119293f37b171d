import type { Command } from "commander";
import type { ReadOptions } from "../../ir/dialect";
import { readModuleSource, writePieces } from "../files";
import { withReadOptions } from "../read-options";

interface PrintOptions extends ReadOptions {
  readonly preserveUseOrder?: boolean;
}

export function addPrint(program: Command): void {
  withReadOptions(
    program
      .command("print")
      .description("print the module as text")
      .argument("<file>", "a module; - is standard input")
      .option("--preserve-use-order", "add uselistorder directives"),
  ).action(async (file: string, options: PrintOptions) => {
    const { printSource } = await import("../../rules/load");
    await writePieces("-", printSource(await readModuleSource(file), options));
  });
}
