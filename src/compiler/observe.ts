import { clip } from "../source/wording";
import type { Command } from "./command";
import type { FailureKind } from "./failure";
import { firstDifference, judge, type Verdict } from "./judge";
import { outputKindOf, readOutput } from "./output";
import type { Run, Runner } from "./runner";

export interface Observation {
  readonly verdict: Verdict;
  /** The first of the runs. */
  readonly run: Run;
}

export interface Watch {
  /** The kind of failure that is looked for. Null is any. */
  readonly kind: FailureKind | null;
  readonly seconds: number;
  /** How many more runs may be spent on finding two that differ. */
  readonly repeats: number;
  readonly wantsNames?: boolean;
}

const DIRECTIVES = /^[ \t]*uselistorder.*/gm;

/** Runs a command on one text, as often as it takes to see a failure of the kind that is looked for. */
export async function observe(runner: Runner, command: Command, text: Buffer, watch: Watch): Promise<Observation> {
  const { kind, seconds, repeats, wantsNames } = watch;
  const run = await runner.run(command, text, seconds, wantsNames);
  // Reading the output takes as long as checking it, so that is done only when it matters.
  const outputKind = kind === "crash" || kind === "hang" || run.status !== 0 ? "unusable" : outputKindOf(run.output);
  const verdict = judge(run, outputKind, null);
  if (verdict !== "passed" || outputKind === "unusable" || kind === "broken-output") return { verdict, run };
  const expected = readOutput(run.output, outputKind).canonical();
  const outputFor = async (input: Buffer): Promise<string> => {
    const other = await runner.run(command, input, seconds);
    return other.status === 0 ? readOutput(other.output, outputKind).canonical() : expected;
  };
  const difference = (found: FailureKind, first: string, second: string): Observation => ({
    verdict: { kind: found, detail: firstDifference(first, second), message: null },
    run,
  });
  for (let round = 0; round < repeats; round++) {
    const actual = await outputFor(text);
    if (actual !== expected) return difference("nondeterministic", expected, actual);
  }
  if (kind === "nondeterministic" || !text.includes("uselistorder")) return { verdict, run };
  const plain = await outputFor(Buffer.from(text.toString("latin1").replace(DIRECTIVES, ""), "latin1"));
  return plain === expected ? { verdict, run } : difference("order-dependent", plain, expected);
}

/** Why a command exited with an ordinary error. */
export function complaintOf({ log, status, signal }: Run): string {
  const lines = log.split("\n").filter((line) => line.trim() !== "");
  return clip(lines.find((line) => /error/i.test(line)) ?? lines[0] ?? signal ?? `exit status ${status}`);
}
