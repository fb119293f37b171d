import type { Module } from "../ir/module";
import { IrError } from "../source/errors";
import type { Source } from "../source/source";
import { parseModule } from "../text/parse";
import { inOrderOfPlace } from "./check-source";

/** Parses a module and keeps all of it. Throws an `IrError` with every fault if the text does not parse. */
export function loadModule(source: Source, incomplete = false): Module {
  const { module, faults } = parseModule(source, { incomplete });
  if (faults.length > 0) throw new IrError(inOrderOfPlace(faults));
  return module;
}
