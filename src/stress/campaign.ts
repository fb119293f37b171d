import { createHash } from "node:crypto";
import { type Failure, isSameKind } from "../compiler/failure";
import { differenceOf } from "../compiler/failure-kinds";
import { complaintOf, EMPTY_MODULE, type Oracle, UnusableInput, type Watch } from "../compiler/oracle";
import type { OutputKind } from "../compiler/output";
import type { ReadOptions } from "../ir/dialect";
import type { Module } from "../ir/module";
import { readModule } from "../lint/load";
import { allBut, removeInHalves } from "../reduce/halving";
import type { Source } from "../source/source";
import { print } from "../text/print";
import type { FailingTrial, Findings } from "./findings";
import type { TrialTally } from "./summary";
import { planTrials, renderTrial, type Trial, UNCHANGED } from "./trials";
import type { Edit, Variation } from "./variations/variation";

/** All that lasts from one turn of an input to its next. */
export interface Progress {
  readonly tally: TrialTally;
  /** How many of the planned trials have been dealt with. */
  position: number;
  readonly failures: Map<Variation, number>;
  isFinished: boolean;
}

/** What a session gives one input for one turn. */
export interface Turn extends Pick<ReadOptions, "llvm"> {
  readonly source: Source;
  readonly seed: number;
  readonly progress: Progress;
  readonly oracle: Oracle;
  readonly findings: Findings;
  /** What one input has shown of the command, so that the others need not. */
  readonly trust: { readsInput: boolean };
  /** Shows what is about to be run. */
  status(activity: string): void;
  /** Warns of what this input cannot show. */
  caveat(message: string): void;
  isOutOfTime(): boolean;
}

/** How the command behaves with no variation. */
interface Baseline {
  readonly outputKind: OutputKind;
  /** The canonical output; null if there is none to compare, or every output has something new in it. */
  readonly expected: string | null;
  readonly seconds: number;
}

const NOT_REPEATABLE = "the command is not repeatable: it fails only some of the time on the unchanged input";
/** The module stays in memory and is printed and checked for every run. */
const MAX_MODULE_BYTES = 32 << 20;
/** No compiler needs long for a module of this size, so one that does not end has hung. */
const SMALL_MODULE_BYTES = 1 << 16;
/** After this many failures a variation would mostly find the same again. */
const MAX_FAILURES_PER_VARIATION = 3;
/** A hang on a variation must outlast the unchanged input this many times over, however low the timeout. */
const HANG_FACTOR = 10;
/** A hang on the unchanged input must last this long, however low the timeout. */
const MIN_UNCHANGED_HANG_SECONDS = 5;
/** Runs in which a text may show that its output varies. */
const REPEATS = 12;

/** Stresses the command with one input, for one turn. */
export class Campaign {
  private readonly module: Module;
  /** The input as variations are printed, with no edit and no `uselistorder` directive. */
  private readonly control: string;

  /** Throws `UnusableInput` unless the source is valid IR. */
  constructor(private readonly turn: Turn) {
    const { source, llvm } = turn;
    if (source.bytes.length > MAX_MODULE_BYTES)
      throw new UnusableInput("it is larger than the limit of 32 MiB for stress; split it with llvm-extract");
    const { module, errors } = readModule(source, { llvm });
    const [error] = errors;
    if (error)
      throw new UnusableInput(`it has an error on line ${source.locate(error.span.start).line}: ${error.message}`);
    this.module = module;
    this.control = print(module);
  }

  /** Goes on until `runs` variations have been tried in all. Throws `UnusableInput` if nothing could be learned. */
  async run(runs: number): Promise<void> {
    const { progress, trust, status, caveat, isOutOfTime } = this.turn;
    const { tally } = progress;
    status("the unchanged input");
    progress.isFinished = true;
    const baseline = await this.measureBaseline();
    if ("kind" in baseline) return this.reportUnchanged(baseline);
    trust.readsInput = true;
    if (baseline.outputKind === "unusable")
      caveat("the command prints no text to check, so only crashes and hangs can be found; opt needs -S");
    else if (baseline.expected === null)
      caveat("the command's output is not repeatable, so order dependence cannot be found");
    await this.tryVariations(baseline, runs);
    if (tally.tried > 0 || isOutOfTime()) return;
    throw new UnusableInput(tally.refused > 0 ? "the command refuses every variation" : "no variation applies to it");
  }

  /** Runs the input as it was given, and then twice as irlint prints it. */
  private async measureBaseline(): Promise<Baseline | Failure> {
    const { oracle, source, trust } = this.turn;
    const first = await oracle.observe(Buffer.from(source.bytes), { expected: null });
    const { failure, run } = first;
    if (failure === null && run.status !== 0)
      throw new UnusableInput(`the command refuses the unchanged input: ${complaintOf(run)}`);
    if (failure?.kind === "hang" && this.control.length > SMALL_MODULE_BYTES) {
      const advice = run.passedLimit === "time" ? ", so raise --timeout" : "";
      throw new UnusableInput(`the command does not finish the unchanged input: ${failure.detail}${advice}`);
    }
    if (!trust.readsInput || failure?.kind === "hang") await oracle.requireDependence(first);
    if (failure !== null) return failure;
    const outputKind = first.output().kind;
    const outputsFor = async (text: string): Promise<string[]> => {
      const watch = { outputKind, expected: null };
      const both = [await oracle.observe(text, watch), await oracle.observe(text, watch)];
      if (text === this.control && both.some((seen) => seen.failure !== null || seen.run.status !== 0))
        throw new UnusableInput(NOT_REPEATABLE);
      return both.map(({ output }) => output().canonical());
    };
    const [expected, again] = await outputsFor(this.control);
    const varying = differenceOf("nondeterministic", expected, again);
    // A command that writes the time or a counter differs on any input.
    if (varying !== null && new Set(await outputsFor(EMPTY_MODULE)).size === 1) return varying;
    return { outputKind, expected: outputKind === "unusable" || varying ? null : expected, seconds: run.seconds };
  }

