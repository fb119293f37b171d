// Finds which pass is at fault and, in an `opt` pipeline, makes the command run only that.

import { type Failure, isSamePass } from "../compiler/failure";
import type { Oracle } from "../compiler/oracle";
import { readOutput } from "../compiler/output";
import { KEPT_LOG_CHARACTERS, type Run } from "../compiler/runner";
import { changeBetween, failureFor, scrutinyFor } from "../compiler/wrong-code";
import { type Pass, passesIn, pipelineOf, printingIr, spellPipeline, withPipeline } from "../invocation/pipeline";
import { type Command, runs } from "../invocation/programs";
import { lintBytes } from "../lint/lint";
import { badMachineCodeIn } from "../logs/crash-report";
import { globalNamed } from "../logs/spelling";
import { isError } from "../source/fault";
import { Draft } from "./draft";
import type { FailureGoal } from "./failure";
import { allBut, removeInHalves } from "./halving";
import type { Reducer } from "./reducer";

export interface GuiltyPass {
  readonly failure: Failure;
  readonly name: string;
  /** Its place among all the runs of passes, from 1. */
  readonly number: number;
  readonly functionName: string | undefined;
}

const BISECTED = /^BISECT: running pass \((\d+)\) (\S+) on (.*)/gm;
/** A name that stands for a whole pipeline. */
const ALIAS = /(?:^|[,(])(?:default|lto|thinlto|fatlto)[-\w]*</;
const SCAFFOLDING = /^(?:verify|print|BitcodeWriterPass|PrintModulePass)$/;
const MAX_SPELLINGS = 4;
const WATCHING = ["-print-after-all", "-print-module-scope", "-verify-machineinstrs"];

/** Finds the pass that is to blame for a failure that shows in one run. Null if the command does not fail when it is watched. */
export function findCulprit(
  known: Failure,
  oracle: Oracle,
  text: string | Buffer,
  seconds?: number,
): Promise<GuiltyPass | null> {
  const scrutiny = scrutinyFor(known);
  if (scrutiny === undefined) return lastToRun(oracle, text, seconds);
  return bisect(oracle, text, async (run) => {
    const { module } = readOutput(run.output);
    const change = module === null ? undefined : changeBetween(Buffer.from(text), module, scrutiny);
    return change === undefined ? null : failureFor(change);
  });
}

/** Takes one run, in which `opt` names each pass as it starts. */
async function lastToRun(oracle: Oracle, text: string | Buffer, seconds?: number): Promise<GuiltyPass | null> {
  const plain = oracle.command.filter((word) => !/^--?(?:verify-each|disable-verify)$/.test(word));
  const watched = oracle.under([...plain, "-verify-each", "-opt-bisect-limit=-1"]);
  const { failure, run } = await watched.observe(text, { upTo: "hang", seconds });
  const last = lastPassIn(run.log);
  if (failure === null || last === null) return null;
  // A pass that cannot be skipped is not listed, and then only the stack knows of it.
  const name = failure.pass ?? last.name;
  const functionName = failure.functionName ?? last.functionName;
  return { failure, name, number: last.number + Number(!isSamePass(last.name, name)), functionName };
}

/** Finds a pass after which `judge` objects to the output, though it does not just before, by stopping `opt` early. */
export async function bisect(
  oracle: Oracle,
  text: string | Buffer,
  judge: (run: Run) => Promise<Failure | null>,
): Promise<GuiltyPass | null> {
  const stopAfter = async (limit: number): Promise<GuiltyPass | null> => {
    const run = await stoppingAfter(oracle, limit).run(text, { logEnd: "BISECT: NOT" });
    const last = lastPassIn(run.log);
    const failure = run.status === 0 && last !== null ? await judge(run) : null;
    return failure && last && { ...last, failure };
  };
  let guilty = await stopAfter(-1);
  for (let innocent = 0; guilty !== null && guilty.number - innocent > 1; ) {
    const middle: number = (innocent + guilty.number) >> 1;
    const found = await stopAfter(middle);
    if (found === null) innocent = middle;
    else guilty = { ...found, number: middle };
  }
  if (guilty?.number !== 1) return guilty;
  // A pass that cannot be skipped runs under every limit.
  const none = await stoppingAfter(oracle, 0).run(text);
  return none.status === 0 && (await judge(none)) !== null ? null : guilty;
}

function stoppingAfter(oracle: Oracle, passes: number): Oracle {
  return oracle.under([...printingIr(oracle.command), `-opt-bisect-limit=${passes}`]);
}

function lastPassIn(log: string): Omit<GuiltyPass, "failure"> | null {
  const [, number, name, unit] = [...log.matchAll(BISECTED)].at(-1) ?? [];
  if (name === undefined) return null;
  const [, inLoop, own = inLoop] = /^(?:loop .* in function (.*)|([^\s([]+))$/.exec(unit) ?? [];
  return { name, number: Number(number), functionName: own && globalNamed(own) };
}

/** The first pass of `llc` or clang that leaves IR or machine code broken. It prints the module after each, so keep that small. */
export async function firstToBreak(oracle: Oracle, draft: Draft): Promise<string | undefined> {
  const { command } = oracle;
  const isClang = runs(command, "clang", "clang++");
  if ((!isClang && !runs(command, "llc")) || draft.faults.some(isError)) return undefined;
  const options = WATCHING.flatMap((option) => (isClang ? ["-mllvm", option] : [option]));
  const { log } = await oracle.aside([...command, ...options]).run(draft.bytes);
  // The start of a longer log is lost, and the first fault with it.
  if (log.length >= KEPT_LOG_CHARACTERS) return undefined;
  const { diagnostics } = lintBytes(Buffer.from(log), { probes: false, llvm: draft.settings.llvm });
  const broken = diagnostics.find((one) => isError(one) && one.rule !== "compiler-failure" && one.pass !== undefined);
  return broken?.pass ?? badMachineCodeIn(log)?.pass;
}

/** The name of the only pass in a command's pipeline, if there is just one. */
export function onlyPassOf(command: Command): string | undefined {
  const pipeline = pipelineOf(command) ?? "";
  const passes = ALIAS.test(pipeline) ? [] : passesIn(pipeline);
  return passes.length === 1 ? passes[0].name : undefined;
}

/** Moves a reduction on to the IR just before the guilty pass, and to as few passes as fail. Returns that pass's name. */
export async function isolatePass(reducer: Reducer<FailureGoal>): Promise<string | undefined> {
  const { draft, goal } = reducer;
  const { oracle } = goal;
  const only = onlyPassOf(oracle.command);
  if (only !== undefined) return only;
  const passes = await allPasses(oracle);
  const culprit = await findCulprit(goal.failure, oracle, draft.bytes, oracle.patienceFor(goal.failure, draft.bytes));
  const before = culprit && (await irBefore(culprit, oracle, draft));
  const tryPipeline = async (pipeline: string, input: Draft, alike?: Failure): Promise<boolean> => {
    const narrowed = await goal.under(withPipeline(oracle.command, pipeline), input, alike);
    if (narrowed !== null) await reducer.take(input, narrowed);
    return narrowed !== null;
  };
  const suspects = suspectsAmong(passes, culprit);
  for (const spelling of spellingsOf(suspects))
    if (before && (await tryPipeline(spelling, before, culprit?.failure))) return suspects[0].name;
  // The pass may need what an earlier one left in an analysis, or go by another name in the log.
  const input = before && (await goal.holds(before)) ? before : draft;
  const removed = await removeInHalves(passes, (some) => tryPipeline(spellPipeline(allBut(passes, some)), input), true);
  const left = allBut(passes, removed);
  return left.length === 1 ? left[0].name : (suspects[0]?.name ?? culprit?.name ?? goal.failure.pass);
}

export function suspectsAmong(passes: readonly Pass[], culprit: GuiltyPass | null): Pass[] {
  return passes.filter((pass) => culprit !== null && isSamePass(pass.name, culprit.name));
}

/** Pipelines that run only one of these passes, shortest first. */
export function spellingsOf(suspects: readonly Pass[]): string[] {
  return [...new Set(suspects.flatMap((pass) => [pass.name, pass.text, spellPipeline([pass])]))].slice(
    0,
    MAX_SPELLINGS,
  );
}

export async function allPasses(oracle: Oracle): Promise<Pass[]> {
  const pipeline = pipelineOf(oracle.command) ?? "";
  if (!ALIAS.test(pipeline)) return passesIn(pipeline);
  const { output } = await oracle.under([...printingIr(oracle.command), "-print-pipeline-passes"]).run("");
  return passesIn(output.toString().split("\n", 1)[0]).filter(({ name }) => !SCAFFOLDING.test(name));
}

export async function irBefore({ number }: GuiltyPass, oracle: Oracle, draft: Draft): Promise<Draft | null> {
  if (number === 1) return draft;
  const run = await stoppingAfter(oracle, number - 1).run(draft.bytes);
  const before = run.status === 0 ? new Draft(run.output, draft.settings) : null;
  return before?.faults.length === 0 ? before : null;
}
