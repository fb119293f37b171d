import type { ReadOptions } from "../ir/dialect";
import type { Module } from "../ir/module";
import { loadModule } from "../rules/load";
import { requireText, toSource } from "../source/decode";

export interface ParseOptions extends ReadOptions {
  /** What diagnostics call the text. */
  readonly file?: string;
}

/**
 * Parses IR into a graph. Throws an `IrError` with every fault if LLVM's parser would reject the text.
 * What only its verifier rejects, such as a dominance fault, does parse.
 */
export function parse(text: string | Uint8Array, { file = "<input>", incomplete, llvm }: ParseOptions = {}): Module {
  requireText(text, "parse");
  return loadModule(toSource(file, text), { incomplete, llvm });
}
