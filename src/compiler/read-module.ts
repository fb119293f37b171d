import type { Module } from "../ir/module";
import { checkWhole, inOrderOfPlace } from "../lint/check-source";
import { type Fault, isError } from "../source/fault";
import type { Source } from "../source/source";
import { parseModule } from "../text/parse";

/** Parses and checks a module, and keeps all of it. The errors are in order of place. */
export function readModule(source: Source, incomplete = false): { module: Module; errors: Fault[] } {
  const { module, faults } = parseModule(source, { incomplete });
  return { module, errors: inOrderOfPlace([...faults, ...checkWhole(module)].filter(isError)) };
}
