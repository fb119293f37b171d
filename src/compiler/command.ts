// The user's command, with irlint's own files in place of those that it reads and writes.
import { existsSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { COMPILERS, type Command, DRIVERS, programIn, splitValue } from "../invocation/programs";
import { isSameFile } from "../system/files";

/** Stands for a file with the IR: a whole argument, or what follows the `=` of an option. */
export const FILE_ARGUMENT = "{}";
/** Stands for the file that the command writes its result to. An extension may follow it. */
export const OUTPUT_ARGUMENT = "{output}";

const OUTPUT_OPTION = /^--?(?:o|of|out|output|out(?:put)?-?file(?:name)?)$/;
/** `/dev/stdout` is not among these, since clang deletes its output when it fails, and that is a link. */
const NO_FILE = ["-", "/dev/null"];

export function takesFile(command: Command): boolean {
  return command.some((word) => splitValue(word)[1] === FILE_ARGUMENT);
}

/** The command with a real file in the place of `{}`, or at its end if it has no such place and no file of options. */
export function withInput(command: Command, file: string): Command {
  if (!takesFile(command))
    return command.some((word) => word === file || word.startsWith("@")) ? command : [...command, file];
  return command.map((word) => filledIn(word, file, OUTPUT_ARGUMENT));
}

/** The placeholder for the file that the command writes, with its extension. */
export function outputWordOf(command: Command): string | undefined {
  const word = command.find((one) => one.includes(OUTPUT_ARGUMENT));
  return word?.slice(word.indexOf(OUTPUT_ARGUMENT));
}

/** Fills in the placeholders of one word. `plain` is applied to the rest of it. */
export function filledIn(word: string, input: string, output: string, plain = (text: string): string => text): string {
  const [option, value] = splitValue(word);
  const isInput = value === FILE_ARGUMENT;
  const parts = isInput ? [option, ""] : word.split(OUTPUT_ARGUMENT);
  return parts.map((part) => (part === "" && parts.length > 1 ? "" : plain(part))).join(isInput ? input : output);
}

/**
 * A command that names its input would never see another text, and one that names its output would write over a file
 * of the user's at each run. `result` is a file that irlint is going to write.
 */
export function withPrivateFiles(given: Command, inputs: readonly string[], result?: string): Command {
  const start = ownOptionsStart(given);
  const program = programIn(given[start - 1]);
  const isDriver = DRIVERS.includes(program);
  const command = [given[0]];
  let output: { at: number; length: number } | null = null;
  let namesOutput = false;
  for (let at = 1; at < given.length; at++) {
    const [option, path] = (at >= start && outputOptionIn(given[at], given[at + 1], isDriver)) || [];
    namesOutput ||= path !== undefined;
    if (option === undefined || path === undefined || NO_FILE.includes(path)) {
      // By default, clang saves these in the working folder.
      const isSaving = isDriver && /^--?save-(?:temps|stats)(?:=cwd)?$/.test(given[at]);
      command.push(isSaving ? given[at].replace(/(?:=cwd)?$/, "=obj") : withPlaceholder(given[at], inputs, result));
      continue;
    }
    const isApart = option === given[at];
    const file = OUTPUT_ARGUMENT + extname(path);
    output = { at: command.length, length: isApart ? 2 : 1 };
    command.push(...(isApart ? [option, file] : [option + file]));
    if (isApart) at++;
  }
  if (program === "opt" || (program === "llc" && !takesFile(command)))
    return output === null ? command : command.toSpliced(output.at, output.length);
  return COMPILERS.includes(program) && !namesOutput ? [...command, "-o", OUTPUT_ARGUMENT] : command;
}

/** What starts the compiler, such as `stdbuf` or a shell, may have an `-o` of its own. */
function ownOptionsStart(command: Command): number {
  const compiler = command.findIndex((word) => COMPILERS.includes(programIn(word)));
  if (compiler >= 0 || !/^[a-z]{0,2}sh$/.test(basename(command[0]))) return Math.max(compiler, 0) + 1;
  const script = command.findIndex((word, at) => at > 0 && !/^[-+]/.test(word) && !/^[-+]\w*o$/.test(command[at - 1]));
  return script < 0 ? command.length : script + 1;
}

/** The option and its path, if the word is `-o` before a path, `-o=PATH` or `-oPATH`, or a longer form of these. */
function outputOptionIn(word: string, next: string | undefined, isDriver: boolean): [string, string] | null {
  if (OUTPUT_OPTION.test(word)) return next === undefined ? null : [word, next];
  const [option, value] = splitValue(word);
  if (option !== "") return OUTPUT_OPTION.test(option.slice(0, -1)) && value !== "" ? [option, value] : null;
  // Many options of opt start with an o too.
  return /^-o[^./]*[./]/.test(word) || (isDriver && /^-o\w+$/.test(word)) ? ["-o", word.slice(2)] : null;
}

function withPlaceholder(word: string, inputs: readonly string[], result: string | undefined): string {
  const [option, path] = splitValue(word);
  // A file that does not exist yet can only be one that the command writes.
  if (!existsSync(path))
    return result !== undefined && resolve(path) === resolve(result) ? option + OUTPUT_ARGUMENT + extname(path) : word;
  return inputs.some((input) => input !== "-" && isSameFile(path, input)) ? option + FILE_ARGUMENT : word;
}
