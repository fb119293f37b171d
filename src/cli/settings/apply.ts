import { dirname, relative } from "node:path";
import type { Command } from "commander";
import { file as findUp } from "empathic/find";
import { levelsOf } from "../../lint/check-options";
import { PROBES } from "../../probes";
import type { CheckOptions } from "../check/options";
import { readSource } from "../files";
import { readSettings } from "./read";

const SETTINGS_FILE = "irlint.json";

/** Fills in the options of a command from the nearest settings file, where the command line is silent. */
export async function applySettings(command: Command): Promise<void> {
  const path = command.options.some(({ long }) => long === "--llvm") ? findUp(SETTINGS_FILE) : undefined;
  if (path === undefined) return;
  const file = relative(".", path);
  const { llvm, probes, rules = {}, ignore = [], maxWarnings } = readSettings(await readSource(file));
  const given = command.opts<CheckOptions>();
  const probeNames = PROBES.map(({ name }) => name);
  const levels = Object.entries(levelsOf(probes, rules));
  const isOverruled = ([name, level]: string[]): boolean =>
    given.allProbes === true && level === "off" && probeNames.includes(name);
  const options: Partial<CheckOptions> = {
    llvm: given.llvm ?? llvm,
    maxWarnings: given.maxWarnings ?? maxWarnings,
    allProbes: given.allProbes ?? probes === "all",
    rule: { ...Object.fromEntries(levels.filter((entry) => !isOverruled(entry))), ...given.rule },
    ignoredBySettings: { globs: ignore, folder: dirname(path) },
  };
  for (const [name, value] of Object.entries(options)) command.setOptionValueWithSource(name, value, "config");
}
