import { createHash } from "node:crypto";
import { partsOfModule, surplusOf } from "../compiler/contents";
import { type Failure, type FailureKind, isSameKind } from "../compiler/failure";
import { variationBetween } from "../compiler/failure-kinds";
import { complaintOf, EMPTY_MODULE, type Oracle, UnusableInput, type Watch } from "../compiler/oracle";
import type { Output, OutputKind } from "../compiler/output";
import { scrutinyFor } from "../compiler/wrong-code";
import type { ReadOptions } from "../ir/dialect";
import type { Module } from "../ir/module";
import { readModule } from "../lint/load";
import { allBut, removeInHalves } from "../reduce/halving";
import type { Source } from "../source/source";
import { clip } from "../source/wording";
import { print } from "../text/print";
import type { FailingTrial, Findings } from "./findings";
import { isRefusal } from "./refusals";
import type { TrialTally } from "./summary";
import { nameOf, onlyReorders, planTrials, renderTrial, type Trial, variationsOf } from "./trials";
import type { Variation } from "./variations/variation";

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
  readonly kinds: readonly FailureKind[];
  readonly variations: readonly Variation[];
  readonly progress: Progress;
  readonly oracle: Oracle;
  /** A word of the input's RUN line that the command lacks, and may need. */
  readonly leftOut?: string;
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
  /** Null if there is no output to compare, or every output has something new in it. */
  readonly expected: Output | null;
  readonly seconds: number;
  /** Whether to look for wrong code, which is of no use once the unchanged input has some. */
  readonly comparesMeaning: boolean;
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
/** At first, a run is given up after this long, or after this many times as long as the unchanged input took. */
const SUSPICIOUS_SECONDS = 1;
const SUSPICIOUS_FACTOR = 20;
const CONTROLS_IN_DOUBT = 2;
/** Runs in which a text may show that its output varies. */
const REPEATS = 12;
const UNCHANGED_SCRUTINY = { effort: "quick" } as const;
/** `irlint compare` tries at least the inputs in this range on a small test, so a finding shows there too. */
const INPUT_RANGE = 400;
const INPUT_STRIDE = 17;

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

  /** Goes on until `limit` variations have been tried in all. Throws `UnusableInput` if nothing could be learned. */
  async run(limit: number): Promise<void> {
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
    await this.tryVariations(baseline, limit);
    if (tally.tried > 0 || isOutOfTime()) return;
    throw new UnusableInput(tally.refused > 0 ? "the command refuses every variation" : "no variation applies to it");
  }

  /** Runs the input as it was given, and then as irlint prints it. */
  private async measureBaseline(): Promise<Baseline | Failure> {
    const { oracle, source, trust, kinds } = this.turn;
    const scrutiny = kinds.includes("wrong-code") ? UNCHANGED_SCRUTINY : undefined;
    const seen = await oracle.observe(Buffer.from(source.bytes), { expected: null, scrutiny });
    // Wrong code hides no other failure, so the variations are still worth trying.
    const wrongCode = seen.failure?.kind === "wrong-code" ? seen.failure : null;
    const first = wrongCode === null ? seen : { ...seen, failure: null };
    const { failure, run } = first;
    if (failure === null && run.status !== 0)
      throw new UnusableInput(`the command refuses the unchanged input: ${complaintOf(run)}`);
    // A few lines may well ask for a large result, as `.space` does.
    if (run.passedLimit === "output")
      throw new UnusableInput("the command's output for the unchanged input is too large");
    if (failure?.kind === "hang" && this.control.length > SMALL_MODULE_BYTES)
      throw new UnusableInput(`the command does not finish the unchanged input: ${failure.detail}, so raise --timeout`);
    if (!trust.readsInput || failure?.kind === "hang") await oracle.requireDependence(first);
    if (failure !== null) return failure;
    if (wrongCode !== null && this.turn.leftOut === undefined) await this.reportUnchanged(wrongCode);
    const outputKind = first.output().kind;
    const outputFor = async (text: string): Promise<Output> => {
      const again = await oracle.observe(text, { outputKind, expected: null });
      if (text === this.control && (again.failure !== null || again.run.status !== 0))
        throw new UnusableInput(NOT_REPEATABLE);
      return again.output();
    };
    const expected = await outputFor(this.control);
    // The input as it was given may have a use order of its own.
    const varying =
      variationBetween(expected, first.output()) && variationBetween(expected, await outputFor(this.control));
    // A command that writes the time or a counter differs on any input.
    if (varying !== null && variationBetween(await outputFor(EMPTY_MODULE), await outputFor(EMPTY_MODULE)) === null)
      return varying;
    const comparesMeaning = scrutiny !== undefined && wrongCode === null;
    return {
      outputKind,
      expected: outputKind === "unusable" || varying ? null : expected,
      seconds: run.seconds,
      comparesMeaning,
    };
  }

  /** Every variation would fail too, so this is all that the input can show. */
  private async reportUnchanged(seen: Failure): Promise<void> {
    const { oracle, findings, kinds, leftOut } = this.turn;
    const isHang = seen.kind === "hang";
    if (leftOut !== undefined)
      throw new UnusableInput(`it fails unchanged, perhaps because ${clip(leftOut)} was not taken from its RUN line`);
    if (!kinds.includes(seen.kind))
      throw new UnusableInput(`it fails unchanged, in a way that is not looked for: ${seen.kind}`);
    const text = renderTrial(this.module, []) ?? "";
    if (await findings.joinKnown({ trial: [], text, failure: seen }, this.turn)) return;
    const seconds = Math.max(oracle.timeout, isHang ? MIN_UNCHANGED_HANG_SECONDS : 0);
    const failure = await oracle.confirm(seen, text, {
      upTo: seen.kind,
      seconds,
      repeats: REPEATS,
      scrutiny: scrutinyFor(seen),
    });
    if (failure === null && isHang)
      throw new UnusableInput("the command is slow on the unchanged input; raise --timeout");
    if (failure === null || !(await findings.add({ trial: [], text, failure }, this.turn)))
      throw new UnusableInput(NOT_REPEATABLE);
  }

  /** Functions that the command changes come first, since only there does a pass do its work. */
  private async *plan({ expected }: Baseline): AsyncIterable<Trial> {
    const { module, control } = this;
    const { oracle, variations, seed } = this.turn;
    const readsOpaquePointers =
      !module.hasTypedPointers || (await oracle.run(`${control}%irlint.opaque = type { ptr }\n`)).status === 0;
    const [before, after] = expected?.kind === "ir" ? [partsOfModule(module), expected.parts()] : [[], []];
    const changed = new Set([...surplusOf(before, after), ...surplusOf(after, before)].map(({ owner }) => owner));
    yield [];
    const all = module.definedFunctions();
    const [first, rest] = [true, false].map((wanted) => all.filter((fn) => changed.has(String(fn)) === wanted));
    for (const functions of first.length > 0 && rest.length > 0 ? [first, rest] : [all])
      yield* planTrials({ module, functions, readsOpaquePointers }, variations, seed);
  }

  private async tryVariations(baseline: Baseline, limit: number): Promise<void> {
    const { module, control, turn } = this;
    const { oracle, progress, findings, kinds } = turn;
    const { tally, failures } = progress;
    const seen = new Set([digest(control)]);
    // Most hangs are known ones, and to wait out the timeout for each would take most of the time.
    const seconds = Math.min(oracle.timeout, Math.max(SUSPICIOUS_SECONDS, SUSPICIOUS_FACTOR * baseline.seconds));
    let position = 0;
    for await (const trial of this.plan(baseline)) {
      if (position++ < progress.position) continue;
      const count = tally.tried + tally.refused + tally.discarded;
      progress.isFinished = count < limit && !turn.isOutOfTime();
      if (!progress.isFinished) return;
      progress.position++;
      const variations = [...variationsOf(trial)];
      // A mix would fail for the variation that has failed alone, and show nothing of the others.
      const allowed = variations.length > 1 ? 1 : MAX_FAILURES_PER_VARIATION;
      if (variations.some((one) => (failures.get(one) ?? 0) >= allowed)) continue;
      const text = renderTrial(module, trial);
      if (text === null) tally.discarded++;
      if (text === null || seen.has(digest(text))) continue;
      seen.add(digest(text));
      turn.status(`variation ${count + 1}, ${nameOf(trial)}`);
      // Each variation gets a few inputs, and the next one gets others.
      const scrutiny = baseline.comparesMeaning
        ? ({ effort: "glance", firstInput: (count * INPUT_STRIDE) % INPUT_RANGE } as const)
        : undefined;
      const { failure, run } = await oracle.observe(text, { ...watchFor(trial, baseline), seconds, scrutiny });
      const isRefused = failure === null ? run.status !== 0 : isRefusal(failure, this.turn);
      tally[isRefused ? "refused" : "tried"]++;
      if (failure === null || isRefused) continue;
      // Each further hang would cost as much, and could not be told from this one.
      const weight = failure.kind === "hang" ? MAX_FAILURES_PER_VARIATION : 1;
      if (variations.length === 1) failures.set(variations[0], (failures.get(variations[0]) ?? 0) + weight);
      const failing = { trial, text, failure };
      if (failure.kind === "order-dependent" && (await this.reportIfVarying(failing))) return;
      if (kinds.includes(failure.kind) && !(await findings.joinKnown(failing, turn, seconds)))
        await this.investigate(failing, baseline, seconds);
    }
  }

  /** Output that varies by itself would pass for order dependence, now and then. */
  private async reportIfVarying({ trial, text }: Omit<FailingTrial, "failure">): Promise<boolean> {
    const { oracle, findings, kinds } = this.turn;
    for (const suspect of [
      { trial: [], text: this.control },
      { trial, text },
    ]) {
      const { failure } = await oracle.observe(suspect.text, { upTo: "nondeterministic", repeats: REPEATS / 2 });
      if (failure?.kind !== "nondeterministic") continue;
      if (kinds.includes(failure.kind)) await findings.add({ ...suspect, failure }, this.turn);
      return true;
    }
    return false;
  }

  /** Finds the edits that a failing trial needs, and records it if it fails every time. */
  private async investigate(first: FailingTrial, baseline: Baseline, seconds: number): Promise<void> {
    const { oracle, findings, progress, status } = this.turn;
    const known = first.failure;
    const watch = { ...watchFor(first.trial, baseline), scrutiny: scrutinyFor(known) };
    let smallest = first;
    const canRemove = async (removed: Trial): Promise<boolean> => {
      const trial = allBut(first.trial, removed);
      status(`shrinking ${nameOf(trial)} (${known.kind}) to ${trial.length}`);
      const text = renderTrial(this.module, trial);
      if (text === null) return false;
      const { failure } = await oracle.observe(text, { ...watch, seconds });
      const isKept = isSameKind(known, failure) && !isRefusal(failure, this.turn);
      if (isKept) smallest = { trial, text, failure };
      return isKept;
    };
    await removeInHalves(first.trial, canRemove, true);
    status(`confirming ${nameOf(smallest.trial)} (${known.kind})`);
    const patiently = { ...watch, seconds: Math.max(oracle.timeout, HANG_FACTOR * baseline.seconds) };
    const isControlSound = async (): Promise<boolean> => {
      const { failure, run } = await oracle.observe(this.control, { ...patiently, scrutiny: undefined });
      if (failure === null && run.status === 0) return true;
      if (await this.reportIfVarying({ trial: [], text: smallest.text })) return false;
      throw new UnusableInput(NOT_REPEATABLE);
    };
    const failure = await oracle.confirm(known, smallest.text, patiently, isControlSound);
    const isAdded = failure !== null && (await findings.add({ ...smallest, failure }, this.turn, seconds));
    // A run that was only slow has not failed.
    if (isAdded || (failure === null && known.kind === "hang")) return;
    progress.tally.unrepeatable++;
    // If the unchanged input fails now and then too, this throws.
    for (let round = 0; round < CONTROLS_IN_DOUBT; round++) await isControlSound();
  }
}

function watchFor(trial: Trial, { outputKind, expected }: Baseline): Watch {
  return { outputKind, expected: onlyReorders(trial) ? expected : null };
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64");
}
