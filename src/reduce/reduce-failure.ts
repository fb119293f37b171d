import type { Failure } from "../compiler/failure";
import { pipelineOf } from "../compiler/pipeline";
import type { Draft } from "./draft";
import { FailureGoal } from "./goals/failure";
import { findCulprit, isolatePass } from "./guilty-pass";
import { type Listener, Reducer } from "./reducer";

export interface ReducedFailure {
  readonly draft: Draft;
  readonly goal: FailureGoal;
  /** As the last run showed it, with the names of its frames. */
  readonly failure: Failure;
  /** As a pipeline spells it, or else as the log does. */
  readonly pass: string | undefined;
}

/** Reduces a draft on which the goal's command is known to fail. Throws a `LostFailure` if it never does again. */
export async function reduceFailure(draft: Draft, given: FailureGoal, listener: Listener): Promise<ReducedFailure> {
  const { bench, command, failure, log } = given;
  const hasPipeline = pipelineOf(command) !== null;
  const reducer = new Reducer(draft, given, listener);
  listener.status("finding the function");
  const showsInLog = failure.kind !== "order-dependent" && failure.kind !== "nondeterministic";
  if (hasPipeline && showsInLog && failure.functionName === undefined && draft.bytes.length > SMALL_BYTES) {
    // For a hang, this run must not be cut short before it gets there.
    const culprit = await findCulprit(bench.runner, command, draft.bytes, bench.timeout);
    reducer.goal = new FailureGoal(bench, command, failure, log, culprit?.functionName);
  }
  await reducer.dropFunctions();
  listener.status("finding the pass");
  const pass = hasPipeline ? await isolatePass(reducer, reducer.goal as FailureGoal) : failure.pass;
  await reducer.shrink();
  await reducer.confirm();
  const goal = reducer.goal as FailureGoal;
  return { draft: reducer.draft, goal, failure: goal.confirmed ?? failure, pass };
}

/** Below this, trying the functions in halves is as quick as asking. */
const SMALL_BYTES = 1 << 13;
