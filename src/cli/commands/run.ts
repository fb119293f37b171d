import type { Command } from "commander";
import { toDiagnostic } from "../../ir/diagnostic";
import { InputError } from "../../ir/errors";
import { replay } from "../../lint/replay";
import { traceOf } from "../../simulation/trace";
import { printPieces } from "../../text/print";
import { readSource, writePieces } from "../files";
import { type OutputOptions, withOutputOptions, writeReport } from "../output";
import { readScriptOption, type ScriptOptions, withScriptOptions } from "../script-options";

interface RunOptions extends OutputOptions, ScriptOptions {
  readonly emit?: string;
  readonly preserveUseOrder?: boolean;
  readonly trace?: boolean;
  readonly incomplete?: boolean;
}

export function addRun(program: Command): void {
  const command = program
    .command("run")
    .description("replay edits on a module, with every invariant watched")
    .showHelpAfterError("write: irlint run FILE (--script FILE | -e STEP...)")
    .argument("<file>", "a module; - is standard input");
  withOutputOptions(withScriptOptions(command))
    .option("--emit <file>", "write the resulting module, also when it is broken; - is standard output")
    .option("--preserve-use-order", "add uselistorder directives to the emitted module")
    .option("--trace", "show what each step did, cascades included")
    .option("--incomplete", "allow undefined globals, types and metadata")
    .action(run);
}

async function run(file: string, options: RunOptions): Promise<void> {
  const script = await readScriptOption(options, file);
  if (script === null) throw new InputError("run needs steps: give --script FILE or -e STEP");
  const source = await readSource(file);
  const { module, faults, steps } = replay(source, script, options);
  if (module !== null && options.emit !== undefined) await writePieces(options.emit, printPieces(module, options));
  const trace = options.trace ? traceOf(steps) : undefined;
  // When the module goes to standard output, the findings must not.
  const stream = options.emit === "-" ? process.stderr : process.stdout;
  await writeReport({ files: [source.file], diagnostics: faults.map(toDiagnostic), trace }, options, stream);
}
