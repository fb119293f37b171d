import { type Command, Option } from "commander";
import { withReadOptions } from "../read-options";
import { withScriptOptions } from "../script-options";

export function addGraph(program: Command): void {
  const command = program
    .command("graph")
    .description("draw a value with its operands, users and handles; with edits, before and after")
    .argument("<file>", "a module; - is standard input")
    .argument("<value>", "a value, such as @g or @f:%x")
    .requiredOption("-o, --output <file>", "where to write the picture; - is standard output")
    .addOption(new Option("--format <format>", "its format (default: by the extension)").choices(["svg", "dot"]));
  withReadOptions(withScriptOptions(command))
    .addOption(new Option("--witness", "take the witness of the value's probe warning").conflicts(["script", "e"]))
    .addOption(new Option("--remedy", "take the remedy of that warning").conflicts(["script", "e", "witness"]))
    .action(async (file, reference, options) => (await import("../actions/graph")).graph(file, reference, options));
}
