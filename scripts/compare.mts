// Compares irlint's verdicts with those of an installed LLVM, on any folder of .ll files.
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { Command } from "commander";
import fc from "fast-check";
import { globSync } from "tinyglobby";
import { lint } from "../src";
import { RELEASE_NAMES } from "../src/ir/dialect";
import { partsOf } from "../src/lint/parts";
import { Source } from "../src/source/source";
import { inert } from "../src/source/terminal-text";

interface Options {
  readonly llvm: string;
  readonly slips: number;
  readonly seed: number;
}

const OUTCOMES = {
  valid: "Both accept",
  invalid: "Both reject",
  falseError: "Only irlint rejects",
  warned: "LLVM rejects, and irlint warns of the debug information",
  miss: "Only LLVM rejects",
  noVerdict: "LLVM crashes or hangs",
} as const;
type Outcome = keyof typeof OUTCOMES;

const TIMEOUT_MS = 60_000;
/** A word, a name, a number or one mark, outside comments and strings. */
const WORD = /;.*|"[^"]*"|([%@!#]?[-\w.$]+|[^\s"])/g;

/** LLVM's first complaint; empty if it has none, and null if it gave no verdict. */
function complaintOf(program: string, file: string): Promise<string | null> {
  return new Promise((done) => {
    const options = { timeout: TIMEOUT_MS, maxBuffer: 1 << 28 };
    execFile(program, ["-disable-output", "--", file], options, (error, _, stderr) => {
      const isRejected = error?.code === 1 || stderr.includes("Broken module found");
      done(error === null ? "" : isRejected ? stderr.split("\n", 2).join(" ") : null);
    });
  });
}

/** Copies of sampled files, in each of which one word is dropped, or replaced by another from that file. */
function writeSlips(files: readonly string[], folder: string, { slips, seed }: Options): string[] {
  const dice = fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.option(fc.nat(), { freq: 4 })));
  return fc.sample(dice, { numRuns: slips, seed }).flatMap(([file, place, other], index) => {
    const original = files[file % files.length];
    const text = readFileSync(original, "latin1");
    const words = [...text.matchAll(WORD)].filter(([, word]) => word !== undefined);
    if (words.length === 0) return [];
    const { index: start, 0: word } = words[place % words.length];
    const replacement = other === null ? "" : words[other % words.length][0];
    const copy = join(folder, `${index}-${basename(original)}`);
    writeFileSync(copy, text.slice(0, start) + replacement + text.slice(start + word.length), "latin1");
    return [copy];
  });
}

async function compare(folder: string, options: Options): Promise<void> {
  const release = Number(
    /LLVM version (\d+)/.exec(execFileSync(options.llvm, ["--version"], { encoding: "utf8" }))?.[1],
  );
  const llvm = RELEASE_NAMES.find((name) => name === release);
  if (llvm === undefined)
    throw new Error(`${options.llvm} is of LLVM ${release}; name one of 17 to 23, as in --llvm llvm-as-22`);
  // LLVM cannot read a test that `split-file` must first take apart.
  const isOneModule = (file: string): boolean => partsOf(new Source(file, readFileSync(file))) === null;
  const found = globSync("**/*.ll", { cwd: folder, absolute: true }).filter(isOneModule).sort();
  if (found.length === 0) throw new Error(`${folder} has no .ll file`);
  const scratch = mkdtempSync(join(tmpdir(), "irlint-compare-"));
  const files = (options.slips > 0 ? writeSlips(found, scratch, options) : found).values();
  const counts = new Map<Outcome, number>();
  const judge = async (): Promise<void> => {
    for (const file of files) {
      const complaint = await complaintOf(options.llvm, file);
      const { diagnostics } = lint(readFileSync(file), { llvm, probes: false, ignoreComments: true });
      const error = diagnostics.find(({ rule, severity }) => severity === "error" && rule !== "empty-input");
      const outcome = outcomeOf(
        complaint,
        error !== undefined,
        diagnostics.some(({ rule }) => rule === "debug-info"),
      );
      counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
      if (outcome === "miss" || outcome === "falseError")
        console.log(inert(`${OUTCOMES[outcome]} ${file}: ${complaint || `line ${error?.line}: ${error?.message}`}`));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, judge));
  console.log(`\n| Verdicts for LLVM ${llvm} | Files |\n|---|---|`);
  for (const [outcome, title] of Object.entries(OUTCOMES))
    console.log(`| ${title} | ${counts.get(outcome as Outcome) ?? 0} |`);
  // The copies stay if one of them is named above.
  if (counts.has("miss") || counts.has("falseError")) process.exitCode = 1;
  else rmSync(scratch, { recursive: true });
}

function outcomeOf(complaint: string | null, hasError: boolean, hasBrokenDebugInfo: boolean): Outcome {
  if (complaint === null) return "noVerdict";
  if (complaint === "") return hasError ? "falseError" : "valid";
  return hasError ? "invalid" : hasBrokenDebugInfo ? "warned" : "miss";
}

new Command("npm run compare --")
  .argument("<folder>", "the .ll files under it are compared")
  .option("--llvm <program>", "the llvm-as to compare with", "llvm-as")
  .option("--slips <count>", "compare this many copies with one wrong word each, in place of the files", Number, 0)
  .option("--seed <number>", "chooses the slips", Number, 1)
  .action(compare)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 2;
  });
