import type { ReadOptions } from "../../ir/dialect";
import { replay } from "../../lint/replay";
import { compareAcross } from "../../simulation/keep-meaning";
import { traceOf } from "../../simulation/run";
import { toDiagnostic } from "../../source/diagnostic";
import { InputError } from "../../source/errors";
import { isError } from "../../source/fault";
import { inert } from "../../source/terminal-text";
import { streamAt } from "../../system/files";
import { printPieces } from "../../text/print";
import { readModuleSource, wouldReplace, writePieces } from "../files";
import { type OutputOptions, writeReport } from "../output";
import { readScriptOption, type ScriptOptions } from "../script-options";

interface RunOptions extends OutputOptions, ScriptOptions, ReadOptions {
  readonly emit?: string;
  readonly preserveUseOrder?: boolean;
  readonly keepMeaning?: boolean;
  readonly trace?: boolean;
}

export async function run(file: string, options: RunOptions): Promise<void> {
  const script = await readScriptOption(options, file);
  if (script === null) throw new InputError("run needs steps: give --script FILE or -e STEP");
  const { emit } = options;
  if (emit !== undefined && wouldReplace(emit, options.script))
    throw new InputError(`${emit} is the script; emit to another file`);
  const source = await readModuleSource(file);
  const { module, faults, steps, coverage } = replay(
    source,
    script,
    options,
    options.keepMeaning ? compareAcross : undefined,
  );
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
  await writeReport(
    { files: [source.file], diagnostics: faults.map(toDiagnostic), trace, ...coverage },
    options,
    stream,
  );
}
