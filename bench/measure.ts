import { spawnSync } from "node:child_process";

export type Command = readonly string[];

export interface Cost {
  /** Seconds. */
  readonly wall: number;
  /** Seconds, on all cores. */
  readonly cpu: number;
  /** Peak resident MiB. */
  readonly memory: number;
}

export interface Comparison {
  readonly subject: Cost;
  readonly baseline: Cost;
  readonly ratio: Cost;
}

export const IRLINT: Command = [process.execPath, "bin/irlint.js"];
export const OPT: Command = ["opt-22", "-passes=verify", "-disable-output"];

/** GNU time counts in these, so a very short run would seem to cost nothing. */
const CLOCK_TICK = 0.01;

// Node reads every certificate in this file at start-up, which has nothing to do with irlint.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

/** Runs a whole process under GNU time. A status above `worstStatus` is a failure, not a measurement. */
function measure(command: Command, worstStatus: number): Cost {
  const start = performance.now();
  const { status, stderr, error } = spawnSync("/usr/bin/time", ["-f", "%U %S %M", ...command], {
    env,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
    maxBuffer: 1 << 28,
  });
  const wall = (performance.now() - start) / 1000;
  if (error !== undefined) throw error;
  if (status === null || status > worstStatus) throw new Error(`${command.join(" ")} failed:\n${stderr.slice(-2000)}`);
  const [user, system, kibibytes] = (stderr.trimEnd().split("\n").at(-1) ?? "").split(" ").map(Number);
  return { wall, cpu: Math.max(user + system, CLOCK_TICK), memory: kibibytes / 1024 };
}

/** Medians over interleaved pairs, so that a change in the machine's load falls on both sides. */
export function compare(subject: Command, baseline: Command, pairs: number, worstStatus = 0): Comparison {
  const runs = Array.from({ length: pairs }, () => [measure(subject, worstStatus), measure(baseline, worstStatus)]);
  const [ours, theirs] = [0, 1].map((side) => combine((key) => median(runs.map((pair) => pair[side][key]))));
  return { subject: ours, baseline: theirs, ratio: combine((key) => ours[key] / theirs[key]) };
}

export function geometricMean(costs: readonly Cost[]): Cost {
  return combine((key) => Math.exp(costs.reduce((sum, cost) => sum + Math.log(cost[key]), 0) / costs.length));
}

function combine(figure: (key: keyof Cost) => number): Cost {
  return { wall: figure("wall"), cpu: figure("cpu"), memory: figure("memory") };
}

function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((first, second) => first - second);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
