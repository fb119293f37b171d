import { extname } from "node:path";
import { type Command, Option } from "commander";
import type { ReadOptions } from "../../ir/dialect";
import { InputError } from "../../source/errors";
import { readModuleSource, wouldReplace, writePieces } from "../files";
import { withReadOptions } from "../read-options";
import { readScriptOption, type ScriptOptions, withScriptOptions } from "../script-options";

type PictureFormat = "svg" | "dot";

interface GraphOptions extends ScriptOptions, ReadOptions {
  readonly output: string;
  readonly format?: PictureFormat;
  readonly witness?: boolean;
  readonly remedy?: boolean;
}

const FORMAT_BY_EXTENSION: Partial<Record<string, PictureFormat>> = {
  "": "svg",
  ".svg": "svg",
  ".dot": "dot",
  ".gv": "dot",
};

export function addGraph(program: Command): void {
  const command = program
    .command("graph")
    .description("draw a value with its operands, users and handles; with edits, before and after")
    .argument("<file>", "a module; - is standard input")
    .argument("<value>", "a value, such as @g or @f:%x")
    .requiredOption("-o, --output <file>", "where to write the picture; - is standard output")
    .addOption(new Option("--format <format>", "its format (default: by the extension)").choices(["svg", "dot"]));
  withReadOptions(withScriptOptions(command))
    .addOption(new Option("--witness", "take the witness of the value's probe warning").conflicts(["script", "e"]))
    .addOption(new Option("--remedy", "take the remedy of that warning").conflicts(["script", "e", "witness"]))
    .action(graph);
}

async function graph(file: string, reference: string, options: GraphOptions): Promise<void> {
  const { output, witness, remedy } = options;
  const format = options.format ?? FORMAT_BY_EXTENSION[extname(output).toLowerCase()];
  if (format === undefined) throw new InputError(`graph writes .svg or .dot; rename ${output}, or give --format`);
  if ([file, options.script].some((input) => wouldReplace(output, input)))
    throw new InputError(`${output} is an input; draw to another file`);
  let script = await readScriptOption(options, file);
  const { loadAround, loadModule } = await import("../../rules/load");
  const source = await readModuleSource(file);
  // Edits may reach any body.
  const module =
    script !== null || witness || remedy ? loadModule(source, options) : loadAround(source, reference, options);
  if (witness || remedy) {
    const { probeScript } = await import("../../report/graph/panels");
    script = probeScript(module.value(reference), witness ? "witness" : "remedy", options);
  }
  const { panelOf, panelsAround } = await import("../../report/graph/panels");
  const { toDot } = await import("../../report/graph/dot");
  const dot = toDot(script === null ? [panelOf(module, reference)] : panelsAround(module, reference, script));
  await writePieces(output, [format === "dot" ? dot : await toSvg(dot)]);
}

async function toSvg(dot: string): Promise<string> {
  const { Graphviz } = await import("@hpcc-js/wasm-graphviz");
  return (await Graphviz.load()).dot(dot);
}
