import { type Command, InvalidArgumentError, Option } from "commander";
import { BUILT_IN_NAMES } from "../../lint/catalog";
import { checkSeverities, type Severities } from "../../lint/severities";
import { type OutputOptions, withOutputOptions } from "../output";
import { withReadOptions } from "../read-options";
import { isGlob, type Selection, type Shard } from "./select-files";

export interface CheckOptions extends OutputOptions, Selection {
  readonly allProbes?: boolean;
  readonly probes: boolean;
  readonly ignoreComments?: boolean;
  readonly rule?: Severities;
  readonly maxWarnings?: number;
  readonly quiet?: boolean;
  readonly jobs?: number;
}

const MAX_JOBS = 256;

export function withCheckOptions(command: Command): Command {
  return withReadOptions(withOutputOptions(command))
    .addOption(
      new Option("--all-probes", "probe for every shape, also those not known to have broken a pass").conflicts(
        "probes",
      ),
    )
    .option("--no-probes", "turn every probe off")
    .option("--rule <name=setting>", "set a rule or probe to off, warning or error; repeatable", addSeverity)
    .option("--ignore <glob>", "skip matching files and folders; repeatable", addGlob)
    .option("--ignore-comments", "show the findings that irlint comments expect or disable")
    .option("--max-warnings <count>", "fail on more warnings than this", wholeNumber)
    .option("--quiet", "hide warnings, unless they fail the run")
    .option("--stdin-filename <name>", "what findings call standard input")
    .option("--jobs <count>", "threads to check on (default: as many as pay)", jobCount)
    .option("--shard <i/n>", "check only part i of n, as in a CI matrix", shard);
}

function addSeverity(text: string, earlier: Severities = {}): Severities {
  const [, name, setting] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Write NAME=off, NAME=warning or NAME=error.");
  const severities = { ...earlier, [name]: setting };
  checkSeverities(severities, BUILT_IN_NAMES);
  return severities;
}

function addGlob(glob: string, earlier: readonly string[] = []): string[] {
  if (!isGlob(glob)) throw new InvalidArgumentError("Give a glob that does not start with '!'.");
  return [...earlier, glob];
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

function jobCount(text: string): number {
  const count = wholeNumber(text);
  if (count < 1 || count > MAX_JOBS) throw new InvalidArgumentError(`Give a number from 1 to ${MAX_JOBS}.`);
  return count;
}

function shard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index < 1 || index > count) throw new InvalidArgumentError("Write I/N with I from 1 to N, as in 2/4.");
  return { index, count };
}
