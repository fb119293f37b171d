import type { Module } from "../ir/module";
import { readModule } from "../lint/load";
import { runSimulation } from "../simulation/run";
import { toSource } from "../source/decode";
import { IrError } from "../source/errors";
import { print } from "../text/print";
import { seededRandom, shuffle } from "../transforms/use-order";
import { VARIATIONS } from "./variations";
import type { Edit, Subject, Variation } from "./variations/variation";

/** Some edits of one variation, to be made together for one run of the command. */
export interface Trial {
  readonly variation: Variation;
  readonly edits: readonly Edit[];
}

/** The input with no edit. Printed as a reordering, it keeps any `uselistorder` directives of its own. */
export const UNCHANGED: Trial = { variation: { name: "unchanged", onlyReorders: true, edits: () => [] }, edits: [] };

const MIN_BATCH = 16;
const MAX_BATCH = 256;
const BATCHES_WANTED = 6;

/** Every trial, the likeliest first. The variations take turns, and those with a place that fits go first. */
export function* planTrials(subject: Subject, seed: number): Iterable<Trial> {
  const plans = VARIATIONS.map((variation) => {
    const random = seededRandom(seed);
    const edits = shuffle([...variation.edits(subject, random)], random);
    const fitting = edits.filter(({ fits }) => fits);
    const others = edits.filter(({ fits }) => !fits);
    // Batches cover many places in few runs; single edits follow, since one edit can hide the effect of another.
    const groups = [...batches(fitting), ...batches(others), ...[...fitting, ...others].map((edit) => [edit])];
    return { variation, groups, fits: fitting.length > 0 };
  });
  plans.sort((first, second) => Number(second.fits) - Number(first.fits));
  for (let turn = 0; plans.some(({ groups }) => turn < groups.length); turn++) {
    for (const { variation, groups } of plans) if (turn < groups.length) yield { variation, edits: groups[turn] };
  }
}

function batches(edits: readonly Edit[]): Edit[][] {
  const size = Math.min(MAX_BATCH, Math.max(MIN_BATCH, Math.ceil(edits.length / BATCHES_WANTED)));
  return Array.from({ length: Math.ceil(edits.length / size) }, (_, at) => edits.slice(at * size, (at + 1) * size));
}

/** The text of the module with the trial's edits, or null if irlint finds it broken. The module stays as it was. */
export function renderTrial(module: Module, { variation, edits }: Trial): string | null {
  const editAndPrint = (): string => {
    for (const edit of edits) edit.apply();
    return print(module, { preserveUseOrder: variation.onlyReorders });
  };
  try {
    // The text is judged, not the edits: an unreachable self-reference is valid as written, and is wanted here.
    const { faults, result: text } = runSimulation(module, editAndPrint, { rules: [] });
    return faults.length === 0 && readModule(toSource("", text), { allowsUnknown: true }).errors.length === 0
      ? text
      : null;
  } catch (error) {
    if (error instanceof IrError) return null;
    throw error;
  }
}
