// From a program's wrong answer to a small function that the compiler gets wrong. The program only finds the pass: as a
// guide for a reducer, it would accept any cut that gives it undefined behaviour.

import { RightAnswer } from "../../compiler/answer";
import type { Failure } from "../../compiler/failure";
import { litHeader } from "../../compiler/lit-test";
import { complaintOf, type Oracle } from "../../compiler/oracle";
import { pipelineOf, printingIr, withPipeline } from "../../invocation/pipeline";
import { InputError } from "../../source/errors";
import { clip } from "../../source/wording";
import { Draft } from "../draft";
import { allPasses, bisect, irBefore, onlyPassOf, spellingsOf, suspectsAmong } from "../guilty-pass";
import { type ReduceTask, type Reduction, reduceFrom, settingsOf } from "../reduce";
import { topLevelOf } from "../shrinkers/entities";
import { modulesIn } from "../starts/modules";
import { type ChangedFunction, changedFunctions } from "./changes";
import { cutOutsAround } from "./cut-outs";

/** A command that changes the answer of a module. */
interface Miscompilation {
  readonly draft: Draft;
  readonly oracle: Oracle;
  readonly failure: Failure;
  readonly output: Buffer;
  readonly pass?: string;
  readonly functionName?: string;
}

const MAX_FUNCTIONS_TRIED = 8;
const MAX_FUNCTIONS_SHOWN = 3;
const NO_DIFFERENCE =
  "no input that irlint tried shows a difference, so the module is whole; the program may have undefined behaviour";

export async function reduceForAnswer(task: ReduceTask, oracle: Oracle, program: string): Promise<Reduction> {
  const { source, listener } = task;
  listener.status("running the program");
  const [input] = await modulesIn(source, settingsOf(task, true), oracle);
  const answer = await RightAnswer.of(program, input.bytes, source.file, oracle);
  const whole = await requireWrongAnswer(input, oracle, answer, source.file);
  listener.status("finding the pass");
  const found = (await narrowed(whole, answer)) ?? { ...whole, pass: onlyPassOf(oracle.command) };
  await listener.improved(found.draft.asTest(litHeader(answer.runLines(found.oracle))));
  listener.status("cutting out what the pass changed");
  const printing = pipelineOf(found.oracle.command) === null ? found.oracle : found.oracle.under(asText(found.oracle));
  const before = new Draft(found.draft.edited(() => {}) ?? found.draft.bytes, input.settings);
  const after = new Draft(
    printing === found.oracle ? found.output : (await printing.run(before.bytes)).output,
    input.settings,
  );
  const changed = after.faults.length > 0 ? [] : changedFunctions(before, after, found.functionName);
  for (const { draft, name } of candidates(before, changed)) {
    const seen = draft && (await printing.observe(draft.bytes, { upTo: "wrong-code", scrutiny: {} }));
    if (!draft || seen?.failure?.kind !== "wrong-code") continue;
    const reduction = await reduceFrom({ draft, oracle: printing, seen: { ...seen, failure: seen.failure } }, task);
    return { ...reduction, pass: reduction.pass ?? found.pass ?? null, function: name ?? reduction.function };
  }
  return stopAt(found, changed, answer, task);
}

function asText({ command }: Oracle): string[] {
  return printingIr(command).filter((word) => word !== "-preserve-ll-uselistorder" || command.includes(word));
}

async function requireWrongAnswer(
  draft: Draft,
  oracle: Oracle,
  answer: RightAnswer,
  file: string,
): Promise<Miscompilation> {
  const { failure: other, run } = await oracle.observe(draft.bytes, { upTo: "broken-output" });
  if (other !== null)
    throw new InputError(`the command fails on ${file} (${other.detail}); to keep that, leave out --run`);
  if (run.status !== 0) throw new InputError(`the command refuses ${file}: ${complaintOf(run)}`);
  if (run.output.length === 0)
    throw new InputError(`the command writes no module for ${file}, so there is none to run`);
  const failure = await answer.judge(run.output);
  if (failure !== null) return { draft, oracle, failure, output: run.output };
  throw new InputError(
    `the program gives the same answer on ${file} and on the command's result: it ${answer.description}`,
  );
}

/** The module just before the pass that changes the answer, under that pass alone if that is enough. */
async function narrowed({ draft, oracle }: Miscompilation, answer: RightAnswer): Promise<Miscompilation | null> {
  const { command } = oracle;
  const culprit =
    pipelineOf(command) === null ? null : await bisect(oracle, draft.bytes, (run) => answer.judge(run.output));
  const before = culprit && (await irBefore(culprit, oracle, draft));
  if (culprit === null || before === null) return null;
  const suspects = suspectsAmong(await allPasses(oracle), culprit);
  const blame = { pass: suspects[0]?.name ?? culprit.name, functionName: culprit.functionName };
  const alone = spellingsOf(suspects).map((spelling) => oracle.under(withPipeline(command, spelling)));
  for (const [input, under] of [...alone.map((one) => [before, one] as const), [draft, oracle] as const]) {
    const { status, output } = await under.run(input.bytes);
    const failure = status === 0 ? await answer.judge(output) : null;
    if (failure !== null) return { draft: input, oracle: under, failure, output, ...blame };
  }
  return null;
}

/** Smallest first. Any function that the pass gets wrong is a true test, whether or not the program would call it so. */
function* candidates(
  before: Draft,
  changed: readonly ChangedFunction[],
): Iterable<{ draft: Draft | null; name?: string }> {
  const tried = changed.slice(0, MAX_FUNCTIONS_TRIED);
  const topLevel = topLevelOf(before);
  for (const { name, disturbed } of tried) {
    yield { draft: cutOutsAround(disturbed, before), name };
    const alone = topLevel.keeping(topLevel.ofKind("function").filter((entity) => entity.name === name));
    yield { draft: alone === null ? null : exported(new Draft(alone, before.settings), [name]), name };
  }
  yield { draft: before };
  const names = changed.map(({ name }) => name);
  if (names.length > 0) yield { draft: exported(before, names) };
}

/** An internal function is compared only as a part of its callers. */
function exported(draft: Draft, names: readonly string[]): Draft {
  const patches = draft.module
    .definedFunctions()
    .filter((fn) => names.includes(String(fn)))
    .map(({ start, nameStart: end }) => ({
      start,
      end,
      text: draft.bytes.toString("latin1", start, end).replace(/^define (?:internal|private)/, "define"),
    }));
  return new Draft(draft.patched(patches), draft.settings);
}

async function stopAt(
  { draft, oracle, failure, pass, functionName }: Miscompilation,
  changed: readonly ChangedFunction[],
  answer: RightAnswer,
  { listener }: ReduceTask,
): Promise<Reduction> {
  const shown = changed.slice(0, MAX_FUNCTIONS_SHOWN);
  const notes = [
    NO_DIFFERENCE,
    ...shown.flatMap(({ name, lines }) => [`${pass ?? "the command"} changes ${clip(name)}:`, ...lines]),
  ];
  const { kind, detail } = failure;
  await listener.improved(draft.asTest(litHeader(answer.runLines(oracle), [`${kind}: ${detail}`, ...notes])));
  const blamed = functionName ?? (changed.length === 1 ? changed[0].name : null);
  const { command } = oracle;
  return { kind, detail, pass: pass ?? null, function: blamed, value: null, command, notes, diagnostics: [] };
}
