// From a program's wrong answer to a small function that the compiler gets wrong. The program only finds the pass: as a
// guide for a reducer, it would accept any cut that gives it undefined behaviour.

import { RightAnswer } from "../../compiler/answer";
import type { Failure } from "../../compiler/failure";
import { litHeader } from "../../compiler/lit-test";
import { complaintOf, type Oracle } from "../../compiler/oracle";
import { isBitcode } from "../../compiler/output";
import { pipelineOf, withPipeline } from "../../invocation/pipeline";
import { runs } from "../../invocation/programs";
import { LINKAGES } from "../../ir/keywords";
import { InputError } from "../../source/errors";
import { clip } from "../../source/wording";
import { Token } from "../../text/lexer/token";
import { bisect } from "../culprit";
import { Draft } from "../draft";
import { isolationOf, onlyPassOf } from "../guilty-pass";
import { type ReduceTask, type Reduction, reduceFrom, settingsOf } from "../reduce";
import { topLevelOf } from "../shrinkers/entities";
import { lexemesOf, lexerFor } from "../shrinkers/lexemes";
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
  "no input that irlint tried shows a difference, so the module is whole; the fault may be undefined behaviour in the program, or in an earlier pass";

export async function reduceForAnswer(task: ReduceTask, oracle: Oracle, program: string): Promise<Reduction> {
  const { source, listener } = task;
  listener.status("running the program");
  const [input] = await modulesIn(source, settingsOf(task, true), oracle);
  const answer = await RightAnswer.of(program, input.bytes, source.file, oracle);
  const whole = await requireWrongAnswer(input, oracle, answer, source.file);
  listener.status("finding the pass");
  const found = await narrowed(whole, answer);
  await listener.improved(found.draft.asTest(litHeader(answer.runLines(found.oracle))));
  listener.status("cutting out what the pass changed");
  const before = new Draft(found.draft.edited(() => {}) ?? found.draft.bytes, input.settings);
  const after = new Draft(found.output, input.settings);
  const changed = after.faults.length > 0 ? [] : changedFunctions(before, after, found.functionName);
  const reduceIfWrong = async (draft: Draft | null, under: Oracle): Promise<Reduction | null> => {
    const seen = draft && (await under.observe(draft.bytes, { upTo: "wrong-code", scrutiny: {} }));
    if (draft === null || seen?.failure?.kind !== "wrong-code") return null;
    return reduceFrom({ draft, oracle: under, seen: { ...seen, failure: seen.failure } }, task);
  };
  for (const { draft, name = found.functionName } of candidates(before, changed)) {
    const reduction = await reduceIfWrong(draft, found.oracle);
    if (reduction !== null)
      return { ...reduction, pass: reduction.pass ?? found.pass ?? null, function: name ?? reduction.function };
  }
  // The pass may only have made use of a flag or an attribute that an earlier one got wrong.
  for (const draft of found.oracle === whole.oracle ? [] : [input, exported(input)]) {
    const reduction = await reduceIfWrong(draft, whole.oracle);
    if (reduction !== null) return reduction;
  }
  return stopAt(found, changed, answer, task);
}

async function requireWrongAnswer(
  draft: Draft,
  oracle: Oracle,
  answer: RightAnswer,
  file: string,
): Promise<Miscompilation> {
  const { failure: other, run, output } = await oracle.observe(draft.bytes, { upTo: "broken-output" });
  if (other !== null)
    throw new InputError(`the command fails on ${file} (${other.detail}); to keep that, leave out --run`);
  if (run.status !== 0) throw new InputError(`the command refuses ${file}: ${complaintOf(run)}`);
  // Only text can be compared.
  if (isBitcode(run.output) && runs(oracle.command, "opt") && !oracle.command.includes("-S"))
    return requireWrongAnswer(draft, oracle.under([...oracle.command, "-S"]), answer, file);
  if (run.output.length === 0 || output().kind === "other")
    throw new InputError(`the command writes no module for ${file}, so there is none to run`);
  const failure = await answer.judge(run.output);
  if (failure !== null) return { draft, oracle, failure, output: run.output };
  throw new InputError(
    `the program gives the same answer on ${file} and on the command's result: it ${answer.description}`,
  );
}

/** The module just before the pass that changes the answer, under that pass alone if that is enough. */
async function narrowed(whole: Miscompilation, answer: RightAnswer): Promise<Miscompilation> {
  const { draft, oracle } = whole;
  const { command } = oracle;
  if (pipelineOf(command) === null) return whole;
  const culprit = await bisect(oracle, draft.bytes, (run) => answer.judge(run.output));
  const { name = onlyPassOf(command), before, spellings } = await isolationOf(culprit, oracle, draft);
  const blame = { pass: name, functionName: culprit?.functionName };
  for (const spelling of spellings) {
    const alone = oracle.under(withPipeline(command, spelling));
    const run = before && (await alone.run(before.bytes));
    const failure = run?.status === 0 ? await answer.judge(run.output) : null;
    if (before && run && failure) return { draft: before, oracle: alone, failure, output: run.output, ...blame };
  }
  return { ...whole, ...blame };
}

/** Smallest first. Any function that the pass gets wrong is a true test, whether or not the program would call it so. */
function* candidates(
  before: Draft,
  changed: readonly ChangedFunction[],
): Iterable<{ draft: Draft | null; name?: string }> {
  const open = exported(before);
  const topLevel = topLevelOf(open);
  for (const { name, disturbed } of changed.slice(0, MAX_FUNCTIONS_TRIED)) {
    const cutOuts = cutOutsAround(disturbed, before);
    yield { draft: cutOuts && exported(cutOuts), name };
    const alone = topLevel.keeping(topLevel.ofKind("function").filter((entity) => entity.name === name));
    yield { draft: alone === null ? null : new Draft(alone, before.settings), name };
  }
  yield { draft: before };
  if (!open.bytes.equals(before.bytes)) yield { draft: open };
}

/** An internal function is compared only as a part of its callers, and what is left in an internal variable not at all. */
function exported(draft: Draft): Draft {
  const lexer = lexerFor(draft.source);
  const hidden = draft.module.globals().filter(({ hasLocalLinkage, isConstant }) => hasLocalLinkage && !isConstant);
  const patches = hidden.flatMap(({ start }) => {
    const [first, second, third] = lexemesOf(lexer, start, draft.bytes.indexOf("\n", start));
    const linkage = first.token === Token.Global ? third : second;
    return linkage?.word.list === LINKAGES ? [{ start: linkage.start, end: linkage.end + 1, text: "" }] : [];
  });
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
