import type { Command } from "commander";
import { hasTooManyWarnings, withWarningsHidden } from "../../report/report";
import { checkFiles } from "../check/check-files";
import { type CheckOptions, withCheckOptions } from "../check/options";
import { selectFiles } from "../check/select-files";
import { STDIN_NAME } from "../files";
import { writeReport } from "../output";
import { reportTrouble } from "../trouble";

/** Checking is the program's own action: `irlint FILE...`. */
export function addCheck(program: Command): void {
  withCheckOptions(program)
    .usage("[options] <file|folder|glob>...\n       irlint <command> [options]")
    .argument("[files...]", "what to check and probe; - is standard input")
    .action((args: string[], options: CheckOptions) =>
      args.length === 0 ? program.help({ error: true }) : check(args, options),
    );
}

async function check(args: readonly string[], options: CheckOptions): Promise<void> {
  const { allProbes, probes, incomplete, llvm, ignoreComments, rule: severities } = options;
  const { stdinFilename: file = STDIN_NAME, maxWarnings = Infinity } = options;
  const paths = await selectFiles(args, options);
  const outcomes = await checkFiles(
    paths,
    { file, allProbes, probes, incomplete, llvm, ignoreComments, severities },
    options.jobs,
  );
  const checked = outcomes.filter((outcome) => "diagnostics" in outcome);
  const troubles = outcomes.filter((outcome) => "trouble" in outcome);
  const nameOf = (path: string): string => (path === "-" ? file : path);
  const whole = {
    files: checked.map(({ path }) => nameOf(path)),
    unchecked: troubles.map(({ path, trouble }) => ({ file: nameOf(path), reason: trouble })),
    diagnostics: checked.flatMap(({ diagnostics }) => diagnostics),
    releaseLimits: checked.flatMap(({ releaseLimit }) => releaseLimit ?? []),
    omissions: checked.flatMap(({ omissions = [] }) => omissions),
    maxWarnings,
  };
  const report = options.quiet && !hasTooManyWarnings(whole) ? withWarningsHidden(whole) : whole;
  // A report on no file would read as a clean result.
  if (checked.length > 0 || troubles.length === 0) await writeReport(report, options);
  for (const { trouble } of troubles) reportTrouble(trouble);
}
