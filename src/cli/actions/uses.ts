import type { ReadOptions } from "../../ir/dialect";
import { loadAround, loadModule } from "../../lint/load";
import { useListsAsJson, useListsAsText } from "../../report/use-lists";
import { readModuleSource, writePieces } from "../files";

interface UsesOptions extends ReadOptions {
  readonly format: "text" | "json";
}

export async function uses(file: string, reference: string | undefined, options: UsesOptions): Promise<void> {
  const source = await readModuleSource(file);
  const module = reference === undefined ? loadModule(source, options) : loadAround(source, reference, options);
  const values =
    reference === undefined ? module.values().filter((value) => value.name !== null) : [module.value(reference)];
  await writePieces("-", options.format === "json" ? useListsAsJson(values) : useListsAsText(values));
}
