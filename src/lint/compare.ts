import type { ReadOptions } from "../ir/dialect";
import { Module } from "../ir/module";
import { type Comparison, compareModules } from "../meaning/compare";
import { verifyModule } from "../rules/verify";
import { requireText, toSource } from "../source/decode";
import { type Diagnostic, toDiagnostic } from "../source/diagnostic";
import { IrError } from "../source/errors";
import { isError } from "../source/fault";
import { startLibraryCall } from "../source/memory";
import { Source } from "../source/source";
import { readModule } from "./load";

export interface CompareOptions extends ReadOptions {
  /** What diagnostics call the two texts. */
  readonly files?: readonly [before: string, after: string];
}

export interface CompareResult extends Pick<Comparison, "compared" | "omissions"> {
  /** One `changed-meaning` error for each function that differs. */
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * Runs the functions of two modules on the same inputs, and reports those that no longer do what they did. Finding no
 * difference is no proof. Throws an `IrError` if either module has an error.
 */
export function compare(
  before: string | Uint8Array | Module,
  after: string | Uint8Array | Module,
  { files = ["<before>", "<after>"], incomplete, llvm }: CompareOptions = {},
): CompareResult {
  startLibraryCall();
  const [first, second] = [before, after].map((given, at) => {
    if (given instanceof Module) return given;
    requireText(given, "compare");
    return toSource(files[at], given);
  });
  return compareInputs(first, second, { incomplete, llvm });
}

export function compareInputs(before: Source | Module, after: Source | Module, options: ReadOptions): CompareResult {
  const loaded = [before, after].map((given) =>
    given instanceof Source
      ? readModule(given, options)
      : { module: given, errors: verifyModule(given).filter(isError) },
  );
  const errors = loaded.flatMap((one) => one.errors);
  if (errors.length > 0) throw new IrError(errors);
  const { changes, compared, omissions } = compareModules(loaded[0].module, loaded[1].module);
  return { diagnostics: changes.map(({ fault }) => toDiagnostic(fault)), compared, omissions };
}
