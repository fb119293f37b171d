import { PROBES } from "../../probes";
import { probeLimit } from "../../probes/budget";
import type { Probe } from "../../probes/probe";
import { LIKELY_BUG_CHECKS, LIKELY_BUGS } from "../../rules/likely-bugs";
import { releaseLimit } from "../../rules/release-limit";
import { ScriptError } from "../../simulation/script/arguments";
import type { Script } from "../../simulation/script/run";
import type { Omission } from "../../source/diagnostic";
import { type Fault, inOrderOfPlace, isError } from "../../source/fault";
import type { Source, Span } from "../../source/source";
import { syntax } from "../../text/parser/rules";
import type { CheckSettings, ProbeLevel } from "../check-source";
import { checkModules } from "../parts";
import { replay } from "../replay";
import { matchExpectations } from "./expect";
import { keyOf, keysFor, type Requests } from "./requests";
import { invalidComment } from "./rules";
import { suppress } from "./suppress";

const ADVICE = [...LIKELY_BUG_CHECKS, releaseLimit].map(({ name }) => name);

/** Checks a module as its comments ask. `adjust` applies the user's severities. The faults are in order of place. */
export function checkCommented(
  source: Source,
  { suppressions, expectations, steps, faults: ofComments }: Requests,
  given: CheckSettings & Required<Pick<CheckSettings, "probeLevel" | "isExcused">>,
  adjust: (faults: readonly Fault[]) => Fault[],
): Fault[] {
  const disabled = new Set(suppressions.map(keyOf));
  const isExcused = (fault: Fault): boolean =>
    given.isExcused(fault) || keysFor(fault).some((key) => disabled.has(key));
  const settings = { ...given, isExcused };
  const expected = new Set(expectations.map(({ name }) => name));
  const probeLevel = (probe: Probe): ProbeLevel => {
    if (expected.has(probe.name)) return "full";
    return steps.length > 0 ? "off" : settings.probeLevel(probe);
  };
  let isWhole = true;
  const noteOmission = (omission: Omission): void => {
    isWhole = false;
    // A script's findings take the place of those of the text.
    if (steps.length === 0) given.noteOmission?.(omission);
  };
  const asWritten = checkModules(source, { ...settings, probeLevel, noteOmission });
  const found =
    steps.length === 0 ? asWritten : asWritten.filter(isFromProbe).concat(runScenario(source, steps, settings));
  // A comment that fits nothing so far may be about a shape that a probe leaves out by default.
  const fitting = new Set(found.flatMap(keysFor));
  const idle = suppressions.filter((suppression) => !fitting.has(keyOf(suppression)));
  const named = new Set([...idle, ...expectations].map(({ name }) => name));
  const widened = PROBES.filter(
    (probe) => probeLevel(probe) === "default" && (named.has(probe.name) || named.has(probe.rule) || named.has(null)),
  );
  const fully = (probe: Probe): ProbeLevel => (widened.includes(probe) ? "full" : "off");
  const wide =
    widened.length === 0
      ? []
      : checkModules(source, { ...settings, probeLevel: fully, noteOmission: undefined }).filter(isFromProbe);
  const shown = new Set(found.filter(isFromProbe).map(identityOf));
  const unasked = new Set(wide.filter((fault) => !shown.has(identityOf(fault))));
  const hasSyntaxError = asWritten.some(({ rule }) => rule === syntax.name);
  const isValid = isWhole && asWritten.filter(isError).every(isExcused);
  const wasProbed = isValid && ![...asWritten, ...wide].some(({ rule }) => rule === probeLimit.name);
  const wasChecked = (name: string | null): boolean => {
    const probe = PROBES.find((known) => known.name === name);
    if (probe !== undefined) return wasProbed && probeLevel(probe) !== "off";
    return LIKELY_BUGS.some((rule) => rule.name === name) ? isValid && steps.length === 0 : !hasSyntaxError;
  };
  const kept = suppress([...found, ...unasked], suppressions, wasChecked).concat(ofComments);
  const faults = inOrderOfPlace(adjust(matchExpectations(kept, expectations).filter((fault) => !unasked.has(fault))));
  const scenario = expectations.at(0)?.span ?? steps.at(0);
  // A scenario is often a reduced test, which need not be a sound program.
  const counts = ({ rule, probe }: Fault): boolean =>
    probe !== undefined || expected.has(rule) || !ADVICE.includes(rule);
  return scenario === undefined
    ? faults
    : faults.map((fault) => (counts(fault) ? asUnexpected(fault, scenario) : fault));
}

function identityOf({ probe, span, value }: Fault): string {
  return `${probe} ${span.source.firstLine} ${span.start} ${value}`;
}

function isFromProbe({ probe, rule }: Fault): boolean {
  return probe !== undefined || rule === probeLimit.name;
}

function runScenario(source: Source, steps: Script, settings: CheckSettings): readonly Fault[] {
  try {
    return replay(source, steps, settings).faults;
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    return [{ rule: invalidComment.name, span: error.span, message: error.problem }];
  }
}

function asUnexpected(fault: Fault, scenario: Span): Fault {
  if (isError(fault)) return fault;
  const note = { span: scenario, label: "this makes the file a scenario, where an unexpected warning is an error" };
  return { ...fault, severity: "error", related: [...(fault.related ?? []), note] };
}
