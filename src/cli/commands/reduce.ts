import { type Command, InvalidArgumentError, Option } from "commander";
import { parseSeconds } from "../compiler-options";
import { withReadOptions } from "../read-options";

export function addReduce(program: Command): void {
  withReadOptions(
    program
      .command("reduce")
      .description("shrink whatever makes a compiler fail to a small test in IR")
      .usage("[options] <file> -o <out> [-- <command...>]")
      .argument("<file...>", "IR, bitcode, source or a bug report, then -- and the command that fails on it")
      .requiredOption("-o, --output <file>", "where the best result so far is kept")
      .option("--match <regex>", "keep a line of the command's output or log, in place of a failure", parsePattern)
      .option("--run <program>", "keep a wrong answer: PROGRAM MODULE does something else on the command's result")
      .option("--reproducer <script>", "take the command from the script that clang leaves when it crashes")
      .option("--test <script>", "keep exit code 0 from SCRIPT FILE, in place of a command's failure")
      .option(
        "--test-arg <word>",
        "an argument for the script, before FILE; may be repeated",
        (word, earlier: string[] = []) => [...earlier, word],
      )
      .option("--timeout <seconds>", "how long a run may take before it is a hang", parseSeconds, 60)
      .addOption(new Option("--format <format>", "how to print the result").choices(["text", "json"]).default("text"))
      .addOption(new Option("--color <when>", "when to colour").choices(["auto", "always", "never"]).default("auto")),
  ).action(async (operands, options) => (await import("../actions/reduce")).reduce(operands, options));
}

function parsePattern(text: string): RegExp {
  try {
    return new RegExp(text);
  } catch (error) {
    throw new InvalidArgumentError(`${(error as Error).message}.`);
  }
}
