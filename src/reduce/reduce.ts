import type { Command } from "../compiler/command";
import { requireDependence } from "../compiler/dependence";
import { complaintOf, observe } from "../compiler/observe";
import { outputKindOf } from "../compiler/output";
import type { Runner } from "../compiler/runner";
import type { ReadOptions } from "../ir/dialect";
import { lintSource } from "../lint/lint-module";
import { whyNoModule } from "../lint/no-module";
import type { Diagnostic } from "../source/diagnostic";
import { InputError } from "../source/errors";
import { Source } from "../source/source";
import { Draft } from "./draft";
import { FailureGoal } from "./goals/failure";
import { FindingGoal } from "./goals/finding";
import { ScriptGoal } from "./goals/script";
import { reduceFailure } from "./reduce-failure";
import { type Goal, type Listener, LostFailure, Reducer } from "./reducer";

export interface ReduceSettings extends ReadOptions {
  /** What the result is called. */
  readonly output: string;
  /** For one run, in seconds. */
  readonly timeout: number;
}

/** What `--format json` prints. What does not apply, or is not known, is null. */
export interface Reduction {
  /** The kind of a command's failure, the rule of irlint's own finding, or "test". */
  readonly kind: string;
  readonly detail: string | null;
  readonly pass: string | null;
  readonly function: string | null;
  readonly value: string | null;
  /** Of the command or the script. */
  readonly runs: number;
  /** Under which the result fails. */
  readonly command: Command;
  /** irlint's explanation, placed in the result. */
  readonly diagnostics: readonly Diagnostic[];
}

/** An unchanged input gets this many more runs in which to show that its output varies. */
const REPEATS = 5;
const FREED_HELP =
  "LLVM met freed memory after the pass, so the pass has probably erased a value that is still used; a build with assertions names it";

export async function reduceForCommand(
  source: Source,
  command: Command,
  runner: Runner,
  settings: ReduceSettings,
  listener: Listener,
): Promise<Reduction> {
  const draft = draftOf(source, settings);
  const { timeout } = settings;
  listener.status("running the command");
  const { verdict, run } = await observe(runner, command, draft.bytes, {
    kind: null,
    seconds: timeout,
    repeats: REPEATS,
  });
  if (verdict === "passed") {
    const isBlind = outputKindOf(run.output) === "unusable";
    const advice = isBlind ? "; it writes no text to check, as opt does only with -S" : "";
    throw new InputError(`the command does not fail on ${source.file}${advice}`);
  }
  if (verdict === "refused") {
    const advice = "to keep an ordinary error, give --test a script that looks for it";
    throw new InputError(`the command refuses ${source.file}, and does not crash: ${complaintOf(run)}; ${advice}`);
  }
  const given = new FailureGoal({ runner, timeout, notes: () => [] }, command, verdict, run.log);
  const failsOn = (text: string): Promise<boolean> => given.holds(new Draft(text, draft.settings));
  const advice = run.passedLimit === "time" ? "it may only be slow to start; raise --timeout" : undefined;
  await requireDependence("failure", "the command fails in the same way", failsOn, advice);
  const reduced = await reduceFailure(draft, given, listener);
  const { goal, failure, pass = null } = reduced;
  const explained = goal.explain(resultOf(reduced.draft, goal, settings));
  // Triage's advice is on how to get the IR, which is now at hand.
  const help = failure.isUseAfterFree ? FREED_HELP : undefined;
  const diagnostics = explained.map((one) => (one.help?.includes("-print-before") ? { ...one, help } : one));
  const [first] = diagnostics;
  const functionName = first?.function ?? failure.functionName ?? soleFunctionOf(reduced.draft);
  const { kind, detail } = failure;
  return {
    kind,
    detail,
    pass,
    function: functionName,
    value: first?.value ?? null,
    runs: runner.runs,
    command: goal.command,
    diagnostics,
  };
}

export async function reduceForScript(
  source: Source,
  script: string,
  runner: Runner,
  settings: ReduceSettings,
  listener: Listener,
): Promise<Reduction> {
  const [draft, goal] = [draftOf(source, settings), new ScriptGoal(runner, script, settings.timeout)];
  const { status, passedLimit } = await goal.run(draft);
  if (passedLimit === "time")
    throw new InputError(
      `${script} does not end in time on ${source.file}; it may be slow and not hung, so raise --timeout`,
    );
  if (status !== 0) throw new InputError(`${script} does not exit with 0 on ${source.file}`);
  await requireDependence("failure", `${script} exits with 0`, (text) => goal.holds(new Draft(text, draft.settings)));
  const reduced = await reduceFully(draft, goal, listener);
  const { runs } = runner;
  return {
    kind: "test",
    detail: null,
    pass: null,
    function: soleFunctionOf(reduced),
    value: null,
    runs,
    command: goal.command,
    diagnostics: [],
  };
}

export async function reduceForFinding(
  source: Source,
  settings: ReduceSettings,
  listener: Listener,
): Promise<Reduction> {
  const { incomplete, llvm } = settings;
  requireModule(source);
  const all = lintSource(source, { incomplete, llvm }).diagnostics;
  const finding = all.find(({ severity }) => severity === "error") ?? all[0];
  if (finding === undefined)
    throw new InputError(
      `irlint finds nothing in ${source.file}; to keep a compiler's failure, give its command after --`,
    );
  const draft = new Draft(source.bytes, { incomplete, llvm });
  const goal = new FindingGoal(finding, draft, { incomplete, llvm });
  if (goal.findIn(resultOf(draft, goal, settings)) === undefined)
    throw new InputError(`the first finding in ${source.file} does not come from its IR alone: ${finding.message}`);
  const kept = goal.findIn(resultOf(await reduceFully(draft, goal, listener), goal, settings));
  if (kept === undefined) throw new LostFailure();
  const { rule, probe = rule, message, value = null } = kept;
  return {
    kind: probe,
    detail: message,
    pass: null,
    function: kept.function ?? null,
    value,
    runs: 0,
    command: goal.command,
    diagnostics: [kept],
  };
}

/** A compiler reads the module, so its words are not in question. */
function draftOf(source: Source, { incomplete, llvm }: ReadOptions): Draft {
  requireModule(source);
  return new Draft(source.bytes, { incomplete, llvm, allowsUnknown: true });
}

/** Any text can be cut line by line, but the result would be nonsense. */
function requireModule(source: Source): void {
  const reason = whyNoModule(source);
  if (reason !== null) throw new InputError(`${source.file}: ${reason}`);
}

async function reduceFully(draft: Draft, goal: Goal, listener: Listener): Promise<Draft> {
  const reducer = new Reducer(draft, goal, listener);
  await reducer.dropFunctions();
  await reducer.shrink();
  await reducer.confirm();
  return reducer.draft;
}

function resultOf(draft: Draft, { header }: Goal, { output }: ReduceSettings): Source {
  return new Source(output, draft.asTest(header));
}

function soleFunctionOf({ module }: Draft): string | null {
  const [first, second] = module.definedFunctions();
  return first !== undefined && second === undefined ? String(first) : null;
}
