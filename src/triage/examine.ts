import { outerUses } from "../ir/edit/dangling";
import type { IrFunction } from "../ir/global";
import { findValue } from "../ir/lookup";
import type { Value } from "../ir/value";
import { UNKNOWN_FAILURE } from "../logs/complaints";
import type { Log } from "../logs/log";
import type { Check } from "../rules/check";
import { TEXT_RULES, verifyBodies } from "../rules/verify";
import { type Fault, failsVerifier, isError } from "../source/fault";
import type { Bodies } from "../text/bodies";
import { type Clues, foreignProblem } from "./clues";
import { Evidence } from "./evidence";
import { asWritten, choose, faultAsWritten, faultInIr, MAX_LISTED_USERS } from "./in-ir";
import { during, faultInLog } from "./in-log";
import { type Location, Locator } from "./locate";

/** From least to most: how much one module explains of a failure. */
export enum Rank {
  Nothing,
  Function,
  Guess,
  Value,
  AsWritten,
}

interface Explanation {
  readonly rank: Rank;
  /** The failure first, then what else bears on it. */
  readonly faults: readonly Fault[];
}

const MAX_LEADS = 5;
/** A module with no more functions than this is a reproducer, so all of it bears on a failure. */
const SMALL_MODULE_FUNCTIONS = 8;

/** Finds the failures of a log in one module. Each body goes by once, while the module is checked. */
export class Examination {
  /** The faults that the module has as it is written. */
  readonly errors: readonly Fault[];
  private readonly locator: Locator;
  private readonly evidence: Evidence;

  /** `isSound` is false for a fault that may come from lines that are left out. */
  constructor(
    private readonly bodies: Bodies,
    allClues: readonly Clues[],
    isSound: (fault: Fault) => boolean = () => true,
  ) {
    this.locator = new Locator(bodies, allClues);
    const look: Check = { name: "triage", checkFunction: ({ fn }) => this.locator.see(fn) };
    const findings = verifyBodies(bodies, [...TEXT_RULES, look]);
    this.locator.seeGlobals();
    this.evidence = new Evidence(bodies, findings, isSound);
    this.errors = findings.filter(isError);
  }

  /** `advice` is for a finding that has none of its own. */
  explain(log: Log, clues: Clues, advice: string | undefined): Explanation {
    const { locator, evidence } = this;
    const location = locator.locate(clues);
    const written = faultAsWritten(clues, location, evidence);
    if (written !== null) return { rank: Rank.AsWritten, faults: [written] };
    const { complaint } = clues.failure;
    const help = complaint.help ?? advice;
    const pool = locator.poolAround(location);
    const problem = foreignProblem(clues, pool, (name) => locator.ownersOf(name)) ?? complaint.problem;
    const inIr = faultInIr(clues, location, problem, evidence);
    if (inIr !== null) return { rank: inIr.isGuess ? Rank.Guess : Rank.Value, faults: [{ help, ...inIr }] };
    const inLog = { help, ...faultInLog(log, clues, problem, { file: this.bodies.module.source.file, location }) };
    const rank = location.home === null ? Rank.Nothing : Rank.Function;
    const leads = this.leadsFor(location);
    // The value may be one that the log does not print, or that only metadata names.
    const alike = leads.find((lead) => isAlike(lead, clues));
    const namesLocal = clues.subject !== null && !clues.subject.name.startsWith("@") && location.fits.length === 0;
    if (alike !== undefined && failsVerifier(alike) && complaint !== UNKNOWN_FAILURE && !namesLocal)
      return { rank: Rank.AsWritten, faults: [asWritten(alike)] };
    if (clues.subject !== null) return { rank, faults: [inLog, ...leads.filter(isError).slice(0, MAX_LEADS)] };
    if (alike !== undefined) return { rank: Rank.Guess, faults: [guessedFrom(alike, inLog, clues)] };
    return { rank: leads.some(isError) ? Rank.Guess : rank, faults: [inLog, ...leads.slice(0, MAX_LEADS)] };
  }

  /** The value that a failure is about, and those around it. If a pass made it, the values that it was made from. */
  blame(clues: Clues): Value[] {
    const location = this.locator.locate(clues);
    const choice = choose(location, clues.failure.complaint.rule, this.evidence);
    if (choice !== null) {
      const { fit, rivals } = choice;
      return [...withUsers(fit.value), ...fit.companions, ...rivals.map(({ value }) => value)];
    }
    if (clues.subject === null) {
      const name = this.leadsFor(location).find((lead) => isAlike(lead, clues))?.value;
      return name === undefined ? [] : withUsers(findValue(this.bodies.module, name));
    }
    const pool = location.home?.pool;
    return [...clues.names.map((name) => pool?.named(name)), pool?.original(clues)].filter((one) => one !== undefined);
  }

  /** What checking and probing find where the compiler was at work, errors first. */
  private leadsFor({ home }: Location): Fault[] {
    const { evidence } = this;
    const definitions = this.bodies.module.definedFunctions();
    const functions: IrFunction[] = home ? [home.fn] : definitions.length <= SMALL_MODULE_FUNCTIONS ? definitions : [];
    const everywhere = evidence.findings.filter(failsVerifier);
    const leads = new Set([...functions.flatMap((fn) => evidence.findingsIn(fn)), ...everywhere]);
    return [...leads].sort((first, second) => Number(isError(second)) - Number(isError(first)));
  }
}

/** Whether a finding in the module is of the kind that leads to a failure, and not in another function. */
function isAlike({ rule, span }: Fault, { failure: { complaint }, functionName }: Clues): boolean {
  const isHere = functionName === null || [functionName, undefined].includes(span.source.functionAt(span.start));
  return isHere && rule === (complaint.precursor ?? complaint.rule);
}

function withUsers(value: Value): Value[] {
  const users = outerUses(value).map(({ use }) => use.user);
  return [value, ...users.slice(-MAX_LISTED_USERS)];
}

/** The log names no value, and the IR has a hazard that fails in just that way. */
function guessedFrom(lead: Fault, inLog: Fault, { failure }: Clues): Fault {
  const name = lead.value?.replace(/^.*:(?=%)/, "") ?? "a value";
  return {
    ...lead,
    rule: failure.complaint.rule,
    check: inLog.check,
    severity: "error",
    message: `${during(failure.activity.pass)}${name} ${failure.complaint.problem} (a guess: LLVM names no value, but ${lead.message})`,
    related: [...(lead.related ?? []), { span: inLog.span, label: "LLVM's message" }],
    isGuess: true,
  };
}
