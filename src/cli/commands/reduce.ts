import { type Command, Option } from "commander";
import { parseSeconds } from "../compiler-options";
import { withReadOptions } from "../read-options";

export function addReduce(program: Command): void {
  withReadOptions(
    program
      .command("reduce")
      .description("shrink a module to a small test that still fails")
      .usage("[options] <file> -o <out> [-- <command...>]")
      .argument(
        "<file...>",
        "the module, then -- and the command; it gets the IR on standard input, or in a file for {}",
      )
      .requiredOption("-o, --output <file>", "where the best result so far is kept")
      .option("--test <script>", "keep exit code 0 from SCRIPT FILE, in place of a command's failure")
      .option("--timeout <seconds>", "how long a run may take before it is a hang", parseSeconds, 60)
      .addOption(new Option("--format <format>", "how to print the result").choices(["text", "json"]).default("text"))
      .addOption(new Option("--color <when>", "when to colour").choices(["auto", "always", "never"]).default("auto")),
  ).action(async (operands, options) => (await import("../actions/reduce")).reduce(operands, options));
}
