import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, splitValue } from "../invocation/programs";
import { shellWord } from "../invocation/quote";
import { inert } from "../source/terminal-text";
import { filledIn, outputWordOf, takesFile } from "./command";

const OUTPUT_STEM = "%t.out";
/** What JavaScript's patterns have, and those of `grep -E` lack. */
const BEYOND_POSIX = /\\[dDtxu]|\(\?|[*+?}]\?|\[[^\]]*\\/;

/** The comments that make IR a test for LLVM's `lit`. */
export function litHeader(runLines: readonly string[], notes: readonly string[] = []): string {
  // `lit` looks for commands anywhere in a file, strings and file names included, until it meets "END.".
  const lines = [...runLines.map((line) => `RUN: ${line}`), "END.", ...notes.map(inert)];
  return `${lines.map((line) => `; ${line}\n`).join("")}\n`;
}

/** A line that runs the command on a file, by default the test itself. */
export function runLine([program, ...parameters]: Command, input = "%s"): string {
  const words = parameters.map((word) => filledIn(anchored(word), input, OUTPUT_STEM, quote));
  const path = program.includes("/") ? resolve(program) : program;
  // A shell would take a bare first word with "=" for an assignment.
  const line = [quote(path, path.includes("=")), ...words].join(" ");
  return takesFile(parameters) ? line : `${line} < ${input}`;
}

/** A line that runs the command and puts its result on standard output. */
export function printingLine(command: Command, input = "%s"): string {
  const file = outputWordOf(command);
  const line = runLine(command, input);
  return file === undefined ? line : `${line} && cat ${filledIn(file, input, OUTPUT_STEM, quote)}`;
}

/** A line that fails for as long as the command prints a line that matches. */
export function matchingLine(command: Command, pattern: string): string {
  const file = outputWordOf(command);
  const files = ["%t.log", ...(file === undefined ? [] : [filledIn(file, "", OUTPUT_STEM, quote)])].join(" ");
  const grep = `grep -a ${BEYOND_POSIX.test(pattern) ? "-P" : "-E"} -e ${quote(pattern.replaceAll("\\/", "/"))}`;
  return `${runLine(command)} > %t.log 2>&1 && ! ${grep} ${files}`;
}

/** `lit` runs a test in a folder of its own choice, so a word that names a file gets the whole path. */
function anchored(word: string): string {
  const [option, path] = word.startsWith("@") ? ["@", word.slice(1)] : splitValue(word);
  // The value of `-passes=gvn` is no file, whatever the folder holds.
  const mayBePath = !option.endsWith("=") || /[./]/.test(path);
  return mayBePath && namesFile(path) ? option + resolve(path) : word;
}

function namesFile(path: string): boolean {
  try {
    return statSync(path).isFile() || path.includes("/");
  } catch {
    return false;
  }
}

/** A percent sign is doubled, or `lit` would substitute for it. */
function quote(word: string, always = false): string {
  return shellWord(word.replaceAll("%", "%%"), always);
}
