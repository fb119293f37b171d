import { type Module, requireModule } from "../ir/module";
import { RULES } from "../rules";
import type { Check } from "../rules/check";
import { type Diagnostic, type Omission, toDiagnostic } from "../source/diagnostic";
import { wrongArgument } from "../source/errors";
import { startLibraryCall } from "../source/memory";
import { compareAcross } from "./keep-meaning";
import { runSimulation, type TraceStep, traceOf } from "./run";
import { runSteps, scriptOf } from "./script/run";

export interface SimulateOptions {
  /** Keep the edits. Otherwise the module is restored, with its use order and handles. */
  readonly commit?: boolean;
  /** Your own rules, judged at the end beside the built-in ones. */
  readonly rules?: readonly Check[];
  /** Also run the edited functions before and after, and report one that no longer does what it did. */
  readonly keepMeaning?: boolean;
}

export interface SimulateResult<Result> {
  /** In order of step. Faults that the module had before are left out. */
  readonly diagnostics: readonly Diagnostic[];
  /** What each step did. */
  readonly trace: readonly TraceStep[];
  /** What the edits' function returned. */
  readonly result: Result;
  /** With `keepMeaning`, how many functions some input gave a verdict on. */
  readonly compared?: number;
  /** With `keepMeaning`, the edited functions that got no verdict, and why. */
  readonly omissions?: readonly Omission[];
}

/** Runs edits with every invariant watched. A violation is recorded, not thrown, and the edits go on. */
export function simulate<Result>(
  module: Module,
  edits: () => Result,
  options?: SimulateOptions,
): SimulateResult<Result>;
/** Simulates a script, given as text or as a list of steps. Throws a `ScriptError` if it cannot be read. */
export function simulate(
  module: Module,
  script: string | readonly string[],
  options?: SimulateOptions,
): SimulateResult<void>;
export function simulate(
  module: Module,
  edits: (() => unknown) | string | readonly string[],
  { commit, rules = [], keepMeaning }: SimulateOptions = {},
): SimulateResult<unknown> {
  requireModule(module, "simulate");
  if (typeof edits !== "function" && ![edits].flat().every((step) => typeof step === "string")) {
    throw wrongArgument("simulate", "a function, a script or a list of steps", edits);
  }
  startLibraryCall();
  const action = typeof edits === "function" ? edits : () => runSteps(module, scriptOf(edits, "<script>"));
  const { faults, steps, result, coverage } = runSimulation(module, () => synchronous(action()), {
    rules: [...RULES, ...rules],
    commit,
    tracksCallers: typeof edits === "function",
    compare: keepMeaning ? compareAcross : undefined,
  });
  let trace: readonly TraceStep[] | undefined;
  return {
    diagnostics: faults.map(toDiagnostic),
    result,
    ...coverage,
    get trace() {
      trace ??= traceOf(steps);
      return trace;
    },
  };
}

/** Edits after an `await` would happen outside the simulation, unwatched and never rolled back. */
function synchronous<Result>(result: Result): Result {
  if (result instanceof Promise) throw new TypeError("simulate needs a synchronous function");
  return result;
}
