import { HEAD_BYTES, startsAsModule } from "../dumps/recognize";
import { requireText, toBytes, toSource } from "../source/decode";
import { startLibraryCall } from "../source/memory";
import { type LintOptions, readOptions } from "./check-options";
import { type CheckingOptions, type LintResult, lintSource } from "./lint-module";
import { TextChecker } from "./stream";

export const UNNAMED_INPUT = "<input>";

/**
 * Checks a module as written, probes it if it is valid, and obeys its `; irlint-` comments; or checks a pass dump.
 * Throws only a `LimitError`, or an `InputError` for a slip in `severities` or a dump with no IR.
 */
export function lint(text: string | Uint8Array, options: LintOptions = {}): LintResult {
  requireText(text, "lint");
  const checking = readOptions(options, "lint");
  startLibraryCall();
  return lintBytes(toBytes(text), checking);
}

export function lintBytes(bytes: Uint8Array, options: CheckingOptions): LintResult {
  const { file = UNNAMED_INPUT } = options;
  if (startsAsModule(bytes)) return lintSource(toSource(file, bytes), options);
  const checker = new TextChecker(file, options);
  for (let at = 0; at < bytes.length; at += HEAD_BYTES) checker.write(bytes.subarray(at, at + HEAD_BYTES));
  return checker.finish();
}
