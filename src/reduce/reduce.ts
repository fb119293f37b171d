// The three things that `irlint reduce` can keep: a command's failure, a script's verdict, and irlint's own finding.

import { FILE_ARGUMENT } from "../compiler/command";
import { identityOf } from "../compiler/failure";
import { REPEATS } from "../compiler/failure-kinds";
import { litHeader, runLine } from "../compiler/lit-test";
import { complaintOf, EMPTY_MODULE, IGNORES_INPUT, type Oracle } from "../compiler/oracle";
import type { Command } from "../invocation/programs";
import { type ReadOptions, readArguments } from "../ir/dialect";
import type { Value } from "../ir/value";
import { lintSource } from "../lint/lint-module";
import { whyNoModule } from "../lint/no-module";
import type { Diagnostic } from "../source/diagnostic";
import { InputError } from "../source/errors";
import { Source } from "../source/source";
import { explainOutput } from "../triage/triage";
import { Draft } from "./draft";
import { FailureGoal, reduceFailure } from "./failure";
import { type Goal, type Listener, LostFailure, Reducer } from "./reducer";

export interface ReduceTask extends ReadOptions {
  readonly source: Source;
  /** What the result is called. */
  readonly output: string;
  readonly listener: Listener;
}

/** What was kept. What does not apply, or is not known, is null. */
export interface Reduction {
  /** The kind of a command's failure, the rule of irlint's own finding, or "test". */
  readonly kind: string;
  readonly detail: string | null;
  readonly pass: string | null;
  readonly function: string | null;
  readonly value: string | null;
  /** The command under which the result fails. */
  readonly command: Command;
  /** irlint's explanation, placed in the result. */
  readonly diagnostics: readonly Diagnostic[];
}

const FREED_HELP =
  "LLVM met freed memory after the pass, so the pass has probably erased a value that is still used; a build with assertions names it";
const UNEXPLAINED = { detail: null, pass: null, value: null, diagnostics: [] };

export async function reduceForCommand(task: ReduceTask, oracle: Oracle): Promise<Reduction> {
  const { source, output, listener } = task;
  const input = draftOf(task, true);
  listener.status("running the command");
  const seen = await oracle.observe(input.bytes, { repeats: REPEATS });
  if (seen.failure === null && seen.run.status === 0) {
    const advice = seen.output().kind === "unusable" ? "; it writes no text to check, as opt does only with -S" : "";
    throw new InputError(`the command does not fail on ${source.file}${advice}`);
  }
  if (seen.failure === null) {
    const advice = "to keep an ordinary error, give --test a script that looks for it";
    throw new InputError(`the command refuses ${source.file}, and does not crash: ${complaintOf(seen.run)}; ${advice}`);
  }
  await oracle.requireDependence(seen);
  const given = new FailureGoal(oracle, seen.failure, seen.run.log);
  const { draft, goal, pass = null } = await reduceFailure(input, given, listener);
  const { kind, detail, functionName, isUseAfterFree } = goal.lastSeen;
  const test = new Source(output, draft.asTest(goal.header));
  const diagnostics = explainOutput(goal.log, test, isUseAfterFree ? FREED_HELP : undefined);
  const { function: blamed = functionName ?? soleFunctionOf(draft), value = null } = diagnostics[0] ?? {};
  return { kind, detail, pass, function: blamed, value, command: goal.oracle.command, diagnostics };
}

/** The oracle's command is the user's script, whose exit code 0 is to be kept. */
export async function reduceForScript(task: ReduceTask, oracle: Oracle): Promise<Reduction> {
  const { command } = oracle;
  const [script, file, input] = [command[0], task.source.file, draftOf(task, true)];
  const { status, passedLimit } = await oracle.run(input.bytes);
  if (passedLimit === "time")
    throw new InputError(`${script} does not end in time on ${file}; it may be slow and not hung, so raise --timeout`);
  if (status !== 0) throw new InputError(`${script} does not exit with 0 on ${file}`);
  if ((await oracle.run(EMPTY_MODULE)).status === 0)
    throw new InputError(`${script} exits with 0 on an empty module, so ${IGNORES_INPUT}`);
  const goal: Goal = {
    header: litHeader([runLine(command)]),
    // The script sees no comment of irlint's, since it may look for words in the text.
    holds: async ({ bytes }) => (await oracle.run(bytes)).status === 0,
    values: () => [],
  };
  const draft = await reduceFully(input, goal, task.listener);
  return { kind: "test", ...UNEXPLAINED, function: soleFunctionOf(draft), command };
}

