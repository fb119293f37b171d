// Each way into irlint, beside what a user would run instead.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Command, IRLINT, OPT } from "./measure";

export interface Work {
  readonly title: string;
  /** What is measured, and what it is measured against. `scratch` is a folder for any file that they need. */
  commands(file: string, scratch: string): readonly [Command, Command];
  /** The baseline takes minutes on a real module. */
  readonly isForSmallOnly?: boolean;
}

const PRINT: Command = ["opt-22", "-S"];
const STRESS_RUNS = 20;

function library(body: string, file: string): Command {
  const program = `const irlint = require("./dist/index.js"), text = require("fs").readFileSync(process.argv[1]); ${body}`;
  return [process.execPath, "-e", program, file];
}

/** The global that the middle call of the module names. */
function calleeIn(file: string): string {
  const callees = [
    ...readFileSync(file, "latin1").matchAll(
      / (?:call|define) [^@\n]*(@(?!llvm\.)(?:"[ -!#-~]*"|[-\w$.]+))\(|^define [^@\n]*(@\w+)/gm,
    ),
  ];
  const [, called, defined] = callees[callees.length >> 1];
  return called ?? defined;
}

/** A message about two neighbours in the middle of the module. It names no function, so every one is searched. */
function logFor(file: string, scratch: string): string {
  const pairs = [...readFileSync(file, "latin1").matchAll(/^ {2}(%[-\w.]+) = .*\n {2}%.* \1\b.*/gm)];
  const path = join(scratch, "crash.log");
  writeFileSync(path, `Instruction does not dominate all uses!\n${pairs[pairs.length >> 1][0]}\n`);
  return path;
}

function testScript(scratch: string): string {
  const path = join(scratch, "test.sh");
  writeFileSync(path, '#!/bin/sh\ngrep -q " = phi " "$1"\n', { mode: 0o755 });
  return path;
}

export const WORK: Readonly<Record<string, Work>> = {
  check: {
    title: "`irlint FILE` against `opt -passes=verify`",
    commands: (file) => [
      [...IRLINT, file],
      [...OPT, file],
    ],
  },
  probes: {
    title: "`irlint FILE` against `--no-probes`",
    commands: (file) => [
      [...IRLINT, file],
      [...IRLINT, "--no-probes", file],
    ],
  },
  print: {
    title: "`print` against `opt -S`",
    commands: (file) => [
      [...IRLINT, "print", file],
      [...PRINT, file],
    ],
  },
  order: {
    title: "`print --preserve-use-order` against `opt -S -preserve-ll-uselistorder`",
    commands: (file) => [
      [...IRLINT, "print", "--preserve-use-order", file],
      [...PRINT, "-preserve-ll-uselistorder", file],
    ],
  },
  uses: {
    title: "`uses` of one function against checking",
    commands: (file) => [
      [...IRLINT, "uses", file, calleeIn(file)],
      [...IRLINT, file],
    ],
  },
  graph: {
    title: "`graph` of one function, as DOT, against checking",
    commands: (file) => [
      [...IRLINT, "graph", file, calleeIn(file), "-o", "-", "--format", "dot"],
      [...IRLINT, file],
    ],
  },
  triage: {
    title: "`triage` against checking",
    commands: (file, scratch) => [
      [...IRLINT, "triage", logFor(file, scratch), file],
      [...IRLINT, file],
    ],
  },
  run: {
    title: "`run` of one step against `opt -passes=verify`",
    commands: (file) => [
      [...IRLINT, "run", file, "-e", `hold h weak ${calleeIn(file)}`],
      [...OPT, file],
    ],
  },
  lint: {
    title: "The library's `lint` against `opt -passes=verify`",
    commands: (file) => [library("irlint.lint(text)", file), [...OPT, file]],
  },
  parse: {
    title: "The library's `parse` and `verify` against `opt -passes=verify`",
    commands: (file) => [library("irlint.verify(irlint.parse(text))", file), [...OPT, file]],
  },
  reprint: {
    title: "The library's `parse` and `print` against `opt -S`",
    commands: (file) => [library("irlint.print(irlint.parse(text))", file), [...PRINT, file]],
  },
  reduce: {
    title: "`reduce --test` against `llvm-reduce`",
    isForSmallOnly: true,
    commands(file, scratch) {
      const rest = ["--test", testScript(scratch), file, "-o", join(scratch, "reduced.ll")];
      return [
        [...IRLINT, "reduce", ...rest],
        ["llvm-reduce-22", ...rest],
      ];
    },
  },
  stress: {
    title: `\`stress\` of ${STRESS_RUNS} variations against as many bare runs of opt`,
    isForSmallOnly: true,
    commands: (file, scratch) => [
      [...IRLINT, "stress", "--runs", String(STRESS_RUNS), "--out", scratch, file, "--", ...PRINT],
      ["sh", "-c", `for run in $(seq ${STRESS_RUNS}); do ${PRINT.join(" ")} "$0"; done`, file],
    ],
  },
};
