import { createHash } from "node:crypto";
import type { Command } from "../compiler/command";
import { UnusableInput } from "../compiler/dependence";
import type { Failure } from "../compiler/failure";
import { judge, type Verdict } from "../compiler/judge";
import { observe } from "../compiler/observe";
import type { Input, Run, Runner } from "../compiler/runner";
import type { ReadOptions } from "../ir/dialect";
import type { Module } from "../ir/module";
import { removeInHalves } from "../reduce/halving";
import { readModule } from "../rules/load";
import type { Source } from "../source/source";
import { type Baseline, measureBaseline, NOT_REPEATABLE } from "./baseline";
import type { Findings, Sighting } from "./findings";
import { planTrials, renderTrial, type Trial, UNCHANGED } from "./trials";
import type { Edit, Variation } from "./variations/variation";

export interface CampaignSettings extends Pick<ReadOptions, "llvm"> {
  readonly seed: number;
  /** In seconds. */
  readonly timeout: number;
}

/** What became of the variations of one input. */
export interface Tally {
  /** The command took them, and passed or failed. */
  tried: number;
  /** The command could not read them. */
  refused: number;
  /** irlint found them broken, so the command never saw them. */
  discarded: number;
  /** They failed, but not every time. */
  unrepeatable: number;
}

/** All that lasts from one turn of an input to its next. */
export interface Progress {
  readonly tally: Tally;
  /** How many of the planned trials have been dealt with. */
  position: number;
  readonly failures: Map<Variation, number>;
  isFinished: boolean;
}

export interface CampaignTools {
  readonly runner: Runner;
  readonly command: Command;
  readonly findings: Findings;
  /** What one input has shown of the command, so that the others need not. */
  readonly trust: { readsInput: boolean };
  /** Told what is about to be run. */
  status(activity: string): void;
  /** Told what this input cannot show. */
  caveat(message: string): void;
  isOutOfTime(): boolean;
}

/** The module stays in memory and is printed and checked for every run. */
const MAX_MODULE_BYTES = 32 << 20;
const CONFIRMATIONS = 4;
/** After this many failures a variation would mostly find the same again. */
const MAX_FAILURES_PER_VARIATION = 3;
/** A hang must outlast the unchanged input this many times over, however low the timeout. */
const HANG_FACTOR = 10;
/** The same for a hang on the unchanged input, in seconds. */
const MIN_UNCHANGED_HANG = 5;
/** Runs in which a text may show that its output varies. */
const REPEATS = 12;

/** Stresses the command with one input, for one turn. */
export class Campaign {
  private readonly module: Module;

  /** Throws `UnusableInput` unless the source is valid IR. */
  constructor(
    private readonly source: Source,
    private readonly progress: Progress,
    private readonly settings: CampaignSettings,
    private readonly tools: CampaignTools,
  ) {
    if (source.bytes.length > MAX_MODULE_BYTES) {
      throw new UnusableInput("it is larger than the limit of 32 MiB for stress; split it with llvm-extract");
    }
    const { module, errors } = readModule(source, { llvm: settings.llvm });
    const [error] = errors;
    if (error)
      throw new UnusableInput(`it has an error on line ${source.locate(error.span.start).line}: ${error.message}`);
    this.module = module;
  }

  /** Goes on until `runs` variations have been tried in all. Throws `UnusableInput` if nothing could be learned. */
  async run(runs: number): Promise<void> {
    const { settings, tools, progress } = this;
    const { tally } = progress;
    tools.status("the unchanged input");
    progress.isFinished = true;
    const run = (input: Input): Promise<Run> => tools.runner.run(tools.command, input, settings.timeout);
    const baseline = await measureBaseline(this.module, run, tools.trust.readsInput);
    if ("kind" in baseline) return this.reportUnchanged(baseline);
    tools.trust.readsInput = true;
    if (baseline.outputKind === "unusable") {
      tools.caveat("the command prints no text to check, so only crashes and hangs can be found; opt needs -S");
    } else if (baseline.expected === null) {
      tools.caveat("the command's output is not repeatable, so order dependence cannot be found");
    }
    await this.tryVariations(baseline, runs);
    if (tally.tried > 0 || tools.isOutOfTime()) return;
    throw new UnusableInput(tally.refused > 0 ? "the command refuses every variation" : "no variation applies to it");
  }

  /** Every variation would fail too, so this is all that the input can show. */
  private async reportUnchanged({ kind }: Failure): Promise<void> {
    const { runner, command, findings } = this.tools;
    const text = renderTrial(this.module, UNCHANGED) ?? "";
    const isOnce = kind === "hang" || kind === "nondeterministic";
    const seconds = Math.max(this.settings.timeout, kind === "hang" ? MIN_UNCHANGED_HANG : 0);
    let failure: Failure | undefined;
    for (let round = 0; round < (isOnce ? 1 : 2 * CONFIRMATIONS); round++) {
      const { verdict } = await observe(runner, command, Buffer.from(text), { kind, seconds, repeats: REPEATS });
      if (typeof verdict === "string" || verdict.kind !== kind)
        throw new UnusableInput(
          kind === "hang" ? "the command is slow on the unchanged input; raise --timeout" : NOT_REPEATABLE,
        );
      failure = verdict;
    }
    if (failure !== undefined && !(await findings.add(this.sighting(failure, UNCHANGED, text), this.tools)))
      throw new UnusableInput(NOT_REPEATABLE);
  }

