import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { IrError, PlacedError } from "../source/errors";
import { inertLines } from "../source/terminal-text";
import { addCheck } from "./commands/check";
import { addCompare } from "./commands/compare";
import { addExplain } from "./commands/explain";
import { addGraph } from "./commands/graph";
import { addPrint } from "./commands/print";
import { addReduce } from "./commands/reduce";
import { addRun } from "./commands/run";
import { addStress } from "./commands/stress";
import { addTriage } from "./commands/triage";
import { addUses } from "./commands/uses";
import { rejectEarlyOptions, rejectMistypedCommand } from "./mistyped-command";
import { writeIrError, writePlacedError } from "./output";
import { applySettings } from "./settings/apply";
import { describeTrouble, reportTrouble, TROUBLE } from "./trouble";

const DOORS = `If you generate IR, check it:  irlint out.ll --llvm 22 --no-probes
If you write passes, see the commands triage, reduce, stress, compare and run.`;

async function main(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", noteFailedWrite);
  const program = new Command("irlint")
    .description(`${description}.\n\n${DOORS}`)
    .version(version)
    .helpCommand(true)
    .enablePositionalOptions()
    .configureOutput({ outputError: (text, write) => write(inertLines(text)) })
    .hook("preSubcommand", rejectEarlyOptions)
    .hook("preAction", (_, command) => applySettings(command))
    .exitOverride();
  for (const add of [
    addCheck,
    addRun,
    addCompare,
    addUses,
    addPrint,
    addGraph,
    addExplain,
    addTriage,
    addReduce,
    addStress,
  ])
    add(program);
  rejectMistypedCommand(program, process.argv[2] ?? "");
  await program.parseAsync();
}

/** A reader that has gone, as `head` does, is no failure: the exit code still tells what was found. */
function noteFailedWrite({ code }: NodeJS.ErrnoException): void {
  if (code !== "EPIPE") process.exitCode = TROUBLE;
}

async function endWith(error: unknown): Promise<void> {
  if (error instanceof IrError) return writeIrError(error);
  // Commander also throws after printing the help or the version.
  if (error instanceof CommanderError && error.exitCode === 0) return;
  process.exitCode = TROUBLE;
  if (error instanceof PlacedError) await writePlacedError(error);
  else if (!(error instanceof CommanderError)) reportTrouble(describeTrouble(error));
}

main().catch(endWith);
