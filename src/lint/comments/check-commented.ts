import { PROBES } from "../../probes";
import type { Probe } from "../../probes/probe";
import { probeLimit } from "../../probes/probe-limit";
import type { Script } from "../../simulation/script/run";
import { ScriptError } from "../../simulation/script/script-error";
import { type Fault, inOrderOfPlace, isError } from "../../source/fault";
import type { Source, Span } from "../../source/source";
import { syntax } from "../../text/parser/rules";
import { type CheckSettings, checkSource, type ProbeLevel } from "../check-source";
import { replay } from "../replay";
import { matchExpectations } from "./expect";
import type { Requests } from "./requests";
import { invalidComment } from "./rules";
import { suppress } from "./suppress";

/** Checks a module as its comments ask. `adjust` applies the user's severities. The faults are in order of place. */
export function checkCommented(
  source: Source,
  { suppressions, expectations, steps, faults: ofComments }: Requests,
  settings: CheckSettings & Required<Pick<CheckSettings, "probeLevel">>,
  adjust: (faults: readonly Fault[]) => Fault[],
): Fault[] {
  const expected = new Set(expectations.map(({ name }) => name));
  const probeLevel = (probe: Probe): ProbeLevel => {
    if (expected.has(probe.name)) return "full";
    return steps.length > 0 ? "off" : settings.probeLevel(probe);
  };
  const asWritten = checkSource(source, { ...settings, probeLevel });
  const found =
    steps.length === 0 ? asWritten : asWritten.filter(isFromProbe).concat(runScenario(source, steps, settings));
  const hasSyntaxError = asWritten.some(({ rule }) => rule === syntax.name);
  const wasProbed = !asWritten.some((fault) => isError(fault) || fault.rule === probeLimit.name);
  const wasChecked = (name: string | null): boolean => {
    const probe = PROBES.find((known) => known.name === name);
    if (probe === undefined) return !hasSyntaxError;
    const level = probeLevel(probe);
    return wasProbed && (level === "full" || (level === "default" && probe.byDefault === true));
  };
  const kept = suppress(found, suppressions, wasChecked).concat(ofComments);
  const faults = inOrderOfPlace(adjust(matchExpectations(kept, expectations)));
  const scenario = expectations.at(0)?.span ?? steps.at(0);
  return scenario === undefined ? faults : faults.map((fault) => asUnexpected(fault, scenario));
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
