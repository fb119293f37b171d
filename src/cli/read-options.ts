import { type Command, InvalidArgumentError } from "commander";
import { RELEASE_NAMES, type ReleaseName } from "../ir/dialect";

/** The options of every command that reads IR. */
export function withReadOptions(command: Command): Command {
  return withReleaseOption(command).option("--incomplete", "allow undefined globals, types and metadata");
}

export function withReleaseOption(command: Command): Command {
  return command.option(
    "--llvm <release>",
    "the LLVM that the IR is for: 17 to 23, or next (default: any)",
    releaseName,
  );
}

function releaseName(text: string): ReleaseName {
  const name = RELEASE_NAMES.find((known) => String(known) === text);
  if (name === undefined)
    throw new InvalidArgumentError("Give a release from 17 to 23, or next. For an older one, leave the option out.");
  return name;
}
