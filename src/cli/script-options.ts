import { type Command, Option } from "commander";
import { readScript, type Script, scriptOf } from "../simulation/script/run";
import { InputError } from "../source/errors";
import { readSource } from "./files";

export interface ScriptOptions {
  readonly script?: string;
  readonly e?: readonly string[];
}

/** Adds the options of every command that takes edits. */
export function withScriptOptions(command: Command): Command {
  const collect = (step: string, steps: readonly string[] = []): string[] => [...steps, step];
  return command
    .addOption(new Option("--script <file>", "a file of steps, one a line").conflicts("e"))
    .option("-e <step>", "one step; give it again for more", collect);
}

/** Null if neither option was given. */
export async function readScriptOption({ script, e }: ScriptOptions, moduleFile: string): Promise<Script | null> {
  if (script === "-" && moduleFile === "-")
    throw new InputError("the module and the script cannot both be standard input");
  if (script === undefined) return e === undefined ? null : scriptOf(e, "<steps>");
  const source = await readSource(script);
  return readScript(source.span(0, source.bytes.length));
}
