import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { FailureKind } from "../compiler/failure";
import { Oracle, UnusableInput } from "../compiler/oracle";
import { Runner } from "../compiler/runner";
import type { Command } from "../invocation/programs";
import type { ReadOptions } from "../ir/dialect";
import { LimitError } from "../source/errors";
import type { Source } from "../source/source";
import { writeFile } from "../system/files";
import { StatusLine } from "../system/status-line";
import { seededRandom, shuffle } from "../transforms/use-order";
import { Campaign, type Progress } from "./campaign";
import { Findings } from "./findings";
import { RunLineReader } from "./run-lines";
import { Schedule, type Slot } from "./schedule";
import { reportPathIn } from "./stored-report";
import { headlineOf, REPORT_VERSION, type StressReport, sumOf } from "./summary";
import type { Variation } from "./variations/variation";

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
  readonly kinds: readonly FailureKind[];
  readonly variations: readonly Variation[];
}

/** With a limit of time, each input of a topic gets this many variations before any gets more. */
const FIRST_TURN = 12;
const TURN_GROWTH = 3;
const SAVE_INTERVAL_MS = 5000;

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
  private savedAt = performance.now();

  constructor(
    private readonly command: Command,
    private readonly settings: StressSettings,
    progressStream: NodeJS.WriteStream,
    guard: () => Promise<void>,
  ) {
    this.findings = new Findings(settings.out, command, {
      changed: () => this.save(),
      met: (finding) => this.display.line(`${finding.isKnown ? "known" : "found"}: ${headlineOf(finding)}`),
    });
    this.display = new StatusLine(progressStream);
    this.runners = Array.from({ length: settings.jobs }, () => new Runner(guard));
    this.deadline = performance.now() + 1000 * (settings.time ?? Infinity);
  }

  /** What is known so far. */
  get report(): StressReport {
    const { findings, skipped, progress, pathCount } = this;
    const tallies = [...progress.values()].map(({ tally }) => tally);
    const summary = { files: progress.size - skipped.size, unreached: pathCount - progress.size, ...sumOf(tallies) };
    return { version: REPORT_VERSION, findings: findings.all, skipped: [...skipped.values()], summary };
  }

  async run(paths: readonly string[], read: (path: string) => Promise<Source>): Promise<void> {
    const { runs, time, timeout, seed, runLines } = this.settings;
    const oracles = this.runners.map((runner) => new Oracle(runner, this.command, timeout));
    if (runLines) this.runLines = await RunLineReader.for(oracles[0]);
    // Standard input can be read only once.
    const piped = paths.includes("-") ? await read("-") : null;
    const sourceOf = async (path: string): Promise<Source> => (path === "-" && piped !== null ? piped : read(path));
    this.pathCount = paths.length;
    const schedule = new Schedule((topic) => this.findings.countFor(topic));
    for (const path of time === undefined ? paths : shuffle([...paths], seededRandom(seed)))
      schedule.add(path, time === undefined ? "" : (this.runLines?.topicOf(await sourceOf(path)) ?? dirname(path)));
    const work = async (oracle: Oracle): Promise<void> => {
      for (let slot = schedule.take(); slot !== undefined && !this.isOutOfTime(); slot = schedule.take()) {
        const started = performance.now();
        const allowed = time === undefined ? runs : Math.min(runs, FIRST_TURN * TURN_GROWTH ** slot.turn);
        const { isFinished } = await this.stressOne(slot, await sourceOf(slot.path), oracle, allowed);
        schedule.giveBack(slot, (performance.now() - started) / 1000, isFinished || allowed === runs);
        if (performance.now() > this.savedAt + SAVE_INTERVAL_MS) await this.save();
      }
    };
    await Promise.all(oracles.map(work)).catch((error) => {
      this.hasFailed = true;
      throw error;
    });
    await this.save();
  }

  /** Ends the commands and removes every temporary file. Synchronous, so that a signal handler can call it. */
  dispose(): void {
    for (const runner of this.runners) runner.dispose();
    this.display.clear();
  }

  /** The folder is made only for a finding. */
  private async save(): Promise<void> {
    const { out } = this.settings;
    this.savedAt = performance.now();
    if (!existsSync(out)) return;
    this.findings.adoptStored();
    await writeFile(reportPathIn(out), [`${JSON.stringify(this.report, null, 2)}\n`]);
  }

  private isOutOfTime(): boolean {
    return this.hasFailed || performance.now() > this.deadline;
  }

  private async stressOne({ path, turn }: Slot, source: Source, given: Oracle, runs: number): Promise<Progress> {
    const { findings, display, trust } = this;
    const { seed, llvm, kinds, variations } = this.settings;
    const progress = this.progress.get(path) ?? startingProgress();
    this.progress.set(path, progress);
    const label = `[${this.progress.size}/${this.pathCount}] ${path}`;
    const isOutOfTime = (): boolean => this.isOutOfTime();
    const status = (activity: string): void => display.status(`${label}: ${activity}`);
    const caveat = (message: string): void => {
      if (!this.caveats.has(message)) display.line(`${label}: warning: ${message}`);
      this.caveats.add(message);
    };
    try {
      const { command = this.command, leftOut } = (await this.runLines?.commandFor(source, given, turn)) ?? {};
      const setting = { source, seed, llvm, kinds, variations, oracle: given.under(command), leftOut };
      await new Campaign({ ...setting, progress, findings, trust, status, caveat, isOutOfTime }).run(runs);
      const found = findings.all.filter(
        ({ file, alsoIn, isSeen }) => isSeen && [file, ...alsoIn].includes(source.file),
      ).length;
      display.line(`${label}: ${progress.tally.tried} tried, ${found} found`);
    } catch (error) {
      if (!(error instanceof UnusableInput || error instanceof LimitError)) throw error;
      progress.isFinished = true;
      // A later turn may have another of its RUN lines, which takes nothing from the earlier ones.
      if (turn === 0) this.skipped.set(path, { file: source.file, reason: error.message });
      display.line(`${label}: skipped: ${error.message}`);
    }
    return progress;
  }
}

function startingProgress(): Progress {
  return { tally: sumOf([]), position: 0, failures: new Map(), isFinished: true };
}
