import { Oracle, UnusableInput } from "../compiler/oracle";
import { Runner } from "../compiler/runner";
import type { Command } from "../invocation/programs";
import type { ReadOptions } from "../ir/dialect";
import { LimitError } from "../source/errors";
import type { Source } from "../source/source";
import { StatusLine } from "../system/status-line";
import { seededRandom, shuffle } from "../transforms/use-order";
import { Campaign, type Progress } from "./campaign";
import { Findings } from "./findings";
import { RunLineReader } from "./run-lines";
import { type StressReport, sumOf } from "./summary";

export interface StressSettings extends Pick<ReadOptions, "llvm"> {
  readonly seed: number;
  /** For one run, in seconds. */
  readonly timeout: number;
  /** The folder for reproducers. */
  readonly out: string;
  /** The most variations to try on one input. */
  readonly runs: number;
  readonly jobs: number;
  /** For the whole session, in seconds. */
  readonly time?: number;
  readonly runLines?: boolean;
}

/** With a limit of time, every input gets this many variations before any gets more. */
const FIRST_TURN = 8;
const TURN_GROWTH = 4;

/** Stresses one command with a list of inputs. It must be disposed of. */
export class StressSession {
  private readonly findings: Findings;
  private readonly runners: readonly Runner[];
  private readonly display: StatusLine;
  private readonly skipped = new Map<string, { file: string; reason: string }>();
  private readonly progress = new Map<string, Progress>();
  private readonly caveats = new Set<string>();
  private readonly trust = { readsInput: false };
  private readonly deadline: number;
  private runLines: RunLineReader | null = null;
  private pathCount = 0;
  private hasFailed = false;

  constructor(
    private readonly command: Command,
    private readonly settings: StressSettings,
    progressStream: NodeJS.WriteStream,
    guard: () => Promise<void>,
  ) {
    this.findings = new Findings(settings.out);
    this.display = new StatusLine(progressStream);
    this.runners = Array.from({ length: settings.jobs }, () => new Runner(guard));
    this.deadline = performance.now() + 1000 * (settings.time ?? Infinity);
  }

  /** What is known so far. */
  get report(): StressReport {
    const { findings, skipped, progress, pathCount } = this;
    const tallies = [...progress.values()].map(({ tally }) => tally);
    const summary = { files: progress.size - skipped.size, unreached: pathCount - progress.size, ...sumOf(tallies) };
    return { findings: findings.all, skipped: [...skipped.values()], summary };
  }

  async run(paths: readonly string[], read: (path: string) => Promise<Source>): Promise<void> {
    const { runs, time, timeout, seed, runLines } = this.settings;
    const oracles = this.runners.map((runner) => new Oracle(runner, this.command, timeout));
    if (runLines) this.runLines = await RunLineReader.for(oracles[0]);
    // Standard input can be read only once.
    const piped = paths.includes("-") ? await read("-") : null;
    this.pathCount = paths.length;
    let waiting = time === undefined ? paths : shuffle([...paths], seededRandom(seed));
    for (let allowed = time === undefined ? runs : FIRST_TURN; ; allowed *= TURN_GROWTH) {
      const [queue, { length }] = [waiting.entries(), waiting];
      const work = async (oracle: Oracle): Promise<void> => {
        for (const [index, path] of queue) {
          if (this.isOutOfTime()) return;
          const source = path === "-" && piped !== null ? piped : await read(path);
          await this.stressOne(path, source, oracle, Math.min(runs, allowed), `[${index + 1}/${length}] ${path}`);
        }
      };
      await Promise.all(oracles.map(work)).catch((error) => {
        this.hasFailed = true;
        throw error;
      });
      waiting = waiting.filter((path) => this.progress.get(path)?.isFinished === false);
      if (allowed >= runs || this.isOutOfTime()) return;
    }
  }

  /** Ends the commands and removes every temporary file. Synchronous, so that a signal handler can call it. */
  dispose(): void {
    for (const runner of this.runners) runner.dispose();
    this.display.clear();
  }

  private isOutOfTime(): boolean {
    return this.hasFailed || performance.now() > this.deadline;
  }

  private async stressOne(path: string, source: Source, given: Oracle, runs: number, label: string): Promise<void> {
    const { findings, display, trust } = this;
    const { seed, llvm } = this.settings;
    const isOutOfTime = (): boolean => this.isOutOfTime();
    const status = (activity: string): void => display.status(`${label}: ${activity}`);
    const caveat = (message: string): void => {
      if (!this.caveats.has(message)) display.line(`${label}: warning: ${message}`);
      this.caveats.add(message);
    };
    const progress = this.progress.get(path) ?? startingProgress();
    this.progress.set(path, progress);
    try {
      const oracle = given.under(this.runLines?.commandFor(source) ?? this.command);
      await new Campaign({ source, seed, llvm, progress, oracle, findings, trust, status, caveat, isOutOfTime }).run(
        runs,
      );
      const found = findings.all.filter(({ file }) => file === source.file).length;
      display.line(`${label}: ${progress.tally.tried} tried, ${found} found`);
    } catch (error) {
      if (!(error instanceof UnusableInput || error instanceof LimitError)) throw error;
      progress.isFinished = true;
      this.skipped.set(path, { file: source.file, reason: error.message });
      display.line(`${label}: skipped: ${error.message}`);
    }
  }
}

function startingProgress(): Progress {
  return { tally: sumOf([]), position: 0, failures: new Map(), isFinished: true };
}
