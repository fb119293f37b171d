import { REPEATS } from "../../compiler/failure-kinds";
import type { Observation, Oracle } from "../../compiler/oracle";
import type { ParseSettings } from "../../ir/dialect";
import type { Source } from "../../source/source";
import { topLevelOf } from "../shrinkers/entities";
import { modulesIn } from "./modules";
import { noFailure, type Start } from "./start";

/** The first of a file's modules on which the command fails. */
export async function startFromIr(source: Source, settings: ParseSettings, oracle: Oracle): Promise<Start> {
  const misses: Observation[] = [];
  for (const draft of await modulesIn(source, settings, oracle)) {
    // Reading a large module takes as long as the command does, so the two go side by side.
    const readAhead = async (): Promise<unknown> => draft.ifSound(() => topLevelOf(draft));
    const [seen] = await Promise.all([oracle.observe(draft.bytes, { repeats: REPEATS, scrutiny: {} }), readAhead()]);
    const { failure } = seen;
    if (failure !== null) return { draft, oracle, seen: { ...seen, failure } };
    misses.push(seen);
  }
  const { run, output } = misses.find((miss) => miss.run.status === 0) ?? misses[misses.length - 1];
  const advice = output().kind === "unusable" ? "; it writes no text to check, as opt does only with -S" : "";
  throw noFailure(source.file, run, oracle, advice);
}
