import { driverOptionsIn } from "../invocation/driver-words";
import { pipelineOf } from "../invocation/pipeline";
import { type Command, programIn, SOURCE_FILE } from "../invocation/programs";
import { optionsIn, refusedIn } from "../invocation/safe-words";
import type { LoggedFailure } from "../logs/failures";
import { frontEndCrash } from "../logs/front-end";
import type { Lines } from "../logs/lines";
import type { NextCommand } from "../source/diagnostic";
import type { Given } from "./given";
import { isInBackEnd, readsIr, reportedCommand, TELLS_OF_FAILURE } from "./reported-command";

/** What `reduce` is to run, and on what. */
interface Plan {
  readonly input: string;
  /** The words after `-o FILE`. */
  readonly words: Command;
  readonly leftOut: readonly string[];
  /** What the user has to do or know first. */
  readonly proviso?: string;
}

const PLAIN_PATH = /^[\w./][\w./+-]*$/;
const IR_FILE = /\.(?:ll|bc)$/;
const CRASH_FILE = /note: diagnostic msg: (\S+-[\da-f]{6})(\.\w+)$/;
const STAND_INS: Readonly<Record<string, string>> = { clang: "input.c", "clang++": "input.cpp", rustc: "input.rs" };

/** The source is wrong, or the linker objects: LLVM has not failed. */
const REFUSAL = /:\d+:\d+: (?:fatal )?error: |^error\[E\d+\]|linker command failed|undefined (?:symbol|reference)/;

/** The `reduce` command for the first of some failures that is in LLVM. With none, it is for what the prose tells. */
export function nextCommand({ log, file, quotes }: Given, failures: readonly LoggedFailure[]): NextCommand | null {
  const { lines } = log;
  const failure = failures.find((one) => !REFUSAL.test(one.message) && frontEndCrash(lines, one.run) === null);
  const hasModule = quotes.some(({ isPartial }) => !isPartial);
  // A whole module beside a command is a reproducer, whatever the prose says.
  const isTold = (): boolean => hasModule || lines.some((text) => TELLS_OF_FAILURE.test(text));
  if (failure === undefined && (failures.length > 0 || !isTold())) return null;
  const holder = file?.file ?? (hasModule ? log.file : null);
  // No command can name `<stdin>`.
  const irFile = holder?.startsWith("<") ? null : holder;
  const { command = null, feeder } = reportedCommand(lines, failure) ?? {};
  const plan =
    (failure && !(command && readsIr(command)) ? byCrashFiles(lines, failure) : null) ??
    (command === null
      ? byPass(failure, irFile)
      : readsIr(command)
        ? byTool(command, irFile)
        : byDriver(command, irFile));
  if (plan === null) return null;
  const {
    input,
    words,
    leftOut,
    proviso = feeder && `if ${feeder} made its input, save that and give it instead`,
  } = plan;
  const purpose = failure
    ? "to get a small test that fails in the same way"
    : "if it crashes or hangs, to get a small test";
  const output = input.split("/").at(-1) === "reduced.ll" ? "reduced-again.ll" : "reduced.ll";
  return {
    command: ["irlint", "reduce", input.replace(/^-/, "./-"), "-o", output, ...words],
    message: proviso === undefined ? purpose : `${purpose} (${proviso})`,
    leftOut: [...new Set(leftOut)],
  };
}

/** The preprocessed source and the script that clang leaves. They need no header, and no option is lost. */
function byCrashFiles(lines: Lines, { index: from, run }: LoggedFailure): Plan | null {
  for (let index = from; index < run.end; index++) {
    const [, stem, extension] = CRASH_FILE.exec(lines.text(index).trimEnd()) ?? [];
    if (stem === undefined || !PLAIN_PATH.test(stem + extension)) continue;
    if (lines.text(index + 1).includes(`${stem}.sh`))
      return {
        input: stem + extension,
        words: ["--reproducer", `${stem}.sh`],
        leftOut: [],
        proviso: "this runs the clang command in that script",
      };
  }
  return null;
}

function byTool(command: Command, irFile: string | null): Plan {
  const [program, ...given] = command;
  // llc also takes its level as a word of its own.
  const words = given.flatMap((word, at) => (word === "-O" ? [] : given[at - 1] === "-O" ? `-O${word}` : word));
  const { taken, refused } = optionsIn(words);
  const level = words.filter((word) => /^--?O=?[0-3sz]$/.test(word)).slice(-1);
  const isOpt = programIn(program) === "opt";
  const pipeline = isOpt ? pipelineOf(command.filter((word) => !level.includes(word))) : null;
  const isRefused = pipeline !== null && refusedIn(pipeline) !== null;
  const passes = pipeline === null ? level : [`-passes=${pipeline}`];
  const file = words.find((word, at) => IR_FILE.test(word) && PLAIN_PATH.test(word) && !/^--?o$/.test(words[at - 1]));
  const input = irFile ?? file;
  return {
    input: input ?? "input.ll",
    words: ["--", program, ...(isRefused ? [] : passes), ...taken, ...(isOpt ? ["-S"] : [])],
    leftOut: [...(isRefused ? passes : []), ...refused],
    ...(input === undefined && { proviso: "first save the IR as input.ll" }),
  };
}

function byDriver(command: Command, irFile: string | null): Plan {
  const [program] = command;
  const { taken, refused, files } = driverOptionsIn(command);
  const isClang = programIn(program) !== "rustc";
  const start = ["--", program, ...taken, ...(isClang ? ["-c"] : [])];
  const file = files.find((word) => PLAIN_PATH.test(word) && (SOURCE_FILE.test(word) || IR_FILE.test(word)));
  // IR that is quoted beside a source file may be from any stage, so the source is the surer input.
  if (isClang && irFile !== null && !SOURCE_FILE.test(file ?? ""))
    return { input: irFile, words: [...start, "-x", "ir", "-"], leftOut: refused };
  const input = file ?? STAND_INS[programIn(program)];
  const proviso = file === undefined ? `first save the source as ${input}` : undefined;
  return { input, words: [...start, input], leftOut: refused, proviso };
}

/** With no command, the pass says which tool would run it. */
function byPass(failure: LoggedFailure | undefined, irFile: string | null): Plan | null {
  if (failure === undefined || irFile === null) return null;
  const pass = failure.activity.pass ?? "";
  const isBackEnd = isInBackEnd(failure);
  if (!isBackEnd && !/^[a-z][a-z\d-]*$/.test(pass)) return null;
  const plan = byTool(isBackEnd ? ["llc"] : ["opt", `-passes=${pass}`], irFile);
  return { ...plan, proviso: "the command is a guess, since the report has none that reduce knows" };
}
