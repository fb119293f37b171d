import type { Diagnostic } from "../../ir/diagnostic";
import { type LintOptions, lintSource } from "../../lint/lint";
import { readSource } from "../files";

/** Checks one file, or standard input for `-`. Throws an `InputError` if it cannot be read or is past a limit. */
export async function checkFile(path: string, options: LintOptions): Promise<readonly Diagnostic[]> {
  return lintSource(await readSource(path), options);
}
