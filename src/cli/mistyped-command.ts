import { existsSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../ir/errors";
import { nearestWord } from "../ir/wording";

/** Any word that is not a command is taken for a file, so commander never suggests a command itself. */
export function rejectMistypedCommand(program: Command, word: string): void {
  const commands = [...program.commands.map((command) => command.name()), "help"];
  if (!/^[a-z]+$/i.test(word) || commands.includes(word) || existsSync(word)) return;
  const unknown = `'${word}' is neither a command nor a file`;
  if (word === "check" || word === "lint") throw new InputError(`${unknown}; to check files, write 'irlint FILE...'`);
  const near = nearestWord(word, commands);
  if (near !== null) throw new InputError(`${unknown}; did you mean '${near}'?`);
}
