import type { ReadOptions } from "../../ir/dialect";
import { printSource } from "../../lint/load";
import type { PrintOptions } from "../../text/print";
import { readModuleSource, writePieces } from "../files";

export async function print(file: string, options: ReadOptions & PrintOptions): Promise<void> {
  await writePieces("-", printSource(await readModuleSource(file), options));
}
