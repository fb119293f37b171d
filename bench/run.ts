import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { Argument, Command } from "commander";
import { globSync } from "tinyglobby";
import { EXTREME_SHAPES } from "../test/extreme-shapes";
import { makeModules } from "./inputs";
import { type Comparison, type Cost, compare, geometricMean, IRLINT, OPT } from "./measure";
import { longScript, withCandidates, writeRepeated } from "./scaled";
import { WORK, type Work } from "./work";

interface Options {
  readonly inputs: string;
  readonly corpus?: string;
  readonly more?: string;
  readonly pairs: number;
}

const SMALL = "bench/sources/small.ll";
const MORE_FILES = 5;
const scratch = mkdtempSync(join(tmpdir(), "irlint-bench-"));

const SUITES: Readonly<Record<string, (options: Options) => void>> = {
  ...Object.fromEntries(
    Object.entries(WORK).map(([name, work]) => [name, (options: Options) => measureWork(work, options)]),
  ),
  start({ pairs }) {
    heading("A 20-line file against node -e 0");
    row("start-up", compare([...IRLINT, SMALL], [process.execPath, "-e", "0"], pairs * 8));
  },
  corpus({ corpus }) {
    heading("A folder in one call against one opt-22 process for each file");
    if (corpus === undefined) return console.log("| not run: give --corpus FOLDER |");
    // In a loop, since xargs would stop at the first file that crashes opt.
    const loop = `for file; do ${OPT.join(" ")} "$file" 2>/dev/null; done; true`;
    const each = `find "$0" -name '*.ll' -print0 | xargs -0 -n 100 -P ${availableParallelism()} sh -c "$1" sh`;
    row(basename(corpus), compare([...IRLINT, corpus], ["sh", "-c", each, corpus, loop], 1, 1));
  },
  scale({ inputs }) {
    heading("Ten times the input against the input");
    const [module, tenfold] = [sqlite(inputs, "O2-g"), join(scratch, "tenfold.ll")];
    writeRepeated(module, tenfold, 10);
    row(sized(tenfold), compare([...IRLINT, tenfold], [...IRLINT, module], 1));
    for (const [name, make] of Object.entries(EXTREME_SHAPES)) {
      const [full, tenth] = [scratchFile("full.ll", make(1)), scratchFile("tenth.ll", make(0.1))];
      row(name, compare([...IRLINT, full], [...IRLINT, tenth], 1, 1));
    }
  },
  compare({ inputs, pairs }) {
    heading("`compare` of a module with what opt -O2 makes of it, against checking the module");
    const [fifty, optimised] = [join(scratch, "fifty.ll"), join(scratch, "optimised.ll")];
    writeRepeated(SMALL, fifty, 50);
    for (const [module, runs] of [
      [fifty, pairs * 4],
      [sqlite(inputs, "O2"), 1],
    ] as const) {
      execFileSync("opt-22", ["-O2", "-S", module, "-o", optimised]);
      row(sized(module), compare([...IRLINT, "compare", module, optimised], [...IRLINT, module], runs));
    }
  },
  edits({ inputs, pairs }) {
    heading("Many edits against one, in sqlite-O0.ll");
    const module = sqlite(inputs, "O0");
    const script = (count: number): string[] => [
      ...IRLINT,
      "run",
      module,
      "--script",
      scratchFile(`${count}.irs`, longScript(module, count)),
    ];
    const probed = (count: number): string[] => [...IRLINT, scratchFile(`${count}.ll`, withCandidates(module, count))];
    row("10,000 steps", compare(script(10_000), script(1), pairs));
    row("1,000 probe candidates", compare(probed(1000), probed(1), pairs));
  },
};

function measureWork({ title, commands, isForSmallOnly }: Work, { inputs, more, pairs }: Options): void {
  heading(title);
  const measure = (path: string): Cost => row(sized(path), compare(...commands(path, scratch), pairs, 1));
  const measureAll = (name: string, paths: readonly string[]): void => {
    if (paths.length > 0) console.log(`| ${name} | | | ${ratioCells(geometricMean(paths.map(measure)))} |`);
  };
  measure(SMALL);
  if (isForSmallOnly) return;
  measureAll("Geometric mean of the seven", makeModules(inputs));
  const others = more === undefined ? [] : globSync("**/*.ll", { cwd: more, absolute: true });
  measureAll("Geometric mean of the others", largestValid(others));
}

/** opt stops at the first thing that it rejects, and its time then means nothing. */
function largestValid(paths: readonly string[]): string[] {
  const valid: string[] = [];
  for (const path of paths.toSorted((first, second) => statSync(second).size - statSync(first).size))
    if (valid.length < MORE_FILES && spawnSync(OPT[0], [...OPT.slice(1), path]).status === 0) valid.push(path);
  return valid;
}

function sqlite(inputs: string, flavour: string): string {
  makeModules(inputs);
  return join(inputs, `sqlite-${flavour}.ll`);
}

function scratchFile(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

function sized(path: string): string {
  return `${basename(path)}, ${Math.round(statSync(path).size / 1e6)} MB`;
}

function heading(title: string): void {
  console.log(`\n${title}\n\n| Input | Measured | Baseline | Wall | CPU | Memory |\n|---|---|---|---|---|---|`);
}

function row(name: string, { subject, baseline, ratio }: Comparison): Cost {
  const cell = ({ wall, memory }: Cost): string => `${wall.toPrecision(3)} s, ${Math.round(memory)} MiB`;
  console.log(`| ${name} | ${cell(subject)} | ${cell(baseline)} | ${ratioCells(ratio)} |`);
  return ratio;
}

function ratioCells({ wall, cpu, memory }: Cost): string {
  return [wall, cpu, memory].map((ratio) => ratio.toFixed(ratio < 0.1 ? 3 : 2)).join(" | ");
}

try {
  new Command("npm run bench --")
    .addArgument(new Argument("[suites...]", "default: all").choices(Object.keys(SUITES)))
    .option("--inputs <folder>", "where the seven modules are, or are to be made", "node_modules/.cache/irlint-bench")
    .option("--corpus <folder>", "a folder of many small .ll files")
    .option("--more <folder>", "its five largest .ll files that opt accepts are measured too")
    .option("--pairs <count>", "runs of each side", Number, 5)
    .action((names: string[], options: Options) => {
      console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
      for (const name of names.length > 0 ? names : Object.keys(SUITES)) SUITES[name](options);
    })
    .parse();
} finally {
  rmSync(scratch, { recursive: true });
}
