import type { Command } from "../compiler/command";
import { UnusableInput } from "../compiler/dependence";
import { Runner } from "../compiler/runner";
import { StatusLine } from "../compiler/status-line";
import { LimitError } from "../source/errors";
import type { Source } from "../source/source";
import { seededRandom, shuffle } from "../transforms/use-order";
import { Campaign, type CampaignSettings, type Progress } from "./campaign";
import { Findings } from "./findings";
import { RunLineReader } from "./run-lines";
import { type StressReport, sumOf } from "./summary";

export interface StressSettings extends CampaignSettings {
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
  private pathCount = 0;
  private hasFailed = false;

  constructor(
    private readonly command: Command,
    private readonly settings: StressSettings,
    progressStream: NodeJS.WriteStream,
    guard: () => Promise<void>,
  ) {
    this.findings = new Findings(settings.out, settings);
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
    const { command, settings, runners } = this;
    const { runs, time, timeout, seed } = settings;
    const reader = settings.runLines ? await RunLineReader.for(command, runners[0], timeout) : null;
    const commandFor = (source: Source): Command => reader?.commandFor(source) ?? command;
    // Standard input can be read only once.
    const piped = paths.includes("-") ? await read("-") : null;
    this.pathCount = paths.length;
    let waiting = time === undefined ? paths : shuffle([...paths], seededRandom(seed));
    for (
      let turn = time === undefined ? runs : Math.min(runs, FIRST_TURN);
      ;
      turn = Math.min(runs, turn * TURN_GROWTH)
    ) {
      const [queue, { length }] = [waiting.entries(), waiting];
      const work = async (runner: Runner): Promise<void> => {
        for (const [index, path] of queue) {
          if (this.isOutOfTime()) return;
          const source = path === "-" && piped !== null ? piped : await read(path);
          await this.stressOne(path, source, commandFor, runner, turn, `[${index + 1}/${length}] ${path}`);
        }
      };
      await Promise.all(runners.map(work)).catch((error) => {
        this.hasFailed = true;
        throw error;
      });
      waiting = waiting.filter((path) => this.progress.get(path)?.isFinished === false);
      if (turn === runs || this.isOutOfTime()) return;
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

  private async stressOne(
    path: string,
    source: Source,
    commandFor: (source: Source) => Command,
    runner: Runner,
    runs: number,
    label: string,
  ): Promise<void> {
    const { findings, display } = this;
    const status = (activity: string): void => display.status(`${label}: ${activity}`);
    const caveat = (message: string): void => {
      if (!this.caveats.has(message)) display.line(`${label}: warning: ${message}`);
      this.caveats.add(message);
    };
    const progress = this.progress.get(path) ?? {
      tally: sumOf([]),
      position: 0,
      failures: new Map(),
      isFinished: true,
    };
    this.progress.set(path, progress);
    try {
      const tools = {
        runner,
        command: commandFor(source),
        findings,
        trust: this.trust,
        status,
        caveat,
        isOutOfTime: () => this.isOutOfTime(),
      };
      await new Campaign(source, progress, this.settings, tools).run(runs);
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
