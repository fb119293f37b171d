import type { Command } from "../invocation/programs";
import { quoteWord } from "../invocation/shell";
import { inert } from "../source/terminal-text";
import { filledIn, outputWordOf, takesFile } from "./command";

const OUTPUT_STEM = "%t.out";

/** The comments that make IR a test for LLVM's `lit`. */
export function litHeader(runLines: readonly string[], notes: readonly string[] = []): string {
  // `lit` looks for commands anywhere in a file, strings and file names included, until it meets "END.".
  const lines = [...runLines.map((line) => `RUN: ${line}`), "END.", ...notes.map(inert)];
  return `${lines.map((line) => `; ${line}\n`).join("")}\n`;
}

/** A line that runs the command on a file, by default the test itself. */
export function runLine([program, ...parameters]: Command, input = "%s"): string {
  const words = parameters.map((word) => filledIn(word, input, OUTPUT_STEM, quote));
  // A shell would take a bare first word with "=" for an assignment.
  const line = [quote(program, program.includes("=")), ...words].join(" ");
  return takesFile(parameters) ? line : `${line} < ${input}`;
}

/** A line that runs the command and puts its result on standard output. */
export function printingLine(command: Command, input = "%s"): string {
  const file = outputWordOf(command);
  const line = runLine(command, input);
  return file === undefined ? line : `${line} && cat ${filledIn(file, input, OUTPUT_STEM, quote)}`;
}

/** A percent sign is doubled, or `lit` would substitute for it. */
function quote(word: string, always = false): string {
  return quoteWord(word.replaceAll("%", "%%"), always);
}
