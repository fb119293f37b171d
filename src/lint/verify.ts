import { type Module, requireModule } from "../ir/module";
import { RULES } from "../rules";
import type { Check } from "../rules/check";
import { verifyModule } from "../rules/verify";
import { toDiagnostic } from "../source/diagnostic";
import { startLibraryCall } from "../source/memory";
import type { LintResult } from "./lint-module";

export interface VerifyOptions {
  /** Your own rules, judged beside the built-in ones. */
  readonly rules?: readonly Check[];
}

/** Judges a module as it is now, by every rule. No probe runs, and no comment counts. */
export function verify(module: Module, { rules = [] }: VerifyOptions = {}): LintResult {
  requireModule(module, "verify");
  startLibraryCall();
  return { diagnostics: verifyModule(module, [...RULES, ...rules]).map(toDiagnostic) };
}
