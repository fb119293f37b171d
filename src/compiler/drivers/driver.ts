import type { Command } from "../../invocation/programs";
import type { Oracle } from "../oracle";

/** A compiler of source that is built on LLVM. */
export interface Driver {
  readonly programs: readonly string[];
  /** What to use when its front end is at fault. */
  readonly sourceReducer: string;
  /** The oracle's command has `{}` for the source, and `at` is the place of the program in it. */
  plan(oracle: Oracle, at: number, file: string): Promise<Compilation>;
}

/** `front-end` is the IR before the optimiser, and `optimised` is the IR after it. */
export type Stage = "front-end" | "optimised";

/** The ways to compile one source file with the user's options. None of them writes a file of the user's. */
export interface Compilation {
  readonly whole: Command;
  /** What prints the IR at each stage. */
  readonly printing: Readonly<Record<Stage, Command>>;
  /** Commands for IR that may fail as the whole does. The best for a test comes first. */
  readonly routes: readonly Route[];
  /** What to add when `whole` does not fail, if it leaves out a part of the work. */
  readonly leftOut?: string;
}

export interface Route {
  readonly stage: Stage;
  readonly start: Command;
  /** The rest of the command: options, each with its values, which the failure may not need. */
  readonly options: readonly Command[];
}

/** What `opt` and `llc` must be told to do a driver's work. */
export interface Settings {
  /** As in `O2`. */
  readonly level: string;
  /** Passes that run after the usual ones. */
  readonly morePasses?: readonly string[];
  readonly forBoth: readonly string[];
  readonly forOpt: readonly string[];
  readonly forLlc: readonly string[];
}

export function optRoute(opt: string, { level, morePasses = [], forBoth, forOpt }: Settings): Route {
  const options = [...forOpt, ...forBoth].map((word) => [word]);
  return { stage: "front-end", start: [opt, `-passes=${[`default<${level}>`, ...morePasses]}`, "-S"], options };
}

export function llcRoute(llc: string, { level, forBoth, forLlc }: Settings): Route {
  const options = [/^O[0-3]$/.test(level) ? `-${level}` : "-O2", ...forLlc, ...forBoth].map((word) => [word]);
  return { stage: "optimised", start: [llc], options };
}
