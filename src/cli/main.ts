import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { InputError, IrError } from "../ir/errors";
import { inert } from "../report/terminal-text";
import { ScriptError } from "../script/script-error";
import { addCheck } from "./commands/check";
import { addPrint } from "./commands/print";
import { addRun } from "./commands/run";
import { addStress } from "./commands/stress";
import { addUses } from "./commands/uses";
import { writeIrError, writeScriptError } from "./output";

const TROUBLE = 2;

async function main(): Promise<void> {
  const program = new Command("irlint")
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .exitOverride();
  for (const add of [addCheck, addRun, addUses, addPrint, addStress]) add(program);
  await program.parseAsync();
}

async function reportTrouble(error: unknown): Promise<void> {
  if (error instanceof IrError) return writeIrError(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : TROUBLE;
  if (error instanceof CommanderError) return;
  if (error instanceof ScriptError) return writeScriptError(error);
  const message =
    error instanceof InputError ? error.message : `internal failure: ${error instanceof Error ? error.stack : error}`;
  process.stderr.write(`irlint: ${message.split("\n").map(inert).join("\n")}\n`);
}

main().catch(reportTrouble);