  private async tryVariations(baseline: Baseline, runs: number): Promise<void> {
    const { module, settings, tools, progress } = this;
    const { tally, failures } = progress;
    const seen = new Set([digest(baseline.control)]);
    const planned = planTrials({ module, readsOpaquePointers: baseline.readsOpaquePointers }, settings.seed);
    for (const trial of [UNCHANGED, ...planned].slice(progress.position)) {
      const count = tally.tried + tally.refused + tally.discarded;
      const failed = failures.get(trial.variation) ?? 0;
      progress.isFinished = count < runs && !tools.isOutOfTime();
      if (!progress.isFinished) return;
      progress.position++;
      if (failed >= MAX_FAILURES_PER_VARIATION) continue;
      const text = renderTrial(module, trial);
      if (text === null) tally.discarded++;
      if (text === null || seen.has(digest(text))) continue;
      seen.add(digest(text));
      tools.status(`variation ${count + 1}, ${trial.variation.name}`);
      const verdict = await this.test(text, trial.variation, baseline);
      tally[verdict === "refused" ? "refused" : "tried"]++;
      if (typeof verdict === "string") continue;
      // Each further hang would cost a whole timeout, and could not be told from this one.
      failures.set(trial.variation, verdict.kind === "hang" ? MAX_FAILURES_PER_VARIATION : failed + 1);
      if (verdict.kind === "order-dependent" && (await this.reportIfVarying(text, trial, baseline))) return;
      if (!(await tools.findings.joinKnown(this.sighting(verdict, trial, text), tools)))
        await this.investigate(trial, text, verdict, baseline);
    }
  }

  /** Output that varies by itself would pass for order dependence, now and then. */
  private async reportIfVarying(text: string, trial: Trial, { control }: Baseline): Promise<boolean> {
    const { runner, command, findings } = this.tools;
    const watch = { kind: "nondeterministic", seconds: this.settings.timeout, repeats: REPEATS / 2 } as const;
    for (const [input, cause] of [
      [control, UNCHANGED],
      [text, trial],
    ] as const) {
      const { verdict } = await observe(runner, command, Buffer.from(input), watch);
      if (typeof verdict === "string" || verdict.kind !== "nondeterministic") continue;
      await findings.add(this.sighting(verdict, cause, input), this.tools);
      return true;
    }
    return false;
  }

  /** Finds the edits that a failing trial needs, and records it if it fails every time. */
  private async investigate(trial: Trial, text: string, failure: Failure, baseline: Baseline): Promise<void> {
    const { variation } = trial;
    let smallest = { text, failure, edits: trial.edits };
    const canRemove = async (removed: readonly Edit[]): Promise<boolean> => {
      const edits = trial.edits.filter((edit) => !removed.includes(edit));
      this.tools.status(`shrinking ${variation.name} (${failure.kind}) to ${edits.length}`);
      const smaller = renderTrial(this.module, { variation, edits });
      const verdict = smaller === null ? "refused" : await this.test(smaller, variation, baseline);
      if (smaller !== null && isLike(failure, verdict)) smallest = { text: smaller, failure: verdict, edits };
      return isLike(failure, verdict);
    };
    await removeInHalves(trial.edits, canRemove, true);
    this.tools.status(`confirming ${variation.name} (${failure.kind})`);
    const sighting = this.sighting(smallest.failure, { variation, edits: smallest.edits }, smallest.text);
    const isKept =
      (await this.isRepeatable(smallest.text, variation, failure, baseline)) &&
      (await this.tools.findings.add(sighting, this.tools));
    if (!isKept) this.progress.tally.unrepeatable++;
  }

  /** The text must fail and the unchanged input pass, in turns, so that a command that fails at random is caught. */
  private async isRepeatable(
    text: string,
    variation: Variation,
    failure: Failure,
    baseline: Baseline,
  ): Promise<boolean> {
    const isHang = failure.kind === "hang";
    const timeout = Math.max(this.settings.timeout, HANG_FACTOR * baseline.seconds);
    for (let round = 0; round < (isHang ? 1 : CONFIRMATIONS); round++) {
      if (!isLike(failure, await this.test(text, variation, baseline, timeout))) return false;
      const control = await this.test(baseline.control, variation, baseline, timeout);
      if (control !== "passed" && !(await this.reportIfVarying(text, UNCHANGED, baseline)))
        throw new UnusableInput(NOT_REPEATABLE);
      if (control !== "passed") return false;
    }
    return true;
  }

  private async test(
    text: string,
    variation: Variation,
    baseline: Baseline,
    timeout = this.settings.timeout,
  ): Promise<Verdict> {
    const run = await this.tools.runner.run(this.tools.command, text, timeout);
    return judge(run, baseline.outputKind, variation.onlyReorders ? baseline.expected : null);
  }

  private sighting(failure: Failure, trial: Trial, text: string): Sighting {
    return { file: this.source.file, failure, trial, text };
  }
}

/** Only the kind must agree, and a use after free may show as either of two. */
function isLike({ kind, isUseAfterFree }: Failure, verdict: Verdict): verdict is Failure {
  return (
    typeof verdict !== "string" &&
    (verdict.kind === kind || (isUseAfterFree === true && verdict.isUseAfterFree === true))
  );
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64");
}
