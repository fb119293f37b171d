// Names the pass at fault and, in an `opt` pipeline, makes the command run only that.

import { type Failure, isSamePass } from "../compiler/failure";
import type { Oracle } from "../compiler/oracle";
import { KEPT_LOG_CHARACTERS } from "../compiler/runner";
import { type Pass, passesIn, pipelineOf, printingIr, spellPipeline, withPipeline } from "../invocation/pipeline";
import { type Command, runs } from "../invocation/programs";
import { lintBytes } from "../lint/lint";
import { badMachineCodeIn } from "../logs/crash-report";
import { isError } from "../source/fault";
import { findCulprit, type GuiltyPass, irBefore } from "./culprit";
import type { Draft } from "./draft";
import type { FailureGoal } from "./failure";
import { allBut, removeInHalves } from "./halving";
import type { Reducer } from "./reducer";

/** What it takes to run a guilty pass alone. */
interface Isolation {
  /** The whole pipeline. */
  readonly passes: readonly Pass[];
  /** As a pipeline spells it, or else as the log does. */
  readonly name: string | undefined;
  /** The IR just before it. */
  readonly before: Draft | null;
  /** The pipelines that may stand for it, shortest first. */
  readonly spellings: readonly string[];
}

/** A name that stands for a whole pipeline. */
const ALIAS = /(?:^|[,(])(?:default|lto|thinlto|fatlto)[-\w]*</;
const SCAFFOLDING = /^(?:verify|print|BitcodeWriterPass|PrintModulePass)$/;
const MAX_SPELLINGS = 4;
const WATCHING = ["-print-after-all", "-print-module-scope", "-verify-machineinstrs"];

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
  const culprit = await findCulprit(goal.failure, oracle, draft.bytes, oracle.patienceFor(goal.failure, draft.bytes));
  const { passes, name, before, spellings } = await isolationOf(culprit, oracle, draft);
  const tryPipeline = async (pipeline: string, input: Draft, alike?: Failure): Promise<boolean> => {
    const narrowed = await goal.under(withPipeline(oracle.command, pipeline), input, alike);
    if (narrowed !== null) await reducer.take(input, narrowed);
    return narrowed !== null;
  };
  for (const spelling of spellings) if (before && (await tryPipeline(spelling, before, culprit?.failure))) return name;
  // The pass may need what an earlier one left in an analysis, or go by another name in the log.
  const input = before && (await goal.holds(before)) ? before : draft;
  const removed = await removeInHalves(passes, (some) => tryPipeline(spellPipeline(allBut(passes, some)), input), true);
  const left = allBut(passes, removed);
  return left.length === 1 ? left[0].name : (name ?? goal.failure.pass);
}

async function allPasses(oracle: Oracle): Promise<Pass[]> {
  const pipeline = pipelineOf(oracle.command) ?? "";
  if (!ALIAS.test(pipeline)) return passesIn(pipeline);
  const { output } = await oracle.under([...printingIr(oracle.command), "-print-pipeline-passes"]).run("");
  return passesIn(output.toString().split("\n", 1)[0]).filter(({ name }) => !SCAFFOLDING.test(name));
}

export async function isolationOf(culprit: GuiltyPass | null, oracle: Oracle, draft: Draft): Promise<Isolation> {
  const passes = await allPasses(oracle);
  const suspects = passes.filter((pass) => culprit !== null && isSamePass(pass.name, culprit.name));
  const spellings = new Set(suspects.flatMap((pass) => [pass.name, pass.text, spellPipeline([pass])]));
  return {
    passes,
    name: suspects[0]?.name ?? culprit?.name,
    before: culprit && (await irBefore(culprit, oracle, draft)),
    spellings: [...spellings].slice(0, MAX_SPELLINGS),
  };
}
