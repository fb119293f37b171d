import { isDump } from "../dumps/check-dump";
import { isMostlyIr, namesValue } from "../dumps/mostly-ir";
import { startsAsModule } from "../dumps/recognize";
import type { Source } from "../source/source";
import { NOT_A_MODULE } from "../text/advice/not-ir";
import { lintSource } from "./lint-module";

/** A larger text that starts with IR is taken on trust, which saves checking all of it. */
const MAX_EXAMINED_BYTES = 1 << 18;

/** What a text is, and what to do about it, if it is no module. Null for a module, however broken. */
export function whyNoModule(source: Source): string | null {
  const { bytes, file } = source;
  const startsWell = startsAsModule(bytes);
  if (startsWell && bytes.length > MAX_EXAMINED_BYTES && isMostlyIr(bytes)) return null;
  if (!startsWell && isDump(bytes, file))
    return "this is a pass dump, not a module; -print-before=PASS -print-module-scope prints one module to take from it";
  const findings = lintSource(source, { probes: false, ignoreComments: true }).diagnostics;
  const foreign = findings.find(({ check }) => check === NOT_A_MODULE);
  if (foreign !== undefined) return `${foreign.message}; ${foreign.help}`;
  const isOther = findings.some(({ rule }) => rule === "syntax") && !isMostlyIr(bytes) && !namesValue(bytes);
  return isOther ? "this is not LLVM IR" : null;
}
