import type { Command } from "../invocation/programs";
import { InputError } from "../source/errors";
import { clip } from "../source/wording";
import { type Failure, type FailureKind, isSameFailure, isSameKind } from "./failure";
import { FAILURE_KINDS, RESULT_HANG_SECONDS, type RunFacts } from "./failure-kinds";
import { litHeader } from "./lit-test";
import { type Output, type OutputKind, readOutput } from "./output";
import type { InputText, Logging, Run, Runner } from "./runner";
import { keepsMeaning, scrutinyFor } from "./wrong-code";

/** Why an input tells nothing about the command. Other inputs are still worth trying. */
export class UnusableInput extends InputError {
  override name = "UnusableInput";
}

/** What to look for in a run, and how hard. */
export interface Watch extends Logging {
  /** The last of `FAILURE_KINDS` to look for. By default, all are looked for. */
  readonly upTo?: FailureKind;
  /** By default, the oracle's timeout. */
  readonly seconds?: number;
  readonly repeats?: number;
  /** What the command is known to write. By default, that is told from the output itself. */
  readonly outputKind?: OutputKind;
  readonly expected?: RunFacts["expected"];
  /** Wrong code is looked for only with this. */
  readonly scrutiny?: RunFacts["scrutiny"];
}

export interface Observation extends Pick<RunFacts, "run" | "output"> {
  /** With no failure, a status other than 0 is a refusal: the command cannot read the text, or does not support it. */
  readonly failure: Failure | null;
}

export const EMPTY_MODULE = "; an empty module\n";
export const IGNORES_INPUT =
  "it is probably not reading the IR that irlint gives it, on standard input or in a file for {}";

const KINDS_IN_ORDER = Object.keys(FAILURE_KINDS) as FailureKind[];
const CONFIRMATIONS = 4;
/** A candidate counts as a hang once it has taken this many times as long as one that ended. */
const HANG_FACTOR = 8;
const MIN_HANG_SECONDS = 0.5;
const HANG_SECONDS_PER_BYTE = 2e-6;
/** Longer output than this is a result, and not a word such as "passed". */
const MAX_REMARK_LENGTH = 100;

/** Runs one command, and tells whether it fails on a text, whether that is a known failure, and whether it repeats. */
export class Oracle {
  constructor(
    private readonly runner: Runner,
    readonly command: Command,
    /** How long a run may take, in seconds. */
    readonly timeout: number,
    /** With this, the only failure is a line of the output or the log that matches. */
    readonly pattern?: RegExp,
    /** The longest that a recent run took which ended. */
    private slowest = 0,
  ) {}

  /** The oracle of another command on the same runner. */
  under(command: Command): Oracle {
    return new Oracle(this.runner, command, this.timeout, this.pattern, this.slowest);
  }

  /** The oracle of a command that only helps, so that the user's pattern does not apply. */
  aside(command: Command): Oracle {
    return new Oracle(this.runner, command, this.timeout);
  }

  async run(text: InputText, { seconds = this.timeout, wantsNames, logEnd }: Watch = {}): Promise<Run> {
    const logging = { wantsNames: wantsNames || this.pattern !== undefined, logEnd };
    const run = await this.runner.run(this.command, text, seconds, logging);
    // Texts shrink during a reduction, so an earlier time counts for less and less.
    if (run.passedLimit === null) this.slowest = Math.max(run.seconds, this.slowest / 2);
    return run;
  }

  /** Runs the command on a text, as often as it takes to see a failure of the kinds that are looked for. */
  async observe(input: string | Buffer, watch: Watch = {}): Promise<Observation> {
    const { upTo, seconds, repeats = 0, outputKind, expected } = watch;
    const text = typeof input === "string" ? Buffer.from(input) : input;
    const run = await this.run(text, watch);
    let read: Output | undefined;
    const output = (): Output => (read ??= readOutput(run.output, outputKind));
    const outputFor = async (other: Buffer): Promise<Output | null> => {
      const again = await this.run(other, { seconds });
      return again.status === 0 ? readOutput(again.output, output().kind) : null;
    };
    const { pattern } = this;
    const scrutiny = keepsMeaning(this.command) ? watch.scrutiny : undefined;
    for (const kind of KINDS_IN_ORDER) {
      const { showsIn, find } = FAILURE_KINDS[kind];
      const canShow = showsIn === "end" || (run.status === 0 && output().kind !== "unusable");
      const failure = canShow
        ? await find({ text, run, pattern, repeats, expected, scrutiny, output, outputFor })
        : null;
      if (failure !== null || kind === upTo || pattern !== undefined) return { failure, run, output };
    }
    return { failure: null, run, output };
  }

