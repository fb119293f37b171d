import { type Command, Option } from "commander";
import { withReadOptions } from "../read-options";

export function addUses(program: Command): void {
  withReadOptions(
    program
      .command("uses")
      .description("print use-lists in LLVM's order, with the users hidden behind constants")
      .argument("<file>", "a module; - is standard input")
      .argument("[value]", "one value, such as @g or @f:%x (default: all)")
      .addOption(new Option("--format <format>", "how to print them").choices(["text", "json"]).default("text")),
  ).action(async (file, reference, options) => (await import("../actions/uses")).uses(file, reference, options));
}
