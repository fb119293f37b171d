import { existsSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../source/errors";
import { nearestWord } from "../source/wording";

/** An option before a command's name is read as one of checking, and the command would silently go without it. */
export function rejectEarlyOptions(program: Command, command: Command): void {
  const early = program.options.find((option) => program.getOptionValueSource(option.attributeName()) === "cli");
  if (early !== undefined)
    throw new InputError(`${early.long} comes before '${command.name()}'; write the command first`);
}

/** Any word that is not a command is taken for a file, so commander never suggests a command itself. */
export function rejectMistypedCommand(program: Command, word: string): void {
  const commands = [...program.commands.map((command) => command.name()), "help"];
  if (!/^[a-z]+$/i.test(word) || commands.includes(word) || existsSync(word)) return;
  const unknown = `'${word}' is neither a command nor a file`;
  if (word === "check" || word === "lint") throw new InputError(`${unknown}; to check files, write 'irlint FILE...'`);
  const near = nearestWord(word, commands);
  if (near !== null) throw new InputError(`${unknown}; did you mean '${near}'?`);
}
