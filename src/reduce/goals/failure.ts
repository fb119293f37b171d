import type { Command } from "../../compiler/command";
import { type Failure, isSameFailure } from "../../compiler/failure";
import { litHeader } from "../../compiler/lit-test";
import { type Observation, observe } from "../../compiler/observe";
import type { Runner } from "../../compiler/runner";
import type { Diagnostic } from "../../source/diagnostic";
import { InputError } from "../../source/errors";
import { Source } from "../../source/source";
import { triageSources } from "../../triage/triage";
import type { Draft } from "../draft";
import type { Goal } from "../reducer";

export interface Bench {
  readonly runner: Runner;
  /** How long the command may take on the input as it was given. */
  readonly timeout: number;
  /** More lines for the top of the test. */
  notes(failure: Failure): readonly string[];
}

/** Output that varies mostly does so within a few runs. */
const REPEATS = 5;
/** A candidate counts as a hang once it has taken this many times as long as one that ended. */
const HANG_FACTOR = 8;
const MIN_HANG_SECONDS = 0.5;
const HANG_SECONDS_PER_BYTE = 2e-6;
const MAX_CONFIRMED_HANG_SECONDS = 10;

/** Keeps one failure of a command. */
export class FailureGoal implements Goal {
  readonly header: string;
  /** The failure as `confirms` last saw it. */
  confirmed: Failure | null = null;
  /** The longest that a run took which ended. */
  private slowest = 0;

  constructor(
    readonly bench: Bench,
    readonly command: Command,
    readonly failure: Failure,
    /** Of the last run that failed. */
    public log: string,
    readonly functionName = failure.functionName,
  ) {
    // When LLVM's own verifier stops the command, there is no output to check.
    const isVerifiers = failure.kind === "broken-output" && failure.frames !== undefined;
    this.header = litHeader(command, isVerifiers ? "crash" : failure.kind, bench.notes(failure));
  }

  async holds(draft: Draft): Promise<boolean> {
    return (await this.failureOn(draft)) !== null;
  }

  /** The same failure, as another command shows it on a draft. Null if that command does not. */
  async under(command: Command, draft: Draft, alike: Failure = this.failure): Promise<FailureGoal | null> {
    const other = new FailureGoal(this.bench, command, { ...alike, pass: undefined }, "");
    other.slowest = this.slowest;
    const failure = await other.failureOn(draft);
    return failure && new FailureGoal(this.bench, command, failure, other.log, this.functionName);
  }

  /** Runs a draft as the user will: with the whole timeout for a hang, and with the names of a crash's frames. */
  async confirms(draft: Draft): Promise<boolean> {
    const { kind } = this.failure;
    const seconds = Math.min(
      this.bench.timeout,
      kind === "hang" ? Math.max(MAX_CONFIRMED_HANG_SECONDS, this.patienceWith(draft)) : Infinity,
    );
    const repeats = kind === "nondeterministic" ? 4 * REPEATS : kind === "order-dependent" ? REPEATS : 0;
    this.confirmed = this.sameIn(
      await observe(this.bench.runner, this.command, this.testOf(draft), { kind, seconds, repeats, wantsNames: true }),
    );
    return this.confirmed !== null;
  }

  lines({ bytes }: Draft): number[] {
    const places = this.explain(new Source("module", bytes)).flatMap((one) =>
      one.severity === "error" ? [one, ...one.related] : [],
    );
    return places.filter(({ file }) => file === "module").map(({ line }) => line);
  }

  /** What triage makes of the log. */
  explain(module: Source): readonly Diagnostic[] {
    try {
      return triageSources(new Source("<log>", this.log.replace(/^BISECT: .*\n/gm, "")), module, {}).diagnostics;
    } catch (error) {
      // A hang leaves no failure in its log.
      if (error instanceof InputError) return [];
      throw error;
    }
  }

  /** A hang costs its whole timeout on every candidate that is taken, so that is kept short. */
  patienceWith({ bytes }: Draft): number {
    const { timeout } = this.bench;
    if (this.failure.kind !== "hang") return timeout;
    return Math.min(
      timeout,
      Math.max(MIN_HANG_SECONDS + HANG_SECONDS_PER_BYTE * bytes.length, HANG_FACTOR * this.slowest),
    );
  }

  private async failureOn(draft: Draft): Promise<Failure | null> {
    const { kind } = this.failure;
    const watch = { kind, seconds: this.patienceWith(draft), repeats: kind === "nondeterministic" ? REPEATS : 0 };
    const seen = await observe(this.bench.runner, this.command, this.testOf(draft), watch);
    // An earlier draft was larger, so its time counts for less and less.
    if (seen.run.passedLimit === null) this.slowest = Math.max(seen.run.seconds, this.slowest / 2);
    return this.sameIn(seen);
  }

  /** The command gets the very bytes that are written, since a use after free may depend on their number. */
  private testOf(draft: Draft): Buffer {
    return draft.asTest(this.header);
  }

  private sameIn({ verdict, run }: Observation): Failure | null {
    if (typeof verdict === "string" || !isSameFailure(this.failure, verdict)) return null;
    // A test that fails only under irlint's eye is worth less than one that stops the compiler.
    if (this.failure.frames !== undefined && run.status === 0) return null;
    this.log = run.log;
    return verdict;
  }
}
