// The command's output, for programs that use the library.

import { type ReadOptions, readArguments } from "../ir/dialect";
import { type LintOptions, readOptions } from "../lint/check-options";
import { lint, UNNAMED_INPUT } from "../lint/lint";
import { requireText } from "../source/decode";
import type { Diagnostic } from "../source/diagnostic";
import { IrError, wrongArgument } from "../source/errors";
import { type Format, type FormatName, PLAIN } from "./format";
import { format as github } from "./formats/github";
import { format as json } from "./formats/json";
import { format as junit } from "./formats/junit";
import { format as sarif } from "./formats/sarif";
import { format as short } from "./formats/short";
import { format as text } from "./formats/text";
import { fails, type Report } from "./report";
import { COLOURS } from "./text/colours";

const FORMATS: Readonly<Record<FormatName, Format>> = { text, short, json, sarif, github, junit };

/** `llvm` and `incomplete` go into the commands that replay a probe's warning. */
export interface FormatOptions extends ReadOptions {
  /** By default, `text`. */
  readonly format?: FormatName;
  /** Colour the text for a terminal. */
  readonly color?: boolean;
  /** The files that were checked, clean ones too. By default, those that have findings, or else one. */
  readonly files?: readonly string[];
  /** More warnings than this count as a failure. */
  readonly maxWarnings?: number;
}

export interface AssertOptions extends LintOptions, Pick<FormatOptions, "color"> {}

/** Findings as the command prints them. */
export function format(diagnostics: readonly Diagnostic[], options: FormatOptions = {}): string {
  if (!Array.isArray(diagnostics))
    throw wrongArgument("format", "an array, such as lint(text).diagnostics", diagnostics);
  if (typeof options !== "object" || options === null)
    throw wrongArgument("format", "its options in an object", options);
  const named = [...new Set(diagnostics.map(({ file }) => file))];
  const { files = named.length > 0 ? named : [UNNAMED_INPUT], maxWarnings = Number.POSITIVE_INFINITY } = options;
  return render({ files, diagnostics, maxWarnings }, options);
}

/** Lints the text, and throws an `IrError` that reads like the terminal if the command would exit with 1. */
export function assertValid(text: string | Uint8Array, options: AssertOptions = {}): void {
  requireText(text, "assertValid");
  const { llvm } = readOptions(options, "assertValid");
  const { diagnostics } = lint(text, options);
  const report = { files: [options.file ?? UNNAMED_INPUT], diagnostics, maxWarnings: options.maxWarnings };
  if (fails(report))
    throw new IrError([], diagnostics, `irlint rejects the IR:\n\n${render(report, { ...options, llvm })}`);
}

function render(report: Report, options: FormatOptions): string {
  const { format: name = "text", color } = options;
  if (!Object.hasOwn(FORMATS, name))
    throw wrongArgument("the option format", `one of ${Object.keys(FORMATS).join(", ")}`, name);
  const palette = color ? COLOURS : PLAIN;
  const context = {
    palette,
    program: ["npx", "irlint"],
    readOptions: readArguments(options),
    stdinName: UNNAMED_INPUT,
  };
  return [...FORMATS[name](report, context)].join("");
}
