import { createHash } from "node:crypto";
import type { Failure } from "../compiler/failure";
import { judge, type Verdict } from "../compiler/judge";
import type { OutputKind } from "../compiler/output";
import type { Runner } from "../compiler/runner";
import type { ReadOptions } from "../ir/dialect";
import type { Module } from "../ir/module";
import { readModule } from "../rules/load";
import type { Source } from "../source/source";
import { type Baseline, measureBaseline, NOT_REPEATABLE, UnusableInput } from "./baseline";
import type { Findings } from "./findings";
import { shrink } from "./shrink";
import { planTrials, renderTrial, type Trial, UNCHANGED } from "./trials";
import type { Variation } from "./variations/variation";

export interface CampaignSettings extends Pick<ReadOptions, "llvm"> {
  /** The most variations to try on one input. */
  readonly runs: number;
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

export interface CampaignTools {
  readonly runner: Runner;
  readonly findings: Findings;
  /** Told what is about to be run. */
  progress(activity: string): void;
  /** Told what this input cannot show. */
  caveat(message: string): void;
}

/** The module stays in memory and is printed and checked for every run. */
const MAX_MODULE_BYTES = 32 << 20;
const CONFIRMATIONS = 4;
/** After this many failures a variation would mostly find the same again. */
const MAX_FAILURES_PER_VARIATION = 3;
/** A hang must outlast the unchanged input this many times over, however low the timeout. */
const HANG_FACTOR = 10;

/** Stresses the command with one input. */
export class Campaign {
  readonly tally: Tally = { tried: 0, refused: 0, discarded: 0, unrepeatable: 0 };
  private readonly module: Module;

  /** Throws `UnusableInput` unless the source is valid IR. */
  constructor(
    private readonly source: Source,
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

  /** Throws `UnusableInput` if nothing could be learned from this input. */
  async run(): Promise<void> {
    const { settings, tools, tally } = this;
    tools.progress("the unchanged input");
    const baseline = await measureBaseline(this.module, (input) => tools.runner.run(input, settings.timeout));
    if ("failure" in baseline) return this.reportUnchanged(baseline.failure, baseline.outputKind);
    if (baseline.outputKind === "unusable") {
      tools.caveat("the command prints no text to check, so only crashes and hangs can be found; opt needs -S");
    } else if (baseline.expected === null) {
      tools.caveat("the command's output is not repeatable, so order dependence cannot be found");
    }
    await this.tryVariations(baseline);
    if (tally.tried > 0) return;
    throw new UnusableInput(tally.refused > 0 ? "the command refuses every variation" : "no variation applies to it");
  }

  /** Every variation would fail too, so this is all that the input can show. */
  private async reportUnchanged(failure: Failure, outputKind: OutputKind): Promise<void> {
    const text = renderTrial(this.module, UNCHANGED) ?? "";
    for (let round = 0; round < 2 * CONFIRMATIONS; round++) {
      const run = await this.tools.runner.run(text, this.settings.timeout);
      if (!isLike(failure, judge(run, outputKind, null))) throw new UnusableInput(NOT_REPEATABLE);
    }
    await this.tools.findings.add(this.source.file, failure, UNCHANGED, text);
  }

  private async tryVariations(baseline: Baseline): Promise<void> {
    const { module, settings, tools, tally } = this;
    const seen = new Set([digest(baseline.control)]);
    const failures = new Map<Variation, number>();
    const planned = planTrials({ module, readsOpaquePointers: baseline.readsOpaquePointers }, settings.seed);
    for (const trial of [UNCHANGED, ...planned]) {
      const count = tally.tried + tally.refused + tally.discarded;
      const failed = failures.get(trial.variation) ?? 0;
      if (count >= settings.runs) break;
      if (failed >= MAX_FAILURES_PER_VARIATION) continue;
      const text = renderTrial(module, trial);
      if (text === null) tally.discarded++;
      if (text === null || seen.has(digest(text))) continue;
      seen.add(digest(text));
      tools.progress(`variation ${count + 1}, ${trial.variation.name}`);
      const verdict = await this.test(text, trial.variation, baseline);
      tally[verdict === "refused" ? "refused" : "tried"]++;
      if (typeof verdict === "string") continue;
      // Each further hang would cost a whole timeout, and could not be told from this one.
      failures.set(trial.variation, verdict.kind === "hang" ? MAX_FAILURES_PER_VARIATION : failed + 1);
      if (!tools.findings.joinKnown(this.source.file, verdict)) await this.investigate(trial, text, verdict, baseline);
    }
  }

  /** Shrinks a failing trial, and records it if it fails every time. */
  private async investigate(trial: Trial, text: string, failure: Failure, baseline: Baseline): Promise<void> {
    const { variation } = trial;
    let smallest = { text, failure };
    const edits = await shrink(trial.edits, async (subset) => {
      this.tools.progress(`shrinking ${variation.name} (${failure.kind}) to ${subset.length}`);
      const smaller = renderTrial(this.module, { variation, edits: subset });
      if (smaller === null) return false;
      const verdict = await this.test(smaller, variation, baseline);
      if (isLike(failure, verdict)) smallest = { text: smaller, failure: verdict };
      return isLike(failure, verdict);
    });
    this.tools.progress(`confirming ${variation.name} (${failure.kind})`);
    if (await this.isRepeatable(smallest.text, variation, failure, baseline)) {
      await this.tools.findings.add(this.source.file, smallest.failure, { variation, edits }, smallest.text);
    } else this.tally.unrepeatable++;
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
      if ((await this.test(baseline.control, variation, baseline, timeout)) !== "passed")
        throw new UnusableInput(NOT_REPEATABLE);
    }
    return true;
  }

  private async test(
    text: string,
    variation: Variation,
    baseline: Baseline,
    timeout = this.settings.timeout,
  ): Promise<Verdict> {
    const run = await this.tools.runner.run(text, timeout);
    return judge(run, baseline.outputKind, variation.onlyReorders ? baseline.expected : null);
  }
}

/** Only the kind must agree: a use after free crashes in another place each time. */
function isLike({ kind }: Failure, verdict: Verdict): verdict is Failure {
  return typeof verdict !== "string" && verdict.kind === kind;
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64");
}
