import type { ReadOptions } from "../ir/dialect";
import type { Module } from "../ir/module";
import { requireText, toSource } from "../source/decode";
import { startLibraryCall } from "../source/memory";
import { loadModule } from "./load";

export interface ParseOptions extends ReadOptions {
  /** What diagnostics call the text. */
  readonly file?: string;
}

/**
 * Parses IR into a graph. Throws an `IrError` with every fault of syntax, names, words and operand types.
 * What breaks another rule, such as dominance, does parse; `verify` finds it.
 */
export function parse(text: string | Uint8Array, { file = "<input>", incomplete, llvm }: ParseOptions = {}): Module {
  requireText(text, "parse");
  startLibraryCall();
  return loadModule(toSource(file, text), { incomplete, llvm });
}
