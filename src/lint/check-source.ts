import type { ParseSettings } from "../ir/dialect";
import { PROBES } from "../probes";
import type { Probe } from "../probes/probe";
import { Probing } from "../probes/probing";
import { LIKELY_BUG_CHECKS } from "../rules/likely-bugs";
import { readModule } from "../rules/load";
import type { Check } from "../rules/rule";
import { TEXT_RULES, Verifier, verifyBodies, verifyModule } from "../rules/verify";
import { type Fault, inOrderOfPlace, isError } from "../source/fault";
import type { Restrictions } from "../source/restrictions";
import type { Source } from "../source/source";
import { withBodies } from "../text/bodies";

/** `full` also takes the candidates that a probe leaves out by default. */
export type ProbeLevel = "off" | "default" | "full";

export interface CheckSettings extends ParseSettings {
  readonly probeLevel?: (probe: Probe) => ProbeLevel;
  /** Rules to run beside the built-in ones. They see a module that parses, and that has all its bodies. */
  readonly extraRules?: readonly Check[];
  /** Is told which releases accept a module that has no error. */
  readonly noteRestrictions?: (restrictions: Restrictions) => void;
}

/** Checks one module as written and, if it has no error, looks for likely bugs and probes it. The faults are in order of place. */
export function checkSource(source: Source, settings: CheckSettings = {}): Fault[] {
  const { probeLevel = () => "default", extraRules = [] } = settings;
  const probes = PROBES.filter((probe) => {
    const level = probeLevel(probe);
    return level === "full" || (level === "default" && probe.byDefault !== null);
  });
  const faults = withBodies(source, settings, (bodies) => {
    const probings = probes.map((probe) => new Probing(probe, probeLevel(probe) === "full", source.bytes.length));
    const likelyBugs = new Verifier(LIKELY_BUG_CHECKS, bodies.restrictions);
    const found = verifyBodies(bodies, TEXT_RULES, (facts) => {
      likelyBugs.checkFunction(facts.fn, facts);
      for (const { survey } of probings) survey.visit(facts);
    });
    if (found.some(isError)) return found;
    settings.noteRestrictions?.(bodies.restrictions);
    likelyBugs.checkModule(bodies.module);
    const warnings = likelyBugs.faults.map((fault): Fault => ({ ...fault, severity: "warning" }));
    return found.concat(
      warnings,
      probings.flatMap((probing) => probing.warnings(bodies)),
    );
  });
  const whole = extraRules.length > 0 ? readModule(source, settings) : null;
  return inOrderOfPlace(whole?.parses ? faults.concat(verifyModule(whole.module, extraRules)) : faults);
}
