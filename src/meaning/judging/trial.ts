// Runs both functions on one input, and judges what they do.

import type { IrFunction } from "../../ir/global";
import { clip } from "../../source/wording";
import type { Cell } from "../memory/cells";
import { Pointer } from "../memory/region";
import type { Contract } from "../running/contract";
import type { Input } from "../running/input";
import { pointeeOf } from "../running/outside";
import type { Program } from "../running/program";
import { keepPromises } from "../running/promises";
import { Run } from "../running/run";
import { callDefined } from "../running/scope";
import { Trace } from "../running/trace";
import { type Datum, scalarsOf } from "../values/datum";
import { Stop } from "../values/stop";
import { differenceInPointees, Mismatch, outcomeOf, requireFirm } from "./events";
import { type Difference, differenceInMemory, differs, type Observation, type Outcome } from "./refinement";
import { spell } from "./spelling";

export interface Side {
  readonly program: Program;
  readonly fn: IrFunction;
  readonly contract: Contract;
}

export type Pair = readonly [before: Side, after: Side];

export interface Trial {
  /** The two do the same, as far as anything can tell. */
  readonly isSame: boolean;
  /** An argument or the first result is poison, so that nearly anything would have passed. */
  readonly isLenient: boolean;
  readonly difference: Difference | null;
  /** Why there is no verdict, if there is none. */
  readonly stop: Stop | null;
  readonly steps: number;
  readonly traces: readonly (Trace | null)[];
}

interface Return extends Observation {
  readonly value: Datum;
  readonly pointee: readonly Cell[] | null;
}

/** The second function may be slower, but not without end. */
const SECOND_RUN_FACTOR = 4;
/** What setting up two runs costs. */
const TRIAL_STEPS = 10;

export function tryInput(pair: Pair, input: Input, limit: number, isTraced = false): Trial {
  const start = (side: number, steps: number, first: Run | null): Run =>
    new Run(pair[side].program, input, steps, first, isTraced ? new Trace() : null);
  const first = start(0, limit, null);
  let second: Run | null = null;
  let isLenient = false;
  const end = (verdict: Difference | Stop | null): Trial => ({
    isSame: verdict === null,
    isLenient,
    difference: verdict instanceof Stop ? null : verdict,
    stop: verdict instanceof Stop ? verdict : null,
    steps:
      TRIAL_STEPS +
      limit -
      Math.max(0, first.stepsLeft) +
      (second ? SECOND_RUN_FACTOR * limit - Math.max(0, second.stepsLeft) : 0),
    traces: [first.trace, second?.trace ?? null],
  });
  const { fn, contract } = pair[0];
  const given = untilStop(() =>
    fn.arguments.map(({ name, type, index }) =>
      input.draw(`%${name.text}`, type, contract.parameters[index], "argument"),
    ),
  );
  if (given instanceof Stop) return end(given);
  const before = untilStop(() => call(pair[0], given, first));
  const isCut = before instanceof Stop && before.kind !== "exit";
  if (isCut) {
    // Had the program ended in its last call, nothing later would count.
    first.events.length = first.events.findLastIndex(({ mayExit }) => mayExit) + 1;
    if (first.events.length === 0) return end(before);
    input.exit = `call ${first.events.length} (${first.events.at(-1)?.subject})`;
  }
  isLenient = [...given, before instanceof Stop ? 0n : before.value].some((one) => scalarsOf(one).includes("poison"));
  first.hasExited = before instanceof Stop;
  input.settle();
  const run = start(1, SECOND_RUN_FACTOR * limit, first);
  second = run;
  const verdict = untilStop(() =>
    judge(
      pair,
      first,
      run,
      before,
      untilStop(() => call(pair[1], given, run)),
    ),
  );
  if (verdict !== null) return end(isCut && verdict instanceof Stop ? before : verdict);
  return end(isCut ? before : run.isOpen ? new Stop("doubt", `what it does depends on ${run.cause}`) : null);
}

export function untilStop<Result>(work: () => Result): Result | Stop {
  try {
    return work();
  } catch (stop) {
    if (stop instanceof Stop) return stop;
    throw stop;
  }
}

function call({ fn, contract }: Side, given: readonly Datum[], run: Run): Return {
  const kept = given.map((one, at) => keepPromises(contract.parameters[at].promises, one, fn.arguments[at].type, run));
  const returned = callDefined(fn, contract, kept, run);
  const region = returned instanceof Pointer ? returned.region : null;
  // A pointer into a frame that is gone is of no use, and a pass may put anything in its place.
  const value = run.isFirst && region?.kind === "stack" ? run.unknown("a pointer to a dead slot") : returned;
  const type = fn.valueType.memberAt(0);
  const [instruction, moment] = [run.step?.instruction, run.trace?.moments.at(-1)];
  run.ending = {
    get text() {
      return type.kind === "void" ? "returns" : `returns ${clip(spell(value, type))}`;
    },
    instruction,
    moment,
    operand: 0,
  };
  const isOwnMemory = region?.kind === "heap" || (region?.address === null && region.isConstant);
  const memory = run.memory.snapshot(({ shown }) => shown !== "never");
  return { value, pointee: isOwnMemory ? pointeeOf(value, run) : null, memory, instruction, moment };
}

/** Null if no difference is seen. Throws a `Stop` if there is no verdict. */
function judge(pair: Pair, first: Run, second: Run, before: Return | Stop, after: Return | Stop): Difference | null {
  if (after instanceof Mismatch) return after.difference;
  const missing = first.events.at(second.events.length);
  const expected = (): Outcome => (missing === undefined ? (first.ending as Outcome) : outcomeOf(missing));
  if (after instanceof Stop) {
    if (after.kind === "exit" && missing === undefined && first.hasExited) return null;
    if (after.kind === "budget") throw new Stop("budget", "only its second version runs for too long");
    if (after.kind !== "undefined")
      throw after.kind === "exit" ? new Stop("doubt", "only the second version ends the program") : after;
    // A function of the C library has conditions of its own, which the input may break.
    if (first.events.some(({ isLibrary }) => isLibrary))
      throw new Stop("doubt", "it may misuse a function of the C library");
    const outcome = {
      text: `has undefined behaviour (${after.reason})`,
      instruction: second.step?.instruction,
      moment: second.trace?.moments.at(-1),
    };
    return { check: "undefined-behaviour", before: expected(), after: outcome };
  }
  const [returned, again] = [first.ending as Outcome, second.ending as Outcome];
  if (missing !== undefined || before instanceof Stop) {
    requireFirm(first, second, missing);
    return { check: "call", before: expected(), after: again };
  }
  if (differs(before.value, after.value, pair[0].fn.valueType.memberAt(0), second))
    return { check: "result", before: returned, after: again };
  const bytes = differenceInPointees(before.pointee, after.pointee, second);
  if (bytes === null) return differenceInMemory([first, second], [before, after], "");
  const [one, other] = [returned, again].map((outcome, side) => ({
    ...outcome,
    text: `returns memory whose ${bytes[side]}`,
  }));
  return { check: "memory", before: one, after: other };
}
