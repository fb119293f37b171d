import { compareInputs } from "../../lint/compare";
import { InputError } from "../../source/errors";
import { readModuleSource } from "../files";
import { type OutputOptions, writeReport } from "../output";
import { tuneEngineFor } from "../tune-engine";

export async function compare(before: string, after: string, options: OutputOptions): Promise<void> {
  if (before === "-" && after === "-") throw new InputError("only one of the two modules can be standard input");
  const sources = [await readModuleSource(before), await readModuleSource(after)];
  // Running functions is long work, however small their text is.
  await tuneEngineFor(Number.POSITIVE_INFINITY);
  const result = compareInputs(sources[0], sources[1], options);
  await writeReport({ files: sources.map(({ file }) => file), ...result }, options);
}
