import type { Module } from "../ir/module";
import { ModulePrinter } from "./printer/module";
import { computeDirectives } from "./printer/use-order";

export interface PrintOptions {
  /** Add `uselistorder` directives, so that parsing the text gives every use-list its present order. */
  readonly preserveUseOrder?: boolean;
}

/** The module as ASCII text, in pieces to be written one after another. */
export function printPieces(module: Module, { preserveUseOrder = false }: PrintOptions = {}): Iterable<string> {
  const printer = new ModulePrinter(module);
  return printer.pieces(preserveUseOrder ? computeDirectives(printer) : undefined);
}

/** The module as text, without its comments. A broken operand is printed as `<badref>`, as LLVM prints it. */
export function print(module: Module, options?: PrintOptions): string {
  return [...printPieces(module, options)].join("");
}
