// Finds which pass of an `opt` pipeline is at fault, and makes the command run only that.

import type { Command } from "../compiler/command";
import { type Failure, isSamePass } from "../compiler/failure";
import { judge } from "../compiler/judge";
import { type Pass, passesIn, pipelineOf, printingIr, spellPipeline, withPipeline } from "../compiler/pipeline";
import type { Input, Runner } from "../compiler/runner";
import { globalNamed } from "../logs/spelling";
import { Draft } from "./draft";
import type { FailureGoal } from "./goals/failure";
import { removeInHalves } from "./halving";
import type { Reducer } from "./reducer";

/** The last pass that ran, when the IR is verified after each. */
export interface Culprit {
  readonly failure: Failure;
  readonly name: string;
  /** Its place among all the runs of passes, from 1. */
  readonly number: number;
  readonly functionName: string | undefined;
}

const BISECTED = /^BISECT: running pass \((\d+)\) (\S+) on (.*)/gm;
/** Each stands for a whole pipeline. */
const ALIAS = /(?:^|[,(])(?:default|lto|thinlto|fatlto)[-\w]*</;
const SCAFFOLDING = /^(?:verify|print|BitcodeWriterPass|PrintModulePass)$/;
const MAX_SPELLINGS = 4;

/** One run, in which `opt` names each pass as it starts. Null if that does not fail. */
export async function findCulprit(
  runner: Runner,
  command: Command,
  input: Input,
  seconds: number,
): Promise<Culprit | null> {
  const watched = [
    ...command.filter((word) => !/^--?(?:verify-each|disable-verify)$/.test(word)),
    "-verify-each",
    "-opt-bisect-limit=-1",
  ];
  const run = await runner.run(watched, input, seconds);
  const failure = judge(run, "unusable", null);
  const [, number, last, unit] = [...run.log.matchAll(BISECTED)].at(-1) ?? [];
  if (typeof failure === "string" || last === undefined) return null;
  const [, inLoop, own = inLoop] = /^(?:loop .* in function (.*)|([^\s([]+))$/.exec(unit) ?? [];
  // A pass that cannot be skipped is not listed, and then only the stack knows of it.
  const name = failure.pass ?? last;
  const isListed = isSamePass(last, name);
  return {
    failure,
    name,
    number: Number(number) + Number(!isListed),
    functionName: failure.functionName ?? (own && globalNamed(own)),
  };
}

/** The name of the only pass in a command's pipeline, if there is just one. */
export function onlyPassOf(command: Command): string | undefined {
  const pipeline = pipelineOf(command) ?? "";
  const passes = ALIAS.test(pipeline) ? [] : passesIn(pipeline);
  return passes.length === 1 ? passes[0].name : undefined;
}

/** Moves a reduction on to the IR just before the guilty pass, and to as few passes as fail. Returns that pass's name. */
export async function isolatePass(reducer: Reducer, goal: FailureGoal): Promise<string | undefined> {
  const { command, bench } = goal;
  const { draft } = reducer;
  const only = onlyPassOf(command);
  if (only !== undefined) return only;
  const passes = await allPasses(goal);
  const culprit = await findCulprit(bench.runner, command, draft.bytes, goal.patienceWith(draft));
  const before = culprit && (await irBefore(culprit, goal, draft));
  const tryPipeline = async (pipeline: string, input: Draft, alike?: Failure): Promise<boolean> => {
    const narrowed = await goal.under(withPipeline(command, pipeline), input, alike);
    if (narrowed !== null) await reducer.take(input, narrowed);
    return narrowed !== null;
  };
  const suspects = passes.filter((pass) => culprit !== null && isSamePass(pass.name, culprit.name));
  const spellings = new Set(suspects.flatMap((pass) => [pass.name, pass.text, spellPipeline([pass])]));
  for (const spelling of [...spellings].slice(0, MAX_SPELLINGS))
    if (before && (await tryPipeline(spelling, before, culprit?.failure))) return suspects[0].name;
  // The pass may need what an earlier one left in an analysis, or go by another name in the log.
  const input = before && (await goal.holds(before)) ? before : draft;
  const keeping = (removed: readonly Pass[]): Pass[] => passes.filter((pass) => !removed.includes(pass));
  const removed = await removeInHalves(passes, (some) => tryPipeline(spellPipeline(keeping(some)), input), true);
  const left = keeping(removed);
  return left.length === 1 ? left[0].name : (suspects[0]?.name ?? culprit?.name ?? goal.failure.pass);
}

async function allPasses({ command, bench }: FailureGoal): Promise<Pass[]> {
  const pipeline = pipelineOf(command) ?? "";
  if (!ALIAS.test(pipeline)) return passesIn(pipeline);
  const { output } = await bench.runner.run([...printingIr(command), "-print-pipeline-passes"], "", bench.timeout);
  return passesIn(output.toString().split("\n", 1)[0]).filter(({ name }) => !SCAFFOLDING.test(name));
}

async function irBefore({ number }: Culprit, { command, bench }: FailureGoal, draft: Draft): Promise<Draft | null> {
  if (number === 1) return draft;
  const run = await bench.runner.run(
    [...printingIr(command), `-opt-bisect-limit=${number - 1}`],
    draft.bytes,
    bench.timeout,
  );
  const before = run.status === 0 ? new Draft(run.output, draft.settings) : null;
  return before?.faults.length === 0 ? before : null;
}
