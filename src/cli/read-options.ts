import { type Command, InvalidArgumentError } from "commander";
import { RELEASE_NAMES, type ReadOptions, type ReleaseName } from "../ir/dialect";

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

/** The same as arguments, for a command that a report suggests. */
export function readArguments({ incomplete, llvm }: ReadOptions): string[] {
  return [...(incomplete ? ["--incomplete"] : []), ...(llvm === undefined ? [] : ["--llvm", String(llvm)])];
}

function releaseName(text: string): ReleaseName {
  const name = RELEASE_NAMES.find((known) => String(known) === text);
  if (name === undefined)
    throw new InvalidArgumentError("Give a release from 17 to 23, or next. For an older one, leave the option out.");
  return name;
}
