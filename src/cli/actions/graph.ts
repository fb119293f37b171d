import { extname } from "node:path";
import type { ReadOptions } from "../../ir/dialect";
import { loadAround, loadModule } from "../../lint/load";
import { toDot } from "../../report/graph/dot";
import { panelOf, panelsAround, probeScript } from "../../report/graph/panels";
import { InputError } from "../../source/errors";
import { readModuleSource, wouldReplace, writePieces } from "../files";
import { readScriptOption, type ScriptOptions } from "../script-options";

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

export async function graph(file: string, reference: string, options: GraphOptions): Promise<void> {
  const { output, witness, remedy } = options;
  const format = options.format ?? FORMAT_BY_EXTENSION[extname(output).toLowerCase()];
  if (format === undefined) throw new InputError(`graph writes .svg or .dot; rename ${output}, or give --format`);
  if ([file, options.script].some((input) => wouldReplace(output, input)))
    throw new InputError(`${output} is an input; draw to another file`);
  let script = await readScriptOption(options, file);
  const source = await readModuleSource(file);
  // Edits may reach any body.
  const module =
    script !== null || witness || remedy ? loadModule(source, options) : loadAround(source, reference, options);
  if (witness || remedy) {
    script = probeScript(module.value(reference), witness ? "witness" : "remedy", options);
  }
  const dot = toDot(script === null ? [panelOf(module, reference)] : panelsAround(module, reference, script));
  await writePieces(output, [format === "dot" ? dot : await toSvg(dot)]);
}

async function toSvg(dot: string): Promise<string> {
  const { Graphviz } = await import("@hpcc-js/wasm-graphviz");
  return (await Graphviz.load()).dot(dot);
}
