import type { FunctionFacts } from "../analysis/function-facts";
import type { Module } from "../ir/module";
import { type Fault, inOrderOfPlace, isError } from "../source/fault";
import { Restrictions } from "../source/restrictions";
import type { Span } from "../source/source";
import { type Bodies, keptBodies } from "../text/bodies";
import type { Check } from "./check";
import { ECHOING_RULES } from "./context";
import { RULES } from "./index";
import { Verifier } from "./verifier";

/** The rules that text can break. The others need an edit. */
export const TEXT_RULES = RULES.filter((rule) => !rule.onlyAfterEdits);

/** The faults of the text and of the graph, in order of place. `see` is shown each function, up to the first error. */
export function verifyBodies(
  bodies: Bodies,
  rules: readonly Check[] = TEXT_RULES,
  see?: (facts: FunctionFacts) => void,
  isExcused: (fault: Fault) => boolean = () => false,
): Fault[] {
  const { module, restrictions } = bodies;
  const verifier = new Verifier(module, rules, restrictions);
  let isValid = true;
  const ofText = bodies.visit((fn, isTextSound) => {
    const known = verifier.faults.length;
    const facts = verifier.checkFunction(fn);
    isValid &&= isTextSound && (verifier.faults.length === known || !verifier.faults.slice(known).some(isError));
    if (isValid) see?.(facts);
  });
  verifier.checkModule();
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
