// Compares what a module means before and after some steps, and finds the step that changed it.

import type { Step } from "../ir/edit/step";
import type { IrFunction } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Module } from "../ir/module";
import type { Value } from "../ir/value";
import { compareModules } from "../meaning/compare";
import type { Change } from "../meaning/judging/finding";
import { RULES } from "../rules";
import { Verifier } from "../rules/verifier";
import { verifyBodies } from "../rules/verify";
import { omissionAt } from "../source/diagnostic";
import { isError } from "../source/fault";
import { Restrictions } from "../source/restrictions";
import { Source, type Span } from "../source/source";
import { keptBodies } from "../text/bodies";
import { parseModule } from "../text/parse";
import { print } from "../text/print";
import type { Meaning } from "./run";

/** Each costs a search of the steps. Any further change is blamed on the last step that touched its function. */
const MAX_SEARCHES = 50;
/** How far from the middle of a search to look for a step after which the module is valid. */
const MAX_DETOUR = 16;

/** The steps must have broken no rule. */
export function compareAcross(module: Module, steps: readonly Step[]): Meaning {
  const { journal } = module.editor;
  const end = journal.position;
  try {
    journal.seek(steps[0]?.journalStart ?? end);
    const { before, isValid, spanOf } = copyOf(module);
    journal.seek(end);
    if (!isValid) {
      const message = "nothing was compared, since the module had errors before the steps";
      return { faults: [], compared: 0, omissions: [omissionAt(module.source.span(0, 0), message)] };
    }
    const affected = affectedBy(steps);
    const isWanted = (fn: IrFunction): boolean => affected?.has(fn) ?? true;
    const { changes, compared, omissions } = compareModules(before, module, { isWanted, spanOf });
    const faults = changes.map((change, at) => {
      const range = at < MAX_SEARCHES ? narrowed(change, before, module, steps) : steps;
      const touches = ({ touched }: Step): boolean => [...touched].some((fn) => String(fn) === change.fault.function);
      return { ...change.fault, step: range.findLast(touches) ?? range.at(-1) };
    });
    return { faults, compared, omissions };
  } finally {
    journal.seek(end);
  }
}

/** The module as it is now, with the way from an instruction of the copy to the text of the original. */
function copyOf(module: Module): { before: Module; isValid: boolean; spanOf(copied: Instruction): Span } {
  const { isIncomplete: incomplete, dialect } = module;
  const parsed = parseModule(new Source("", print(module)), { incomplete, allowsUnknown: dialect.allowsUnknown });
  const originals = new Map(module.definedFunctions().map((fn) => [String(fn), fn.instructions()]));
  return {
    before: parsed.module,
    isValid: !verifyBodies(keptBodies(parsed)).some(isError),
    spanOf(copied) {
      const { function: fn } = copied;
      return (originals.get(String(fn))?.[fn.instructions().indexOf(copied)] ?? copied).span;
    },
  };
}

/** The functions that the steps touched, and the callers of those that cannot run alone. Null stands for all. */
function affectedBy(steps: readonly Step[]): ReadonlySet<Value> | null {
  const affected = new Set(steps.flatMap(({ touched }) => [...touched]));
  if (affected.size === 0 || steps.some(({ touchesGlobals }) => touchesGlobals)) return null;
  // The loop also visits the functions that it adds.
  for (const fn of affected) {
    for (const { user } of fn.isDefinition && !fn.hasLocalLinkage ? [] : fn.uses()) {
      if (!(user instanceof Instruction)) return null;
      affected.add(user.function);
    }
  }
  return affected;
}

/** The shortest run of steps that starts at a valid module without the change, and ends at one with it. */
function narrowed({ fault, inputNumber }: Change, before: Module, module: Module, steps: readonly Step[]): Step[] {
  const settings = { isWanted: (fn: IrFunction) => String(fn) === fault.function, firstInput: inputNumber };
  let [clean, changed] = [0, steps.length];
  for (;;) {
    const middle = seekValid(module, steps, clean, changed);
    if (middle === undefined) return steps.slice(clean, changed);
    if (compareModules(before, module, settings).changes.length > 0) changed = middle;
    else clean = middle;
  }
}

/** Winds the module to a valid state between two valid ones. Gives the number of steps made. */
function seekValid(module: Module, steps: readonly Step[], first: number, last: number): number | undefined {
  const between = steps.slice(first, last);
  const touched = new Set(between.flatMap((step) => [...step.touched]));
  const touchesGlobals = between.some((step) => step.touchesGlobals);
  // Single steps find the last break of a change that was undone in between; halving bounds the cost.
  const middle = last - first <= MAX_DETOUR ? last - 1 : (first + last) >> 1;
  const counts = Array.from({ length: 2 * MAX_DETOUR }, (_, at) => middle + (at % 2 ? (at + 1) / 2 : -at / 2));
  return counts.find((count) => {
    if (count <= first || count >= last) return false;
    module.editor.journal.seek(steps[count].journalStart);
    const verifier = new Verifier(module, RULES, new Restrictions(module.dialect.candidates));
    for (const fn of touched) if (fn.state === "attached") verifier.checkFunction(fn);
    if (touchesGlobals) verifier.checkModule();
    return !verifier.faults.some(isError);
  });
}
