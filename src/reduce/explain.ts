// What triage makes of a compiler's log.
import type { Failure } from "../compiler/failure";
import type { Diagnostic } from "../source/diagnostic";
import { InputError } from "../source/errors";
import { Source } from "../source/source";
import { triageSources } from "../triage/triage";
import type { Draft } from "./draft";

const FREED_HELP =
  "LLVM met freed memory after the pass, so the pass has probably erased a value that is still used; a build with assertions names it";

/** The lines of a draft that hold the values which the log blames. */
export function blamedLines(log: string, { bytes }: Draft): number[] {
  const errors = triaged(log, new Source("module", bytes)).filter(({ severity }) => severity === "error");
  const places = errors.flatMap((error) => [error, ...error.related]);
  return places.filter(({ file }) => file === "module").map(({ line }) => line);
}

/** Explains a failure, with places in the reduced test. */
export function explain(failure: Failure, log: string, test: Source): Diagnostic[] {
  // Triage's advice is on how to get the IR, which is now at hand.
  const help = failure.isUseAfterFree ? FREED_HELP : undefined;
  return triaged(log, test).map((one) => (one.help?.includes("-print-before") ? { ...one, help } : one));
}

function triaged(log: string, module: Source): readonly Diagnostic[] {
  try {
    return triageSources(new Source("<log>", log.replace(/^BISECT: .*\n/gm, "")), module, {}).diagnostics;
  } catch (error) {
    // A hang leaves no failure in its log.
    if (error instanceof InputError) return [];
    throw error;
  }
}
