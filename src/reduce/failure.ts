import type { Failure } from "../compiler/failure";
import { showsInOneRun } from "../compiler/failure-kinds";
import type { Oracle } from "../compiler/oracle";
import { pipelineOf } from "../invocation/pipeline";
import { type Command, optionName } from "../invocation/programs";
import type { Value } from "../ir/value";
import { blamedValues } from "../triage/triage";
import { findCulprit } from "./culprit";
import type { Draft } from "./draft";
import { firstToBreak, isolatePass } from "./guilty-pass";
import { allBut, removeInHalves } from "./halving";
import { type Goal, type Listener, Reducer } from "./reducer";

/** Keeps one failure of a command. */
export class FailureGoal implements Goal {
  readonly keepsTarget: boolean;
  functionName: string | undefined;
  /** The failure as the last run that had it showed it. */
  lastSeen: Failure;
  /** What that run wrote. */
  output: Buffer = Buffer.alloc(0);

  constructor(
    readonly oracle: Oracle,
    readonly failure: Failure,
    /** The log of the last run that failed. */
    public log: string,
    /** Gives more lines for the top of the test. */
    private readonly notesOn: (failure: Failure) => readonly string[] = ({ kind, detail }) =>
      kind === "wrong-code" ? [`${kind}: ${detail}`] : [],
  ) {
    this.keepsTarget = !oracle.command.some((word) => optionName(word) === "mtriple");
    this.functionName = failure.functionName;
    this.lastSeen = failure;
  }

  /** Wrong code shows on another input in each draft, and the test names its own. */
  get header(): string {
    const shown = this.failure.kind === "wrong-code" ? this.lastSeen : this.failure;
    return this.oracle.testHeader(shown, this.notesOn(shown));
  }

  async holds(draft: Draft, isResult = false): Promise<boolean> {
    // The command gets the very bytes that are written, since a use after free may depend on their number.
    // But the header has the words to match, and the command might print them.
    const test = this.failure.kind === "match" ? draft.bytes : draft.asTest(this.header);
    const known = { ...this.failure, inputNumber: this.lastSeen.inputNumber };
    const { failure, run } = await this.oracle.reproduce(known, test, isResult ? "result" : "candidate");
    if (failure !== null) [this.lastSeen, this.log, this.output] = [failure, run.log, run.output];
    return failure !== null;
  }

  values(draft: Draft): Value[] {
    // Only a compiler that died names values, and asking parses the whole draft.
    return this.failure.frames === undefined ? [] : blamedValues(this.log, draft.module);
  }

  /** The goal for another command, if that fails like this on a draft, in whichever pass. */
  async under(command: Command, draft: Draft, alike: Failure = this.failure): Promise<FailureGoal | null> {
    const tried = new FailureGoal(this.oracle.under(command), { ...alike, pass: undefined }, "", this.notesOn);
    if (!(await tried.holds(draft))) return null;
    const goal = new FailureGoal(tried.oracle, tried.lastSeen, tried.log, this.notesOn);
    goal.functionName = this.functionName ?? goal.functionName;
    goal.output = tried.output;
    return goal;
  }
}

export interface ReducedFailure {
  readonly draft: Draft;
  /** Its command may have a shorter pipeline, and its `lastSeen` has the names of the frames. */
  readonly goal: FailureGoal;
  /** The guilty pass, as a pipeline spells it, or else as the log does. */
  readonly pass: string | undefined;
}

/** Below this, trying the functions in halves is as quick as asking the command which one fails. */
const SMALL_BYTES = 1 << 13;

/**
 * Reduces a draft on which the goal's command is known to fail. Throws a `LostFailure` if it never does again.
 * `options` are the last of the command, and go if the failure does not need them.
 */
export async function reduceFailure(
  draft: Draft,
  goal: FailureGoal,
  listener: Listener,
  options: readonly Command[] = [],
): Promise<ReducedFailure> {
  const { oracle, failure } = goal;
  // With fewer passes or options, a line might match for another reason.
  const isMatch = failure.kind === "match";
  const hasPipeline = pipelineOf(oracle.command) !== null && !isMatch;
  const reducer = new Reducer(draft, goal, listener);
  listener.status("finding the function");
  if (hasPipeline && showsInOneRun(failure) && draft.bytes.length > SMALL_BYTES)
    goal.functionName ??= (await findCulprit(failure, oracle, draft.bytes))?.functionName;
  await reducer.dropFunctions();
  listener.status("finding the pass");
  const isolated = hasPipeline ? await isolatePass(reducer) : undefined;
  await reducer.shrink();
  if (!isMatch) await dropOptions(reducer, options);
  await reducer.confirm();
  const mayBeVictim = !hasPipeline && failure.frames !== undefined;
  const breaker = mayBeVictim ? await firstToBreak(reducer.goal.oracle, reducer.draft) : undefined;
  return { draft: reducer.draft, goal: reducer.goal, pass: isolated ?? breaker ?? failure.pass };
}

async function dropOptions(reducer: Reducer<FailureGoal>, options: readonly Command[]): Promise<void> {
  const { draft, goal } = reducer;
  const { command } = goal.oracle;
  const start = command.slice(0, command.length - options.flat().length);
  await removeInHalves(options, async (some) => {
    const shorter = await goal.under([...start, ...allBut(options, some).flat()], draft);
    if (shorter !== null) await reducer.take(draft, shorter);
    return shorter !== null;
  });
}
