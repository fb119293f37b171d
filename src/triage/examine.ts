import type { ParseSettings } from "../ir/dialect";
import type { IrFunction } from "../ir/global";
import { UNKNOWN_FAILURE } from "../logs/complaints";
import type { Log } from "../logs/log";
import type { Check } from "../rules/rule";
import { TEXT_RULES, verifyBodies } from "../rules/verify";
import { type Fault, failsVerifier, isError } from "../source/fault";
import type { Source } from "../source/source";
import { type Bodies, withBodies } from "../text/bodies";
import type { Clues } from "./clues";
import { Evidence } from "./evidence";
import { foreignProblem } from "./foreign";
import { asWritten, faultAsWritten, faultInIr } from "./in-ir";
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

export interface Explanation {
  readonly rank: Rank;
  /** The failure first, then what else bears on it. */
  readonly faults: readonly Fault[];
}

export interface Examination {
  /** One for each failure. */
  readonly explanations: readonly Explanation[];
  readonly errors: readonly Fault[];
}

const MAX_LEADS = 5;
/** A module with no more functions than this is a reproducer, so all of it bears on a failure. */
const SMALL_MODULE_FUNCTIONS = 8;
const DUMP_HELP =
  "to see the IR that the pass was given, run the compiler again with -print-before=PASS -print-module-scope, and triage that";

/** Explains each failure by one module. `isSound` is false for a fault that may come from lines that are left out. */
export function examine(
  log: Log,
  allClues: readonly Clues[],
  source: Source,
  settings: ParseSettings,
  isSound: (fault: Fault) => boolean = () => true,
): Examination {
  return withBodies(source, settings, (bodies) => {
    const locator = new Locator(bodies.module, allClues);
    const look: Check = { name: "triage", checkFunction: ({ fn }) => locator.see(fn) };
    const findings = verifyBodies(bodies, [...TEXT_RULES, look]);
    locator.loadUsersOfGlobals(bodies);
    locator.see(null);
    const evidence = new Evidence(bodies, findings, isSound);
    const explanations = allClues.map((clues) => explain(log, clues, locator, evidence, bodies));
    return { explanations, errors: findings.filter(isError) };
  });
}

function explain(log: Log, clues: Clues, locator: Locator, evidence: Evidence, bodies: Bodies): Explanation {
  const location = locator.locate(clues, bodies);
  const written = faultAsWritten(clues, location, evidence);
  if (written !== null) return { rank: Rank.AsWritten, faults: [written] };
  const { complaint } = clues.failure;
  const scope = locator.scopeAround(location);
  const problem = foreignProblem(clues, scope, (name) => locator.ownersOf(name)) ?? complaint.problem;
  const inIr = faultInIr(clues, location, problem, evidence);
  if (inIr !== null) return { rank: inIr.isGuess ? Rank.Guess : Rank.Value, faults: [{ help: DUMP_HELP, ...inIr }] };
  const inLog = {
    help: DUMP_HELP,
    ...faultInLog(log, clues, problem, { file: bodies.module.source.file, location }),
  };
  const rank = location.home === null ? Rank.Nothing : Rank.Function;
  const leads = leadsFor(location, evidence, bodies);
  // The value may be one that the log does not print, or that only metadata names.
  const isHere = ({ span }: Fault): boolean =>
    [clues.functionName, undefined].includes(span.source.functionAt(span.start)) || clues.functionName === null;
  const kin = leads.filter((fault) => fault.rule === (complaint.precursor ?? complaint.rule) && isHere(fault));
  const namesLocal = clues.subject !== null && !clues.subject.name.startsWith("@") && location.fits.length === 0;
  if (kin.length > 0 && failsVerifier(kin[0]) && complaint !== UNKNOWN_FAILURE && !namesLocal)
    return { rank: Rank.AsWritten, faults: [asWritten(kin[0])] };
  if (clues.subject !== null) return { rank, faults: [inLog, ...leads.filter(isError).slice(0, MAX_LEADS)] };
  if (kin.length > 0) return { rank: Rank.Guess, faults: [guessedFrom(kin[0], inLog, clues)] };
  return { rank: leads.some(isError) ? Rank.Guess : rank, faults: [inLog, ...leads.slice(0, MAX_LEADS)] };
}

/** What checking and probing find where the compiler was at work, errors first. */
function leadsFor({ home }: Location, evidence: Evidence, { module }: Bodies): Fault[] {
  const definitions = module.definedFunctions();
  const functions: IrFunction[] = home ? [home.fn] : definitions.length <= SMALL_MODULE_FUNCTIONS ? definitions : [];
  const everywhere = evidence.findings.filter(failsVerifier);
  const leads = new Set([...functions.flatMap((fn) => evidence.findingsIn(fn)), ...everywhere]);
  return [...leads].sort((first, second) => Number(isError(second)) - Number(isError(first)));
}

/** The log names no value, and the IR has a shape that fails in just that way. */
function guessedFrom(lead: Fault, inLog: Fault, { failure }: Clues): Fault {
  const name = lead.value?.replace(/^.*:(?=%)/, "") ?? "a value";
  return {
    ...lead,
    rule: failure.complaint.rule,
    check: inLog.check,
    severity: "error",
    message: `${during(failure.activity.pass)}${name} ${failure.complaint.problem} (a guess: the log names no value, but ${lead.message})`,
    related: [...(lead.related ?? []), { span: inLog.span, label: "LLVM's message" }],
    isGuess: true,
  };
}