  /**
   * Looks for a known failure on another text. The observation has no failure unless it is that one.
   * The result of a reduction is run as the user will run it; a candidate is run as cheaply as it can be.
   */
  async reproduce(known: Failure, text: Buffer, stage: "candidate" | "result"): Promise<Observation> {
    const seen = await this.observe(text, {
      upTo: known.kind,
      seconds: this.patienceFor(known, text, stage === "result" ? RESULT_HANG_SECONDS : 0),
      repeats: FAILURE_KINDS[known.kind].repeats?.[stage],
      wantsNames: stage === "result",
      scrutiny: scrutinyFor(stage === "result" ? { ...known, inputNumber: 0 } : known),
    });
    // A test that fails only under irlint's eye is worth less than one that stops the compiler.
    const isWeaker = known.frames !== undefined && seen.failure?.frames === undefined;
    return seen.failure !== null && isSameFailure(known, seen.failure) && !isWeaker ? seen : { ...seen, failure: null };
  }

  /**
   * The failure as it was last seen, if a text fails like this every time. `isControlSound` is asked between the runs,
   * so that a command which fails at random is caught. Without it, the text itself is run twice as often.
   */
  async confirm(
    known: Failure,
    text: string,
    watch: Watch,
    isControlSound?: () => Promise<boolean>,
  ): Promise<Failure | null> {
    const rounds = FAILURE_KINDS[known.kind].isConfirmedOnce ? 1 : CONFIRMATIONS * (isControlSound ? 1 : 2);
    let failure: Failure | null = null;
    for (let round = 0; round < rounds; round++) {
      ({ failure } = await this.observe(text, watch));
      // With a control after every run, a command that fails every other time would pass.
      if (!isSameKind(known, failure) || (round !== 1 && (await isControlSound?.()) === false)) return null;
    }
    return failure;
  }

  /**
   * Throws `UnusableInput` if the command does the same on a text that should change the outcome.
   * A wrapper with a path of its own in it never sees irlint's texts, so all would seem to pass, or all to fail.
   */
  async requireDependence({ failure, run, output }: Observation): Promise<void> {
    if (failure === null) {
      if (await this.passesAnything(output()))
        throw new UnusableInput(`the command does the same on text that is no IR, so ${IGNORES_INPUT}`);
      return;
    }
    const { kind, detail } = failure;
    const empty = await this.observe(EMPTY_MODULE, { upTo: kind, repeats: FAILURE_KINDS[kind].repeats?.candidate });
    if (empty.failure === null || !isSameFailure(failure, empty.failure)) return;
    if (kind === "match")
      throw new UnusableInput(`the command prints a line that matches (${detail}) for an empty module too`);
    const reason = run.passedLimit === "time" ? "it may only be slow to start; raise --timeout" : IGNORES_INPUT;
    throw new UnusableInput(`the command fails in the same way (${detail}) on an empty module, so ${reason}`);
  }

  /** How long to wait for a known failure. Each text that hangs costs the whole wait, so that is kept short. */
  patienceFor({ kind }: Failure, text: Buffer, leastSeconds = 0): number {
    if (kind !== "hang") return this.timeout;
    const bySize = MIN_HANG_SECONDS + HANG_SECONDS_PER_BYTE * text.length;
    return Math.min(this.timeout, Math.max(leastSeconds, bySize, HANG_FACTOR * this.slowest));
  }

  /** The comments that make a text a test for this failure. */
  testHeader({ kind, frames }: Failure, notes: readonly string[]): string {
    // A command that stops, as it does for LLVM's own verifier, leaves no output to check.
    return litHeader(FAILURE_KINDS[frames === undefined ? kind : "crash"].runLines(this.command, this.pattern), notes);
  }

  private async passesAnything(usual: Output): Promise<boolean> {
    const { status, output, log, hasReadInput } = await this.run("this is not IR\n");
    if (status !== 0 || readOutput(output, usual.kind).canonical() !== usual.canonical()) return false;
    // A test harness may read its input and still print the same short remark for any that passes.
    const isResult = usual.kind === "ir" || usual.canonical().length > MAX_REMARK_LENGTH;
    return isResult || (!hasReadInput && !/error/i.test(log));
  }
}

/** Why a command exited with an ordinary error. */
export function complaintOf({ log, status, signal }: Run): string {
  const lines = log.split("\n").filter((line) => line.trim() !== "");
  return clip(lines.find((line) => /error/i.test(line)) ?? lines[0] ?? signal ?? `exit status ${status}`);
}
