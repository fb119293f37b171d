// clang's driver only plans jobs. The one that compiles a file is `clang -cc1`, which can stop and start at any stage.
import { basename, isAbsolute } from "node:path";
import { type Command, programIn } from "../../invocation/programs";
import { commandsIn } from "../../invocation/shell";
import { InputError } from "../../source/errors";
import type { Source } from "../../source/source";
import { isSameFile } from "../../system/files";
import { FILE_ARGUMENT, OUTPUT_ARGUMENT, withInput } from "../command";
import { complaintOf, type Oracle } from "../oracle";
import { isSameProgram, locate, toolBeside } from "../toolchain";
import { type Compilation, type Driver, llcRoute, optRoute, type Route, type Settings } from "./driver";

const ACTION = /^-(?:emit-(?:obj|llvm|llvm-bc|llvm-only|codegen-only|pch)|S|E|fsyntax-only)$/;
const MAKES_CODE = /^-(?:emit-obj|emit-codegen-only|S)$/;
/** These name a file to write beside the result. */
const SIDE_OUTPUT =
  /^-+(?:dependency-(?:file|dot)|serialize-diagnostic-file|split-dwarf-output|(?:opt-record|stack-usage|stats|coverage-notes|header-include|diagnostic-log)-file|ftime-trace|fthin-link-bitcode)(?==|$)/;
/** These are for reading source or for this one build, and one would write notes for gcov beside the source. */
const IDLE_ON_IR =
  /^-(?:[DIUMWx]|i[a-z]|std=|resource-dir|main-file-name|dependency-|sys-header|module-file|nostd|dumpdir|disable-free|clear-ast|coverage-notes|ftest-coverage|f\w+-compilation-dir|f(?:error-limit|gnuc|skip-odr|color|message-length|deprecated))|^-mllvm -crash-diag/;
const LTO_ADVICE =
  "; irlint does not run the linker, so for a failure in LTO, link with -Wl,--save-temps and reduce the bitcode that this leaves, under opt or llc";
/** The value of these may start with a dash. */
const TAKES_ANY_WORD = ["-mllvm", "-target-feature", "-o"];
/** How `llc` spells the options that the IR does not record. */
const FOR_LLC: Readonly<Record<string, string>> = {
  "-emit-obj": "-filetype=obj",
  "-mrelocation-model": "-relocation-model=",
  "-target-cpu": "-mcpu=",
  "-target-abi": "-target-abi=",
  "-mfloat-abi": "-float-abi=",
  "-ffunction-sections": "-function-sections",
  "-fdata-sections": "-data-sections",
  "-femulated-tls": "-emulated-tls",
};

export const clang: Driver = {
  programs: ["clang", "clang++"],
  sourceReducer: "C-Vise (cvise) or C-Reduce",
  async plan(oracle, at, file) {
    const given = withInput(oracle.command, file);
    const jobs = given[at + 1] === "-cc1" ? [given.slice(at)] : await jobsOf(oracle, given);
    const own = jobs.filter((job) => job[1] === "-cc1" && job.some((word) => isSame(word, file)));
    if (own.length === 0) throw new InputError(`${given[at]} does not compile ${file} with these options`);
    // Code for a GPU has a job for each processor.
    for (const job of own.slice(0, -1)) {
      const compilation = compilationOf(job, file, given[at]);
      if ((await oracle.under(compilation.whole).observe("", { upTo: "hang" })).failure !== null) return compilation;
    }
    return compilationOf(own[own.length - 1], file, given[at]);
  },
};

/** The command in the script that clang leaves when it crashes, with `{}` for its input. */
export function commandInReproducer(script: Source): Command {
  const lines = script.text(0, script.bytes.length).split(/\r?\n/);
  const job = lines
    .flatMap(commandsIn)
    .findLast(
      (words) =>
        clang.programs.includes(programIn(words[0])) && words[1] === "-cc1" && words.slice(0, -2).includes("-x"),
    );
  if (job === undefined)
    throw new InputError(
      `${script.file} has no "clang -cc1" command, so it is not the script that clang leaves when it crashes`,
    );
  // The script may come from another machine. clang writes its own whole path, so any other is not followed.
  const names = [...(isAbsolute(job[0]) ? [job[0]] : []), basename(job[0]), programIn(job[0])];
  const program = names.find((name) => locate(name) !== null) ?? names[0];
  // The input follows the language, as in `-x c a.c`.
  return job.with(0, program).with(job.lastIndexOf("-x") + 2, FILE_ARGUMENT);
}

