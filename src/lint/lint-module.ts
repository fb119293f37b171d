import type { ReadOptions } from "../ir/dialect";
import type { Probe } from "../probes/probe";
import type { Check } from "../rules/check";
import { type Diagnostic, type Omission, toDiagnostic } from "../source/diagnostic";
import type { Fault } from "../source/fault";
import type { ReleaseLimit, Restrictions } from "../source/restrictions";
import type { Source } from "../source/source";
import { BUILT_IN_NAMES } from "./catalog";
import type { ProbeLevel } from "./check-source";
import { checkCommented } from "./comments/check-commented";
import { findComments } from "./comments/find";
import { Requests } from "./comments/requests";
import { checkModules } from "./parts";
import { recogniseReport } from "./recognise-report";
import { applySeverities, checkSeverities, type Severities } from "./severities";

export interface CheckingOptions extends ReadOptions {
  /** What diagnostics call the text. */
  readonly file?: string;
  /** Turn every probe fully on. */
  readonly allProbes?: boolean;
  /** False turns every probe off, whatever else is set. */
  readonly probes?: boolean;
  /** What to make of the findings of a rule or a probe. A probe set to `warning` or `error` is fully on. */
  readonly severities?: Severities;
  /** Disregard `; irlint-` comments, and so report what they expect or disable. */
  readonly ignoreComments?: boolean;
  /** Your own rules, run beside the built-in ones. */
  readonly rules?: readonly Check[];
}

export interface LintResult {
  /** In order of place. */
  readonly diagnostics: readonly Diagnostic[];
  /** For a module with no error that LLVM 22 or 23 would reject, when no release was named. */
  readonly releaseLimit?: ReleaseLimit;
  /** What could not be checked, where no error says so. */
  readonly omissions?: readonly Omission[];
}

export function lintSource(source: Source, options: CheckingOptions, isPrinted = false): LintResult {
  const { incomplete, llvm, allProbes, severities = {}, rules: extraRules = [] } = options;
  const knownNames = BUILT_IN_NAMES.concat(extraRules.map(({ name }) => name));
  checkSeverities(severities, knownNames);
  const probeLevel = ({ name }: Probe): ProbeLevel => {
    if (options.probes === false || severities[name] === "off") return "off";
    return allProbes || name in severities ? "full" : "default";
  };
  let releaseLimit: ReleaseLimit | undefined;
  const noteRestrictions = ({ limit }: Restrictions): void => {
    releaseLimit ??= limit;
  };
  const omissions: Omission[] = [];
  const noteOmission = (omission: Omission): unknown => omissions.push(omission);
  // A rule that is off still runs, because what can be searched depends on its errors.
  const adjust = (faults: readonly Fault[]): Fault[] => applySeverities(faults, severities);
  const isExcused = ({ rule }: Fault): boolean => Object.hasOwn(severities, rule) && severities[rule] !== "error";
  const settings = {
    incomplete,
    llvm,
    isPrinted,
    probeLevel,
    extraRules,
    noteRestrictions,
    noteOmission,
    isExcused,
    warnsOfRelease: true,
  };
  const comments = options.ignoreComments ? [] : findComments(source);
  const faults =
    comments.length === 0
      ? adjust(checkModules(source, settings))
      : checkCommented(source, new Requests(comments, knownNames), settings, adjust);
  return {
    diagnostics: recogniseReport(source, faults.map(toDiagnostic)),
    ...(releaseLimit && { releaseLimit }),
    ...(omissions.length > 0 && { omissions }),
  };
}
