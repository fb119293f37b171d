import type { Probe } from "../probes/probe";
import type { Check } from "../rules/rule";
import { type Diagnostic, toDiagnostic } from "../source/diagnostic";
import type { Fault } from "../source/fault";
import type { Source } from "../source/source";
import { BUILT_IN_NAMES } from "./catalog";
import { checkSource, type ProbeLevel } from "./check-source";
import { checkCommented } from "./comments/check-commented";
import { findComments } from "./comments/find";
import { Requests } from "./comments/requests";
import { applySeverities, checkSeverities, type Severities } from "./severities";

export interface LintOptions {
  /** What diagnostics call the text. */
  readonly file?: string;
  /** Allow undefined globals, types and metadata, as in a dump of one function. */
  readonly incomplete?: boolean;
  /** Turn every probe fully on. */
  readonly allProbes?: boolean;
  /** What to make of the findings of a rule or a probe. A probe set to `warning` or `error` is fully on. */
  readonly severities?: Severities;
  /** Disregard `; irlint-` comments, and so report what they expect or disable. */
  readonly ignoreComments?: boolean;
  /** Your own rules, run beside the built-in ones. */
  readonly rules?: readonly Check[];
}

export function lintSource(source: Source, options: LintOptions, isPrinted = false): Diagnostic[] {
  const { incomplete = false, allProbes, severities = {}, rules: extraRules = [] } = options;
  const knownNames = BUILT_IN_NAMES.concat(extraRules.map(({ name }) => name));
  checkSeverities(severities, knownNames);
  const probeLevel = ({ name }: Probe): ProbeLevel => {
    if (severities[name] === "off") return "off";
    return allProbes || name in severities ? "full" : "default";
  };
  const settings = { incomplete, isPrinted, probeLevel, extraRules };
  // A rule that is off still runs, because the probes rely on valid IR.
  const adjust = (faults: readonly Fault[]): Fault[] => applySeverities(faults, severities);
  const comments = options.ignoreComments ? [] : findComments(source);
  const faults =
    comments.length === 0
      ? adjust(checkSource(source, settings))
      : checkCommented(source, new Requests(comments, knownNames), settings, adjust);
  return faults.map(toDiagnostic);
}
