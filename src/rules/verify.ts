import { FunctionFacts } from "../analysis/function-facts";
import type { IrFunction } from "../ir/global";
import type { Module } from "../ir/module";
import { type Fault, inOrderOfPlace, isError, type RuleName } from "../source/fault";
import { Restrictions } from "../source/restrictions";
import type { Span } from "../source/source";
import { type Bodies, keptBodies } from "../text/bodies";
import { RULES } from "./index";
import type { Check, ReportFault } from "./rule";

/** The rules that text can break. The others need an edit. */
export const TEXT_RULES = RULES.filter((rule) => !rule.onlyAfterEdits);

const ECHOING_RULES: readonly RuleName[] = [
  "type-mismatch",
  "unknown-word",
  "wrong-release",
  "invalid-type",
  "invalid-instruction",
  "invalid-attribute",
  "invalid-global",
  "invalid-call",
  "invalid-intrinsic",
  "restricted-use",
  "invalid-metadata",
];

/** Judges the graph by a set of rules, and gathers their faults in one list. Every check of irlint goes through it. */
export class Verifier {
  readonly faults: Fault[] = [];
  private readonly checks: readonly { readonly rule: Check; readonly report: ReportFault }[];

  constructor(rules: readonly Check[], restrictions: Restrictions) {
    this.checks = rules.map((rule) => ({
      rule,
      report: (fault) => {
        // A rule of the user's own has a name of its own, which only passes through.
        const counted = restrictions.sort({ rule: rule.name as RuleName, ...fault });
        if (counted !== null) this.faults.push(counted);
      },
    }));
  }

  /** Returns the function's analyses, or null if it has an error. */
  checkFunction(fn: IrFunction, facts = new FunctionFacts(fn)): FunctionFacts | null {
    const { faults } = this;
    const known = faults.length;
    for (const { rule, report } of this.checks) rule.checkFunction?.(facts, report);
    // An edit may have brought the text here from another function.
    for (let at = known; at < faults.length; at++) faults[at] = { ...faults[at], function: String(fn) };
    return faults.length > known && faults.slice(known).some(isError) ? null : facts;
  }

  checkModule(module: Module): void {
    for (const { rule, report } of this.checks) rule.checkModule?.(module, report);
  }
}

/** The faults of the text and of the graph, in order of place. `see` is shown each function, up to the first error. */
export function verifyBodies(
  bodies: Bodies,
  rules: readonly Check[] = TEXT_RULES,
  see?: (facts: FunctionFacts) => void,
  isExcused: (fault: Fault) => boolean = () => false,
): Fault[] {
  const { module, restrictions } = bodies;
  const verifier = new Verifier(rules, restrictions);
  let isValid = true;
  const ofText = bodies.visit((fn, isTextSound) => {
    const facts = verifier.checkFunction(fn);
    isValid &&= isTextSound && facts !== null;
    if (isValid && facts !== null) see?.(facts);
  });
  verifier.checkModule(module);
  // A slip makes nonsense of what follows it, and whatever printed a text does read it.
  const isJudged = !module.dialect.isPrinted && !ofText.some(({ rule }) => rule === "syntax");
  const conflicts = isJudged && restrictions.accepting === 0 ? restrictions.conflicts() : [];
  // What stops only some releases is a warning too, for as long as another may be meant.
  const ofGraph = verifier.faults.filter(
    (fault) => isError(fault) || !conflicts.some(({ span }) => span.start === fault.span.start),
  );
  return withoutEchoes(inOrderOfPlace([...ofText, ...ofGraph, ...conflicts]), isExcused);
}

/** A wrong word or type makes others on its line look wrong too, so only the first there that counts is kept. */
function withoutEchoes(faults: readonly Fault[], isExcused: (fault: Fault) => boolean): Fault[] {
  let last: Span | null = null;
  return faults.filter((fault) => {
    const { rule, span } = fault;
    if (!ECHOING_RULES.includes(rule)) return true;
    const isEcho =
      last?.source === span.source && span.source.locate(last.start).line === span.source.locate(span.start).line;
    if (!isExcused(fault)) last = span;
    return !isEcho;
  });
}

/** The faults of a module that is all in memory, as it is now. */
export function verifyModule(module: Module, rules?: readonly Check[]): Fault[] {
  const functions = module.definedFunctions();
  const restrictions = new Restrictions(module.dialect.candidates);
  return verifyBodies(keptBodies({ module, faults: [], restrictions, functions }), rules);
}
