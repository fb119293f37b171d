import type { Command } from "commander";
import { loadModule } from "../../rules/load";
import { printPieces } from "../../text/print";
import { readSource, writePieces } from "../files";

interface PrintOptions {
  readonly preserveUseOrder?: boolean;
  readonly incomplete?: boolean;
}

export function addPrint(program: Command): void {
  program
    .command("print")
    .description("print the module as text")
    .argument("<file>", "a module; - is standard input")
    .option("--preserve-use-order", "add uselistorder directives")
    .option("--incomplete", "allow undefined globals, types and metadata")
    .action(async (file: string, options: PrintOptions) => {
      await writePieces("-", printPieces(loadModule(await readSource(file), options), options));
    });
}