export async function reduceForFinding(task: ReduceTask): Promise<Reduction> {
  const { source, output, incomplete, llvm } = task;
  const input = draftOf(task, false);
  const all = lintSource(source, { incomplete, llvm }).diagnostics;
  const finding = all.find(({ severity }) => severity === "error") ?? all[0];
  if (finding === undefined)
    throw new InputError(
      `irlint finds nothing in ${source.file}; to keep a compiler's failure, give its command after --`,
    );
  const strictness = finding.severity === "warning" ? ["--max-warnings", "0"] : [];
  const command = ["irlint", ...readArguments({ incomplete, llvm }), ...strictness, FILE_ARGUMENT];
  const options = { incomplete, llvm, probes: finding.probe !== undefined, ignoreComments: true };
  const findIn = (text: Buffer): Diagnostic | undefined =>
    lintSource(new Source(output, text), options).diagnostics.find((one) => keyOf(one) === keyOf(finding));
  // The last draft that held is the one that the reducer has.
  let lastSeen = finding;
  const goal: Goal = {
    header: litHeader([runLine(command)]),
    functionName: finding.function,
    async holds({ bytes }) {
      const same = findIn(bytes);
      lastSeen = same ?? lastSeen;
      return same !== undefined;
    },
    lines: () => linesOf(lastSeen),
    values: (draft) => valuesOn(linesOf(lastSeen), draft),
  };
  if (findIn(input.asTest(goal.header)) === undefined)
    throw new InputError(`the first finding in ${source.file} does not come from its IR alone: ${finding.message}`);
  const kept = findIn((await reduceFully(input, goal, task.listener)).asTest(goal.header));
  if (kept === undefined) throw new LostFailure();
  const { rule, probe: kind = rule, message: detail, function: blamed = null, value = null } = kept;
  return { kind, detail, pass: null, function: blamed, value, command, diagnostics: [kept] };
}

/** Numbers and positions shift as a module shrinks, so only names tell two findings of one check apart. */
function keyOf(finding: Diagnostic): string {
  const { probe, severity, excerpt, value = "", function: owner = "" } = finding;
  const names = `${owner} ${value}`.replace(/[%@]\d+\b|%[^%]*#\d+$/g, "");
  return [probe, severity, identityOf(finding, excerpt), names].join();
}

/** A module that another program reads may have words that irlint does not know. */
function draftOf({ source, incomplete, llvm }: ReduceTask, allowsUnknown: boolean): Draft {
  // Any text can be cut line by line, but the result would be nonsense.
  const reason = whyNoModule(source);
  if (reason !== null) throw new InputError(`${source.file}: ${reason}`);
  return new Draft(source.bytes, { incomplete, llvm, allowsUnknown });
}

async function reduceFully(draft: Draft, goal: Goal, listener: Listener): Promise<Draft> {
  const reducer = new Reducer(draft, goal, listener);
  await reducer.dropFunctions();
  await reducer.shrink();
  await reducer.confirm();
  return reducer.draft;
}

function soleFunctionOf({ module }: Draft): string | null {
  const [first, second] = module.definedFunctions();
  return first !== undefined && second === undefined ? String(first) : null;
}

function linesOf(finding: Diagnostic): number[] {
  return [finding, ...finding.related].map(({ line }) => line);
}

function valuesOn(lines: readonly number[], { module, source }: Draft): Value[] {
  const values = module.functions().flatMap((fn) => fn.values());
  return values.filter(({ span }) => lines.includes(source.locate(span.start).line));
}
