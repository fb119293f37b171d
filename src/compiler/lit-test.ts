import { inert } from "../report/terminal-text";
import { type Command, filledIn, outputWordOf, takesFile } from "./command";
import type { FailureKind } from "./failure";

const PLAIN_WORD = /^[-\w+=:,./@%]+$/;
const COMPARED_RUNS = 4;
const OUTPUT_STEM = "%t.out";
const WITHOUT_COMMENTS = "sed -e 's/ *;.*//' -e '/^source_filename/d'";

/** The comments that make IR a test for LLVM's `lit`, which fails for as long as the command does. */
export function litHeader(command: Command, kind: FailureKind | null, notes: readonly string[]): string {
  const steps = stepsFor(command, kind).map((step) => `RUN: ${step}`);
  // `lit` looks for commands anywhere in a file, strings and file names included, until it meets "END.".
  return `${[...steps, "END.", ...notes.map(inert)].map((line) => `; ${line}\n`).join("")}\n`;
}

function stepsFor(command: Command, kind: FailureKind | null): string[] {
  if (kind === null || kind === "crash" || kind === "hang") return [commandLine(command, "%s")];
  const run = printing(command, "%s");
  if (kind === "broken-output") return [`${run} > %t.ll`, "irlint %t.ll"];
  if (kind === "nondeterministic")
    return [`${run} > %t.first`, ...Array<string>(COMPARED_RUNS).fill(`${run} | diff %t.first -`)];
  return [
    `${run} > %t.varied`,
    "grep -v '^ *uselistorder' %s > %t.ll",
    `${printing(command, "%t.ll")} | ${WITHOUT_COMMENTS} > %t.plain`,
    `${WITHOUT_COMMENTS} %t.varied | diff %t.plain -`,
  ];
}

/** A line that puts the command's result on standard output. */
function printing(command: Command, input: string): string {
  const file = outputWordOf(command);
  const line = commandLine(command, input);
  return file === undefined ? line : `${line} && cat ${filledIn(file, input, OUTPUT_STEM, quote)}`;
}

function commandLine([program, ...parameters]: Command, input: string): string {
  const words = parameters.map((word) => filledIn(word, input, OUTPUT_STEM, quote));
  // A shell would take a bare first word with "=" for an assignment.
  const line = [quote(program, program.includes("=")), ...words].join(" ");
  return takesFile(parameters) ? line : `${line} < ${input}`;
}

/** One word for the shell, on one line. A percent sign is doubled, or `lit` would substitute for it. */
function quote(word: string, always = false): string {
  const text = word.replaceAll("%", "%%");
  if (PLAIN_WORD.test(text) && !always) return text;
  if (inert(text) === text) return `'${text.replaceAll("'", `'"'"'`)}'`;
  const inHex = (character: string): string => Buffer.from(character).toString("hex").replace(/../g, "\\x$&");
  return `$'${text.replace(/[^\w %]/gu, inHex)}'`;
}
