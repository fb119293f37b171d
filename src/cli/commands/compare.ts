import type { Command } from "commander";
import { withOutputOptions } from "../output";
import { withReadOptions } from "../read-options";

export function addCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("find an input on which a function no longer does what it did")
    .showHelpAfterError("write: irlint compare BEFORE AFTER")
    .argument("<before>", "a module; - is standard input")
    .argument("<after>", "the same module after a pass or an edit");
  withReadOptions(withOutputOptions(command)).action(async (before, after, options) =>
    (await import("../actions/compare")).compare(before, after, options),
  );
}
