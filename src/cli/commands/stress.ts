import { type Command, InvalidArgumentError, Option } from "commander";
import { parseSeconds } from "../compiler-options";
import { withReleaseOption } from "../read-options";

const MAX_JOBS = 256;

export function addStress(program: Command): void {
  withReleaseOption(
    program
      .command("stress")
      .description("run a real compiler on hazardous variations of the input")
      .usage("[options] <file...> -- <command...>")
      .showHelpAfterError("write: irlint stress FILE... -- COMMAND...")
      .argument(
        "<file...>",
        "files, folders or globs, then -- and the command; it gets the IR on standard input, or in a file for {}",
      )
      .option("--out <dir>", "where to keep the reproducers and findings.json", "irlint-stress")
      .option("--timeout <seconds>", "how long a run may take before it is a hang", parseSeconds, 10)
      .option("--runs <count>", "the most variations to try for each file", wholeNumberFrom(1), 100)
      .option("--jobs <count>", "how many files to try at once", wholeNumberFrom(1, MAX_JOBS), 1)
      .option("--time <seconds>", "stop after this long, with the time shared among the files", parseSeconds)
      .option("--run-lines", "take each file's pipeline or target from its own RUN line for opt or llc")
      .option("--kinds <list>", "report only these kinds of finding, such as crash,hang")
      .option("--variations <list>", "try only these variations, such as use-order,invoke")
      .option("--seed <number>", "chooses the variations and their order", wholeNumberFrom(0), 1)
      .addOption(new Option("--format <format>", "how to print findings").choices(["text", "json"]).default("text")),
  ).action(async (operands, options) => (await import("../actions/stress")).stress(operands, options));
}

function wholeNumberFrom(least: number, most = 999_999_999): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
