import { FunctionFacts } from "../analysis/function-facts";
import { describe } from "../ir/describe";
import type { ParseSettings } from "../ir/dialect";
import { PROBES } from "../probes";
import type { Probe } from "../probes/probe";
import { Probing } from "../probes/probing";
import type { Check } from "../rules/check";
import { LIKELY_BUG_CHECKS } from "../rules/likely-bugs";
import { releaseWarnings } from "../rules/release-limit";
import { Verifier } from "../rules/verifier";
import { TEXT_RULES, verifyBodies, verifyModule } from "../rules/verify";
import { type Omission, omissionAt } from "../source/diagnostic";
import { type Fault, inOrderOfPlace, isError, type RuleName } from "../source/fault";
import type { Restrictions } from "../source/restrictions";
import { firstAtOrAfter, type Source } from "../source/source";
import { listOf } from "../source/wording";
import { type Bodies, keptBodies, withBodies } from "../text/bodies";
import { parseModule } from "../text/parse";
import { parserError } from "./load";

/** `full` also takes the candidates that a probe leaves out by default. */
export type ProbeLevel = "off" | "default" | "full";

export interface CheckSettings extends ParseSettings {
  readonly probeLevel?: (probe: Probe) => ProbeLevel;
  /** Rules to run beside the built-in ones. They see a module that parses, and that has all its bodies. */
  readonly extraRules?: readonly Check[];
  /** Is told which releases accept a module that has no error. */
  readonly noteRestrictions?: (restrictions: Restrictions) => void;
  readonly warnsOfRelease?: boolean;
  /** Whether the user has said that an error does not fail the run. */
  readonly isExcused?: (fault: Fault) => boolean;
  readonly noteOmission?: (omission: Omission) => void;
}

/** Errors in words, attributes and metadata. They leave the blocks, the operands and their types as the text meant them. */
const LEAVE_GRAPH_SOUND: readonly RuleName[] = [
  "unknown-word",
  "wrong-release",
  "invalid-attribute",
  "invalid-global",
  "invalid-instruction",
  "invalid-call",
  "invalid-intrinsic",
  "restricted-use",
  "invalid-metadata",
];
/** After these, a body may lack instructions or edges. */
const LOSE_CODE: readonly RuleName[] = ["syntax", "redefinition", "block-structure", "dangling-use"];

/** The search of one module for likely bugs and hazards. */
class Search {
  private readonly likelyBugs: Verifier;
  private readonly probings: readonly Probing[];

  constructor(
    private readonly bodies: Bodies,
    probes: readonly Probe[],
    { probeLevel }: CheckSettings,
  ) {
    const { length } = bodies.module.source.bytes;
    this.probings = probes.map((probe) => new Probing(probe, probeLevel?.(probe) === "full", length));
    this.likelyBugs = new Verifier(bodies.module, LIKELY_BUG_CHECKS, bodies.restrictions);
  }

  visit(facts: FunctionFacts): void {
    this.likelyBugs.checkWalked(facts);
    for (const { survey } of this.probings) survey.visit(facts);
  }

  warnings(): Fault[] {
    const { likelyBugs, bodies } = this;
    likelyBugs.checkModule();
    return [
      ...likelyBugs.faults.map((fault): Fault => ({ ...fault, severity: "warning" })),
      ...this.probings.flatMap((probing) => probing.warnings(bodies)),
    ];
  }
}

/**
 * Checks one module as written and, if it has no error that counts, looks for likely bugs and probes it.
 * The faults are in order of place.
 */
export function checkSource(source: Source, settings: CheckSettings = {}): Fault[] {
  const { probeLevel = () => "default", extraRules = [], isExcused = () => false } = settings;
  const probes = PROBES.filter((probe) => {
    const level = probeLevel(probe);
    return level === "full" || (level === "default" && probe.byDefault !== null);
  });
  const check = (bodies: Bodies): Fault[] => {
    const search = new Search(bodies, probes, settings);
    const found = verifyBodies(bodies, TEXT_RULES, (facts) => search.visit(facts), isExcused);
    if (found.some(isError)) return found;
    settings.noteRestrictions?.(bodies.restrictions);
    return found.concat(search.warnings(), settings.warnsOfRelease ? releaseWarnings(bodies) : []);
  };
  // A rule of the user's own may look at any body at any time.
  const whole = extraRules.length > 0 ? parseModule(source, settings) : null;
  const faults = whole === null ? withBodies(source, settings, check) : check(keptBodies(whole));
  const errors = faults.filter(isError);
  const goesOn = errors.length > 0 && errors.every(isExcused);
  const late = goesOn ? searchAround(errors, source, probes, settings) : [];
  const obstacle = whole === null ? undefined : parserError(whole, errors);
  if (goesOn && obstacle !== undefined)
    settings.noteOmission?.(omissionAt(obstacle.span, "your own rules did not run, since the text does not parse"));
  const own = whole === null || obstacle !== undefined ? [] : verifyModule(whole.module, extraRules);
  return inOrderOfPlace(faults.concat(late, own));
}

/** Searches as much of a module as its excused errors allow. The first search has stopped at the first of them. */
function searchAround(
  errors: readonly Fault[],
  source: Source,
  probes: readonly Probe[],
  settings: CheckSettings,
): Fault[] {
  const omit = ({ rule, span }: Fault, what: string): void =>
    settings.noteOmission?.(omissionAt(span, `${what}, because of the ${rule} error here`));
  const unsound = errors.find(({ rule }) => !LEAVE_GRAPH_SOUND.includes(rule));
  const losses = errors.filter(({ rule }) => LOSE_CODE.includes(rule));
  const starts = losses.map(({ span }) => span);
  const { warnings, skipped } = withBodies(source, settings, (bodies) => {
    const search = new Search(bodies, unsound === undefined ? probes : [], settings);
    const passed: { name: string; cause: Fault }[] = [];
    bodies.visit((fn) => {
      const loss: Fault | undefined = losses[firstAtOrAfter(starts, fn.start)];
      const cause = loss?.span.start <= fn.end ? loss : fn.flowKnowledge === "complete" ? undefined : unsound;
      if (cause === undefined) search.visit(new FunctionFacts(fn));
      else passed.push({ name: describe(fn), cause });
    });
    return { warnings: search.warnings(), skipped: passed };
  });
  if (skipped.length > 0)
    omit(skipped[0].cause, `likely bugs were not looked for in ${listOf(skipped.map(({ name }) => name))}`);
  if (unsound !== undefined && probes.length > 0) omit(unsound, "the probes did not run");
  return warnings;
}
