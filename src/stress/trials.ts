import type { Module } from "../ir/module";
import { readModule } from "../lint/load";
import { runSimulation } from "../simulation/run";
import { toSource } from "../source/decode";
import { IrError } from "../source/errors";
import { print } from "../text/print";
import { seededRandom, shuffle } from "../transforms/use-order";
import { canVary } from "./variations/places";
import type { Edit, Subject, Variation } from "./variations/variation";

export interface PlannedEdit extends Edit {
  readonly variation: Variation;
}

/** Edits that are made together, for one run of the command. With none, it is the unchanged input. */
export type Trial = readonly PlannedEdit[];

const MIN_BATCH = 16;
const MAX_BATCH = 256;
const MAX_EDITS = 512;
const BATCHES_WANTED = 6;
const MIXES_IN_ROUND = 3;
const SHAPES_IN_MIX = 3;
const MAX_EDITS_OF_SHAPE = 8;

/** The names of its variations, such as `forked-path+invoke`. */
export function nameOf(trial: Trial): string {
  return [...variationsOf(trial)].map(({ name }) => name).join("+") || "unchanged";
}

export function variationsOf(trial: Trial): Set<Variation> {
  return new Set(trial.map(({ variation }) => variation));
}

/** Then the command's output must not change. The unchanged input keeps any `uselistorder` directives of its own. */
export function onlyReorders(trial: Trial): boolean {
  return trial.every(({ variation }) => variation.onlyReorders);
}

/** Every trial, the likeliest first. In each round every variation has a turn, and then some are mixed. */
export function* planTrials(subject: Subject, variations: readonly Variation[], seed: number): Iterable<Trial> {
  const places = [...subject.functions.filter(canVary).map((fn) => [fn]), []];
  const plans = variations.map((variation) => {
    const random = seededRandom(seed);
    const lists = places.map((functions) => {
      const edits = shuffle([...variation.edits({ ...subject, functions }, random)], random);
      return edits
        .map((edit) => ({ ...edit, variation }))
        .sort((first, second) => Number(second.fits) - Number(first.fits));
    });
    const edits = lists.flat();
    return { edits, groups: sideBySide(lists.map(dosesOf)), fits: edits.some(({ fits }) => fits) };
  });
  const mixable = plans.map(({ edits }) => edits).filter((edits) => !onlyReorders(edits));
  const random = seededRandom(seed);
  plans.sort((first, second) => Number(second.fits) - Number(first.fits));
  for (let turn = 0; plans.some(({ groups }) => turn < groups.length); turn++) {
    for (const { groups } of plans) if (turn < groups.length) yield groups[turn];
    for (let count = 0; count < MIXES_IN_ROUND && mixable.length > 1; count++) yield mixOf(mixable, random);
  }
}

/** Batches cover many places in few runs. Single edits come between them, since one edit can hide the effect of another. */
function dosesOf(edits: Trial): Trial[] {
  const batches = [true, false].flatMap((fits) => {
    const some = edits.filter((edit) => edit.fits === fits);
    return slicesOf(some, Math.min(MAX_BATCH, Math.max(MIN_BATCH, Math.ceil(some.length / BATCHES_WANTED))));
  });
  return edits.flatMap((edit, at) => (batches[at]?.length > 1 ? [batches[at], [edit]] : [[edit]]));
}

/** A pass takes one function at a time, so one run can try a dose in each. */
function sideBySide(doses: readonly (readonly Trial[])[]): Trial[] {
  const rounds: PlannedEdit[][] = [];
  for (const [at, dose] of doses.flatMap((own) => [...own.entries()])) {
    rounds[at] ??= [];
    rounds[at].push(...dose);
  }
  return rounds.flatMap((round) => slicesOf(round, MAX_EDITS));
}

function slicesOf(edits: Trial, size: number): Trial[] {
  return Array.from({ length: Math.ceil(edits.length / size) }, (_, at) => edits.slice(at * size, (at + 1) * size));
}

/** Some edits from each of a few lists, in the order of the lists. */
function mixOf(lists: readonly Trial[], random: () => number): Trial {
  const chosen = shuffle([...lists], random).slice(0, SHAPES_IN_MIX);
  const someOf = (edits: Trial): Trial => {
    const [start, count] = [edits.length, MAX_EDITS_OF_SHAPE].map((limit) => Math.floor(random() * limit));
    return edits.slice(start, start + count + 1);
  };
  return lists.filter((edits) => chosen.includes(edits)).flatMap(someOf);
}

/** The text of the module with the trial's edits, or null if irlint finds it broken. The module stays as it was. */
export function renderTrial(module: Module, trial: Trial): string | null {
  const editAndPrint = (): string => {
    for (const edit of trial) edit.apply();
    return print(module, { preserveUseOrder: onlyReorders(trial) });
  };
  try {
    // The text is judged, not the edits: an unreachable self-reference is valid as written, and is wanted here.
    const { faults, result } = runSimulation(module, editAndPrint, { rules: [] });
    if (faults.length > 0) return null;
    const text = [...variationsOf(trial)].reduce((printed, { complete }) => complete?.(printed) ?? printed, result);
    return readModule(toSource("", text), { allowsUnknown: true }).errors.length === 0 ? text : null;
  } catch (error) {
    if (error instanceof IrError) return null;
    throw error;
  }
}
