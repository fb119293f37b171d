import type { Command } from "commander";
import { withOutputOptions } from "../output";
import { withReadOptions } from "../read-options";
import { withScriptOptions } from "../script-options";

export function addRun(program: Command): void {
  const command = program
    .command("run")
    .description("replay edits on a module, with every invariant watched")
    .showHelpAfterError("write: irlint run FILE (--script FILE | -e STEP...)")
    .argument("<file>", "a module; - is standard input");
  withReadOptions(withOutputOptions(withScriptOptions(command)))
    .option(
      "--emit <file>",
      "write the resulting module, also a broken one unless that would replace the input; - is standard output",
    )
    .option("--preserve-use-order", "add uselistorder directives to the emitted module")
    .option("--keep-meaning", "also report a function that no longer does what it did")
    .option("--trace", "show what each step did, cascades included")
    .action(async (file, options) => (await import("../actions/run")).run(file, options));
}
