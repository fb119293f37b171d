import type { Command } from "commander";
import { toDiagnostic } from "../../ir/diagnostic";
import { InputError } from "../../ir/errors";
import { isError } from "../../ir/fault";
import { checkWhole, inOrderOfPlace } from "../../lint/check-source";
import { RULES } from "../../rules";
import { runSteps } from "../../script/run";
import { runSimulation } from "../../simulation/simulate";
import { traceOf } from "../../simulation/trace";
import { parseModule } from "../../text/parse";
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
    .argument("<file>", "a module; - is standard input");
  withOutputOptions(withScriptOptions(command))
    .option("--emit <file>", "write the resulting module, also when it is broken; - is standard output")
    .option("--preserve-use-order", "add uselistorder directives to the emitted module")
    .option("--trace", "show what each step did, cascades included")
    .option("--incomplete", "allow undefined globals, types and metadata")
    .action(run);
}

async function run(file: string, options: RunOptions): Promise<void> {
  if (file === "-" && options.script === "-")
    throw new InputError("the module and the script cannot both be standard input");
  const script = await readScriptOption(options);
  if (script === null) throw new InputError("run needs steps: give --script FILE or -e STEP");
  const source = await readSource(file);
  const { module, faults: ofText } = parseModule(source, options);
  const files = [source.file];
  // When the module goes to standard output, the findings must not.
  const stream = options.emit === "-" ? process.stderr : process.stdout;
  if (ofText.length > 0) {
    const diagnostics = inOrderOfPlace([...ofText, ...checkWhole(module)]).map(toDiagnostic);
    return writeReport({ files, diagnostics }, options, stream);
  }
  const { faults, steps } = runSimulation(module, () => runSteps(module, script), { rules: RULES, commit: true });
  // A script may be there to mend the module, so a fault of the text counts only if it is still there.
  const blamed = new Set(faults.map(({ subject }) => subject));
  const remaining = checkWhole(module).filter((fault) => isError(fault) && !blamed.has(fault.subject));
  if (options.emit !== undefined) await writePieces(options.emit, printPieces(module, options));
  const diagnostics = [...inOrderOfPlace(remaining), ...faults].map(toDiagnostic);
  await writeReport({ files, diagnostics, ...(options.trace && { trace: traceOf(steps) }) }, options, stream);
}