async function jobsOf(oracle: Oracle, command: Command): Promise<Command[]> {
  // One output would not do for several inputs, and saved files would split the job.
  const isDropped = (word: string, at: number): boolean =>
    word.includes(OUTPUT_ARGUMENT) || command[at + 1]?.startsWith(OUTPUT_ARGUMENT) || /^--?save-temps/.test(word);
  const run = await oracle.aside([...command.filter((word, at) => !isDropped(word, at)), "-###"]).run("");
  if (run.status !== 0) throw new InputError(`the command refuses its options: ${complaintOf(run)}`);
  return run.log.split("\n").flatMap((line) => (line.startsWith(' "') ? commandsIn(line) : []));
}

function isSame(word: string, file: string): boolean {
  return word === file || isSameFile(word, file);
}

function compilationOf(job: Command, file: string, named: string): Compilation {
  const all = optionsOf(
    job
      .toSpliced(
        job.findLastIndex((word) => isSame(word, file)),
        1,
      )
      .slice(2),
  );
  const action = all.findLast(([name]) => ACTION.test(name))?.[0] ?? "-emit-obj";
  const options = all.filter(([name]) => name !== "-o" && !ACTION.test(name)).map(madePrivate);
  // The name that the user gave may be that of a wrapper.
  const program = isSameProgram(named, job[0]) ? named : job[0];
  const startFor = (...actions: string[]): Command => [program, "-cc1", ...actions, "-o", OUTPUT_ARGUMENT];
  const onSource = (...actions: string[]): Command => [...startFor(...actions), ...options.flat(), file];
  const isTriple = ([name]: Command): boolean => name === "-triple";
  const itself = (stage: Route["stage"], ...actions: string[]): Route => ({
    stage,
    start: [...startFor(...actions), ...options.filter(isTriple).flat(), "-x", "ir", FILE_ARGUMENT],
    options: options.filter((option) => !isTriple(option) && !IDLE_ON_IR.test(option.join(" "))),
  });
  const settings = settingsOf(all);
  const [opt, llc] = [toolBeside(program, "opt"), toolBeside(program, "llc")];
  const backEnds = [...(llc ? [llcRoute(llc, settings)] : []), itself("optimised", action, "-disable-llvm-passes")];
  const printing = ["-emit-llvm", "-emit-llvm-uselists"];
  return {
    whole: onSource(action),
    leftOut: job.some((word) => word.startsWith("-flto")) ? LTO_ADVICE : undefined,
    printing: { "front-end": onSource(...printing, "-disable-llvm-passes"), optimised: onSource(...printing) },
    routes: [
      ...(MAKES_CODE.test(action) ? backEnds : []),
      ...(opt ? [optRoute(opt, settings)] : []),
      itself("front-end", action),
    ],
  };
}

/** Each option with its values. */
function optionsOf(words: Command): string[][] {
  const options: string[][] = [];
  for (const word of words) {
    const last = options.at(-1);
    const isValue =
      last !== undefined && (!word.startsWith("-") || (last.length === 1 && TAKES_ANY_WORD.includes(last[0])));
    if (isValue) last.push(word);
    else options.push([word]);
  }
  return options;
}

function madePrivate(option: Command): Command {
  const name = SIDE_OUTPUT.exec(option[0])?.[0];
  if (name === undefined) return option;
  const file = `${OUTPUT_ARGUMENT}.${name.replace(/^-+/, "")}`;
  return option.length > 1 ? [name, file] : [`${name}=${file}`];
}

function settingsOf(options: readonly Command[]): Settings {
  const valuesOf = (wanted: string): string[] => options.flatMap(([name, value]) => (name === wanted ? [value] : []));
  const level = options.findLast(([name]) => /^-O(?:[0-3sz]|fast|g)?$/.test(name))?.[0].slice(1) ?? "O0";
  const features = valuesOf("-target-feature");
  return {
    level: { O: "O1", Og: "O1", Ofast: "O3" }[level] ?? level,
    forBoth: valuesOf("-mllvm").filter((word) => !word.startsWith("-crash-diagnostics")),
    forOpt: options.flatMap(([name]) =>
      name.startsWith("-fpass-plugin=") ? [name.replace("-fpass", "-load-pass")] : [],
    ),
    forLlc: [
      ...options.flatMap(([name, value = ""]) => (Object.hasOwn(FOR_LLC, name) ? [FOR_LLC[name] + value] : [])),
      ...(features.length > 0 ? [`-mattr=${features.join(",")}`] : []),
    ],
  };
}
