import { inert } from "../report/terminal-text";
import type { FailureKind } from "./failure";
import { type Command, FILE_ARGUMENT } from "./runner";

const PLAIN_WORD = /^[-\w+=:,./@%]+$/;
const COMPARED_RUNS = 4;
const WITHOUT_COMMENTS = "sed -e 's/ *;.*//' -e '/^source_filename/d'";

/** The comments that make IR a test for LLVM's `lit`, which fails for as long as the command does. */
export function litHeader(command: Command, kind: FailureKind | null, notes: readonly string[]): string {
  const steps = stepsFor(command, kind).map((step) => `RUN: ${step}`);
  // `lit` looks for commands anywhere in a file, strings and file names included, until it meets "END.".
  return `${[...steps, "END.", ...notes.map(inert)].map((line) => `; ${line}\n`).join("")}\n`;
}

function stepsFor(command: Command, kind: FailureKind | null): string[] {
  const run = commandLine(command, "%s");
  if (kind === "broken-output") return [`${run} > %t.ll`, "irlint %t.ll"];
  if (kind === "nondeterministic")
    return [`${run} > %t.first`, ...Array<string>(COMPARED_RUNS).fill(`${run} | diff %t.first -`)];
  if (kind !== "order-dependent") return [run];
  return [
    `${run} > %t.varied`,
    "grep -v '^ *uselistorder' %s > %t.ll",
    `${commandLine(command, "%t.ll")} | ${WITHOUT_COMMENTS} > %t.plain`,
    `${WITHOUT_COMMENTS} %t.varied | diff %t.plain -`,
  ];
}

function commandLine([program, ...parameters]: Command, input: string): string {
  const words = parameters.map((word) => (word === FILE_ARGUMENT ? input : quote(word)));
  // A shell would take a bare first word with "=" for an assignment.
  const line = [quote(program, program.includes("=")), ...words].join(" ");
  return parameters.includes(FILE_ARGUMENT) ? line : `${line} < ${input}`;
}

/** One word for the shell, on one line. A percent sign is doubled, or `lit` would substitute for it. */
function quote(word: string, always = false): string {
  const text = word.replaceAll("%", "%%");
  if (PLAIN_WORD.test(text) && !always) return text;
  if (inert(text) === text) return `'${text.replaceAll("'", `'"'"'`)}'`;
  const inHex = (character: string): string => Buffer.from(character).toString("hex").replace(/../g, "\\x$&");
  return `$'${text.replace(/[^\w %]/gu, inHex)}'`;
}
