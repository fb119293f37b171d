// Finds the run of a pass that is at fault, with `-opt-bisect-limit`.

import { type Failure, isSamePass } from "../compiler/failure";
import type { Oracle } from "../compiler/oracle";
import { readOutput } from "../compiler/output";
import type { Run } from "../compiler/runner";
import { changeBetween, failureFor, scrutinyFor } from "../compiler/wrong-code";
import { printingIr } from "../invocation/pipeline";
import { globalNamed } from "../logs/spelling";
import { Draft } from "./draft";

export interface GuiltyPass {
  readonly failure: Failure;
  readonly name: string;
  /** Its place among all the runs of passes, from 1. */
  readonly number: number;
  readonly functionName: string | undefined;
}

const BISECTED = /^BISECT: running pass \((\d+)\) (\S+) on (.*)/gm;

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

export async function irBefore({ number }: GuiltyPass, oracle: Oracle, draft: Draft): Promise<Draft | null> {
  if (number === 1) return draft;
  const run = await stoppingAfter(oracle, number - 1).run(draft.bytes);
  const before = run.status === 0 ? new Draft(run.output, draft.settings) : null;
  return before?.faults.length === 0 ? before : null;
}
