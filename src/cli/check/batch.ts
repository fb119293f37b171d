import type { LintOptions, LintResult } from "../../lint/lint-module";
import { describeTrouble } from "../trouble";
import { checkFile } from "./check-file";

/** Plain data, so that it can be sent to a worker. */
export interface Batch {
  readonly paths: readonly string[];
  readonly options: Omit<LintOptions, "rules">;
}

/** A file's findings, or why it could not be checked. */
export type Outcome = ({ readonly path: string } & LintResult) | { readonly path: string; readonly trouble: string };

/** One outcome for each path. This module is also the entry of the workers. */
export async function checkBatch({ paths, options }: Batch): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const path of paths) {
    try {
      outcomes.push({ path, ...(await checkFile(path, options)) });
    } catch (error) {
      outcomes.push({ path, trouble: describeTrouble(error, path) });
    }
  }
  return outcomes;
}
