import { GlobalValue } from "../ir/global";
import { Module } from "../ir/module";
import { Value } from "../ir/value";
import { wrongArgument } from "../source/errors";
import { printInstruction } from "./printer/instructions";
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

/**
 * The text of a module or of one value's definition, without comments.
 * A broken operand is printed as `<badref>`, as LLVM prints it.
 */
export function print(subject: Module | Value, options?: PrintOptions): string {
  if (subject instanceof Module) return [...printPieces(subject, options)].join("");
  if (!(subject instanceof Value)) throw wrongArgument("print", "a module or a value", subject);
  const printer = printerOf(subject.module);
  if (subject instanceof GlobalValue) return subject.state === "pending" ? String(subject) : printer.global(subject);
  if (subject.kind === "block") return printer.block(subject).trimEnd();
  if (subject.kind === "instruction") return printInstruction(subject, printer.spelling);
  return `${subject.type} ${printer.spelling.value(subject, subject.function)}`;
}

const printers = new WeakMap<Module, { readonly printer: ModulePrinter; readonly version: number }>();

/** A printer numbers the whole module, so one serves every value until the next edit. */
function printerOf(module: Module): ModulePrinter {
  const { version } = module.editor.journal;
  const known = printers.get(module);
  const printer = known?.version === version ? known.printer : new ModulePrinter(module);
  printers.set(module, { printer, version });
  return printer;
}