  /** Every variation would fail too, so this is all that the input can show. */
  private async reportUnchanged(seen: Failure): Promise<void> {
    const { oracle, findings } = this.turn;
    const isHang = seen.kind === "hang";
    const text = renderTrial(this.module, UNCHANGED) ?? "";
    const seconds = Math.max(oracle.timeout, isHang ? MIN_UNCHANGED_HANG_SECONDS : 0);
    const failure = await oracle.confirm(seen, text, { upTo: seen.kind, seconds, repeats: REPEATS });
    if (failure === null && isHang)
      throw new UnusableInput("the command is slow on the unchanged input; raise --timeout");
    if (failure === null || !(await findings.add({ ...UNCHANGED, text, failure }, this.turn)))
      throw new UnusableInput(NOT_REPEATABLE);
  }

  private async tryVariations(baseline: Baseline, runs: number): Promise<void> {
    const { module, control, turn } = this;
    const { oracle, progress, findings } = turn;
    const { tally, failures } = progress;
    const seen = new Set([digest(control)]);
    const readsOpaquePointers =
      !module.hasTypedPointers || (await oracle.run(`${control}%irlint.opaque = type { ptr }\n`)).status === 0;
    const planned = planTrials({ module, readsOpaquePointers }, turn.seed);
    for (const trial of [UNCHANGED, ...planned].slice(progress.position)) {
      const { variation } = trial;
      const count = tally.tried + tally.refused + tally.discarded;
      const failed = failures.get(variation) ?? 0;
      progress.isFinished = count < runs && !turn.isOutOfTime();
      if (!progress.isFinished) return;
      progress.position++;
      if (failed >= MAX_FAILURES_PER_VARIATION) continue;
      const text = renderTrial(module, trial);
      if (text === null) tally.discarded++;
      if (text === null || seen.has(digest(text))) continue;
      seen.add(digest(text));
      turn.status(`variation ${count + 1}, ${variation.name}`);
      const { failure, run } = await oracle.observe(text, watchFor(variation, baseline));
      tally[failure === null && run.status !== 0 ? "refused" : "tried"]++;
      if (failure === null) continue;
      // Each further hang would cost a whole timeout, and could not be told from this one.
      failures.set(variation, failure.kind === "hang" ? MAX_FAILURES_PER_VARIATION : failed + 1);
      if (failure.kind === "order-dependent" && (await this.reportIfVarying(trial, text))) return;
      const failing = { ...trial, text, failure };
      if (!(await findings.joinKnown(failing, turn))) await this.investigate(failing, baseline);
    }
  }

  /** Output that varies by itself would pass for order dependence, now and then. */
  private async reportIfVarying(trial: Trial, text: string): Promise<boolean> {
    const { oracle, findings } = this.turn;
    const suspects = [
      { ...UNCHANGED, text: this.control },
      { ...trial, text },
    ];
    for (const suspect of suspects) {
      const { failure } = await oracle.observe(suspect.text, { upTo: "nondeterministic", repeats: REPEATS / 2 });
      if (failure?.kind !== "nondeterministic") continue;
      await findings.add({ ...suspect, failure }, this.turn);
      return true;
    }
    return false;
  }

  /** Finds the edits that a failing trial needs, and records it if it fails every time. */
  private async investigate(first: FailingTrial, baseline: Baseline): Promise<void> {
    const { oracle, findings, progress, status } = this.turn;
    const { variation, failure: known } = first;
    const watch = watchFor(variation, baseline);
    let smallest = first;
    const canRemove = async (removed: readonly Edit[]): Promise<boolean> => {
      const edits = allBut(first.edits, removed);
      status(`shrinking ${variation.name} (${known.kind}) to ${edits.length}`);
      const text = renderTrial(this.module, { variation, edits });
      if (text === null) return false;
      const { failure } = await oracle.observe(text, watch);
      if (isSameKind(known, failure)) smallest = { variation, edits, text, failure };
      return isSameKind(known, failure);
    };
    await removeInHalves(first.edits, canRemove, true);
    status(`confirming ${variation.name} (${known.kind})`);
    const patiently = { ...watch, seconds: Math.max(oracle.timeout, HANG_FACTOR * baseline.seconds) };
    const isControlSound = async (): Promise<boolean> => {
      const { failure, run } = await oracle.observe(this.control, patiently);
      if (failure === null && run.status === 0) return true;
      if (await this.reportIfVarying(UNCHANGED, smallest.text)) return false;
      throw new UnusableInput(NOT_REPEATABLE);
    };
    const confirmed = await oracle.confirm(known, smallest.text, patiently, isControlSound);
    if (confirmed === null || !(await findings.add(smallest, this.turn))) progress.tally.unrepeatable++;
  }
}

function watchFor({ onlyReorders }: Variation, { outputKind, expected }: Baseline): Watch {
  return { outputKind, expected: onlyReorders ? expected : null };
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64");
}
