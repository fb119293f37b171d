import type { Command } from "commander";
import type { ReadOptions } from "../../ir/dialect";
import { replay } from "../../lint/replay";
import { inert } from "../../report/terminal-text";
import { traceOf } from "../../simulation/run";
import { toDiagnostic } from "../../source/diagnostic";
import { InputError } from "../../source/errors";
import { isError } from "../../source/fault";
import { streamAt } from "../../system/files";
import { printPieces } from "../../text/print";
import { readModuleSource, wouldReplace, writePieces } from "../files";
import { type OutputOptions, withOutputOptions, writeReport } from "../output";
import { withReadOptions } from "../read-options";
import { readScriptOption, type ScriptOptions, withScriptOptions } from "../script-options";

interface RunOptions extends OutputOptions, ScriptOptions, ReadOptions {
  readonly emit?: string;
  readonly preserveUseOrder?: boolean;
  readonly trace?: boolean;
}

export function addRun(program: Command): void {
  const command = program
    .command("run")
    .description("replay edits on a module, with every invariant watched")
    .showHelpAfterError("write: irlint run FILE (--script FILE | -e STEP...)")
    .argument("<file>", "a module; - is standard input");
  withReadOptions(withOutputOptions(withScriptOptions(command)))
    .option(
      "--emit <file>",
      "write the resulting module, also a broken one unless that would replace the input; - is standard output",
    )
    .option("--preserve-use-order", "add uselistorder directives to the emitted module")
    .option("--trace", "show what each step did, cascades included")
    .action(run);
}

async function run(file: string, options: RunOptions): Promise<void> {
  const script = await readScriptOption(options, file);
  if (script === null) throw new InputError("run needs steps: give --script FILE or -e STEP");
  const { emit } = options;
  if (emit !== undefined && wouldReplace(emit, options.script))
    throw new InputError(`${emit} is the script; emit to another file`);
  const source = await readModuleSource(file);
  const { module, faults, steps } = replay(source, script, options);
  if (module !== null && emit !== undefined) {
    if (!faults.some(isError) || !wouldReplace(emit, file)) await writePieces(emit, printPieces(module, options));
    else
      process.stderr.write(
        `irlint: ${inert(emit)} is left as it was, since it is the input and the result has errors\n`,
      );
  }
  const trace = options.trace ? traceOf(steps) : undefined;
  // When the module goes to standard output, the findings must not.
  const stream = emit !== undefined && streamAt(emit) === process.stdout ? process.stderr : process.stdout;
  await writeReport({ files: [source.file], diagnostics: faults.map(toDiagnostic), trace }, options, stream);
}
