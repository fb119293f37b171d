// The three things that `irlint reduce` can keep: a command's failure, a script's verdict, and irlint's own finding.

import { FILE_ARGUMENT } from "../compiler/command";
import { identityOf, isSamePass, stackNoteOn } from "../compiler/failure";
import { litHeader, runLine } from "../compiler/lit-test";
import { EMPTY_MODULE, IGNORES_INPUT, type Oracle } from "../compiler/oracle";
import { changeBetween } from "../compiler/wrong-code";
import type { Command } from "../invocation/programs";
import { type ParseSettings, type ReadOptions, readArguments } from "../ir/dialect";
import type { Value } from "../ir/value";
import { lintSource } from "../lint/lint-module";
import { readModule } from "../lint/load";
import { toSource } from "../source/decode";
import { type Diagnostic, type Place, toDiagnostic } from "../source/diagnostic";
import { InputError } from "../source/errors";
import { Source } from "../source/source";
import { explainOutput } from "../triage/triage";
import type { Draft } from "./draft";
import { FailureGoal, reduceFailure } from "./failure";
import { type Goal, type Listener, LostFailure, Reducer } from "./reducer";
import { startFromIr } from "./starts/from-ir";
import { startFromSource } from "./starts/from-source";
import { modulesIn } from "./starts/modules";
import type { Start } from "./starts/start";

export interface ReduceTask extends ReadOptions {
  readonly source: Source;
  /** Where the source was read from, which is `-` for standard input. */
  readonly path: string;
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
  /** Sentences about a command's failure that have no place in the result. */
  readonly notes: readonly string[];
  /** irlint's explanation, placed in the result. */
  readonly diagnostics: readonly Diagnostic[];
}

const FREED_NOTE =
  "LLVM met freed memory after the pass, so the pass has probably erased a value that is still used; a build with assertions names it";
const UNEXPLAINED = { detail: null, pass: null, value: null, notes: [], diagnostics: [] };

export async function reduceForCommand(task: ReduceTask, given: Oracle): Promise<Reduction> {
  const { source, path, listener } = task;
  listener.status("running the command");
  const settings = settingsOf(task, true);
  const start =
    (await startFromSource(source, path, settings, given, listener)) ?? (await startFromIr(source, settings, given));
  return reduceFrom(start, task);
}

export async function reduceFrom(start: Start, { output, listener }: ReduceTask): Promise<Reduction> {
  const { oracle, seen } = start;
  await oracle.requireDependence(seen);
  const first = new FailureGoal(oracle, seen.failure, seen.run.log);
  const { draft, goal, pass = null } = await reduceFailure(start.draft, first, listener, start.options);
  const { kind, detail, functionName, isUseAfterFree } = goal.lastSeen;
  const test = draft.asTest(goal.header);
  const diagnostics =
    kind === "wrong-code" ? differenceIn(test, output, goal) : explanationOf(goal.log, new Source(output, test));
  const tripped = seen.failure.pass;
  const notes = [
    ...(pass && tripped && !isSamePass(pass, tripped) ? [`${pass} does the damage, and ${tripped} trips over it`] : []),
    ...stackNoteOn(goal.lastSeen),
    ...(isUseAfterFree ? [FREED_NOTE] : []),
  ];
  // The input's name for the function is the one that the user can look for.
  const named = goal.functionName ?? diagnostics[0]?.function ?? functionName ?? soleFunctionOf(draft);
  const blamed = draft.module.definedFunctions().length === 0 ? null : named;
  const value = diagnostics[0]?.value ?? null;
  return { kind, detail, pass, function: blamed, value, command: goal.oracle.command, notes, diagnostics };
}

/** What triage makes of the last run, less all that points into its log, which the user has never seen. */
function explanationOf(log: string, test: Source): Diagnostic[] {
  const isInTest = ({ file }: Place): boolean => file === test.file;
  const placed = explainOutput(log, test).filter(isInTest);
  return placed.map((one) => ({ ...one, related: one.related.filter(isInTest) }));
}

/** The change of meaning, shown first in the test and then in what the command makes of it. */
function differenceIn(test: Buffer, file: string, { output, lastSeen }: FailureGoal): Diagnostic[] {
  const { module } = readModule(toSource("<the command's output>", output), { isPrinted: true });
  const { fault } = changeBetween(test, module, { firstInput: lastSeen.inputNumber }, file) ?? {};
  if (fault === undefined) return [];
  const notes = [{ span: fault.span, label: fault.label ?? "" }, ...(fault.related ?? [])];
  const [first, ...related] = [true, false].flatMap((isInTest) =>
    notes.filter(({ span }) => (span.source.file === file) === isInTest),
  );
  return [toDiagnostic({ ...fault, ...first, related })];
}

/** The oracle's command is the user's script, whose exit code 0 is to be kept. */
export async function reduceForScript(task: ReduceTask, oracle: Oracle): Promise<Reduction> {
  const { command } = oracle;
  const [script, file] = [command[0], task.source.file];
  const input = await firstThat(await modulesIn(task.source, settingsOf(task, true)), async ({ bytes }) => {
    const { status, passedLimit } = await oracle.run(bytes);
    if (passedLimit !== "time") return status === 0;
    throw new InputError(`${script} does not end in time on ${file}; it may be slow and not hung, so raise --timeout`);
  });
  if (input === undefined) throw new InputError(`${script} does not exit with 0 on ${file}`);
  if ((await oracle.run(EMPTY_MODULE)).status === 0)
    throw new InputError(`${script} exits with 0 on an empty module, so ${IGNORES_INPUT}`);
  const goal: Goal = {
    header: litHeader([`! ${runLine(command)}`]),
    keepsTarget: true,
    // The script sees no comment of irlint's, since it may look for words in the text.
    holds: async ({ bytes }) => (await oracle.run(bytes)).status === 0,
    values: () => [],
  };
  const draft = await reduceFully(input, goal, task.listener);
  return { kind: "test", ...UNEXPLAINED, function: soleFunctionOf(draft), command };
}

async function firstThat(
  drafts: readonly Draft[],
  holds: (draft: Draft) => Promise<boolean>,
): Promise<Draft | undefined> {
  for (const draft of drafts) if (await holds(draft)) return draft;
  return undefined;
}

export async function reduceForFinding(task: ReduceTask): Promise<Reduction> {
  const { source, output, incomplete, llvm } = task;
  const firstFindingIn = ({ bytes }: Draft): Diagnostic | undefined => {
    const all = lintSource(new Source(source.file, bytes), { incomplete, llvm }).diagnostics;
    return all.find(({ severity }) => severity === "error") ?? all[0];
  };
  const drafts = await modulesIn(source, settingsOf(task, false));
  const input = drafts.slice(0, -1).find(firstFindingIn) ?? drafts[drafts.length - 1];
  const finding = firstFindingIn(input);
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
  return { kind, detail, pass: null, function: blamed, value, command, notes: [], diagnostics: [kept] };
}

/** Numbers and positions shift as a module shrinks, so only names tell two findings of one check apart. */
function keyOf(finding: Diagnostic): string {
  const { probe, severity, excerpt, value = "", function: owner = "" } = finding;
  const names = `${owner} ${value}`.replace(/[%@]\d+\b|%[^%]*#\d+$/g, "");
  return [probe, severity, identityOf(finding, excerpt), names].join();
}

/** A module that another program reads may have words that irlint does not know. */
export function settingsOf({ incomplete, llvm }: ReduceTask, allowsUnknown: boolean): ParseSettings {
  return { incomplete, llvm, allowsUnknown };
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
