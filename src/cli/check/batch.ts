import type { CheckingOptions, LintResult } from "../../lint/lint-module";
import { countKept } from "../../source/memory";
import { describeTrouble } from "../trouble";
import { checkFile } from "./check-file";

/** Plain data, so that it can be sent to a worker. */
export interface Batch {
  readonly paths: readonly string[];
  readonly options: Omit<CheckingOptions, "rules">;
}

/** A file's findings, or why it could not be checked. */
export type Outcome = ({ readonly path: string } & LintResult) | { readonly path: string; readonly trouble: string };

/** One outcome for each path. This module is also the entry of the workers. */
export async function checkBatch({ paths, options }: Batch): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const path of paths) {
    const outcome = await outcomeOf(path, options);
    // If memory is short without that file too, the earlier findings fill it, and no later file would fare better.
    if ("trouble" in outcome) countKept("the list of findings", Number.POSITIVE_INFINITY);
    outcomes.push(outcome);
  }
  return outcomes;
}

async function outcomeOf(path: string, options: CheckingOptions): Promise<Outcome> {
  try {
    return { path, ...(await checkFile(path, options)) };
  } catch (error) {
    return { path, trouble: describeTrouble(error, path) };
  }
}
