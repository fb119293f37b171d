import { isDump } from "../dumps/check-dump";
import { isMostlyIr, startsAsModule, startsWithIr } from "../dumps/recognize";
import type { Diagnostic } from "../source/diagnostic";
import type { Source } from "../source/source";
import { NOT_A_MODULE, recogniseBinary } from "../text/not-ir";
import { lintSource } from "./lint-module";

/** What a text is, and what to do about it, if it is no module. Null for a module, however broken. */
export function whyNoModule(source: Source, known?: readonly Diagnostic[]): string | null {
  const { bytes, file } = source;
  // The usual case must not cost a parse.
  if (known === undefined && startsWithIr(bytes) && recogniseBinary(source) === null) return null;
  if (!startsAsModule(bytes) && isDump(bytes, file))
    return "this is a pass dump, not a module; -print-before=PASS -print-module-scope prints one module to take from it";
  const findings = known ?? lintSource(source, { probes: false, ignoreComments: true }).diagnostics;
  const foreign = findings.find(({ check }) => check === NOT_A_MODULE);
  if (foreign !== undefined) return `${foreign.message}; ${foreign.help}`;
  const isOther = findings.some(({ rule }) => rule === "syntax") && !startsWithIr(bytes) && !isMostlyIr(bytes);
  return isOther ? "this is not LLVM IR" : null;
}
