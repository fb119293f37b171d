// Tries inputs on one pair of functions, and makes small the first one on which they differ.

import { GlobalVariable } from "../../ir/global";
import type { Type } from "../../ir/type";
import type { AddressSpace } from "../memory/globals";
import { Input, type Material } from "../running/input";
import { mentionsIn } from "../running/numbers";
import { requireEvaluated } from "../running/program";
import { build, type Datum, scalarsOf } from "../values/datum";
import { fromFraction } from "../values/floats";
import { Stop } from "../values/stop";
import { type Pair, type Trial, tryInput, untilStop } from "./trial";

/** How hard to look at one function. */
export interface Effort {
  readonly inputs: number;
  readonly steps: number;
  /** How many times those steps it gets while no input has given a verdict. */
  readonly patience: number;
  readonly firstInput: number;
}

export interface Witness {
  readonly input: Input;
  /** It has a difference, and traces. */
  readonly trial: Trial;
}

export interface Search {
  readonly witness: Witness | null;
  /** Why no input gave a verdict. Null if one did. */
  readonly obstacle: string | null;
}

/** Most inputs on which a loop takes longer would make it take far longer. */
const USUAL_STEPS = 2000;
/** So that a few long runs do not use up a small budget. */
const MIN_RUNS = 12;
const MIN_USUAL_STEPS = 200;
/** After this many runs that were cut short, with no verdict yet, one run gets half of what is left. */
const CUTS_BEFORE_PATIENCE = 3;
/** If this many inputs have all met one obstacle, the rest would too. */
const HOPELESS_INPUTS = 24;
const MAX_SHRINKING_STEPS = 200_000;
const SIMPLE_NUMBERS = [0n, 1n, -1n, 2n, -2n, 3n, -3n];

export function search(pair: Pair, space: AddressSpace, effort: Effort): Search {
  const material = materialOf(pair, space);
  const obstacles = new Map<string, number>();
  let [steps, cuts, hasVerdict, hasLenientVerdict, hasDoubt] = [0, 0, false, false, false];
  const usual = Math.max(MIN_USUAL_STEPS, Math.min(USUAL_STEPS, effort.steps / MIN_RUNS));
  const stepsLeft = (): number => effort.steps * (hasVerdict ? 1 : effort.patience) - steps;
  for (let count = 0; count < effort.inputs && stepsLeft() > 0; count++) {
    const isPatient = cuts >= CUTS_BEFORE_PATIENCE && !hasVerdict;
    const limit = isPatient ? Math.max(usual, stepsLeft() / 2) : usual;
    const input = new Input(effort.firstInput + count, material);
    const trial = tryInput(pair, input, limit);
    steps += trial.steps;
    if (trial.difference !== null) return { witness: shrunk(pair, material, input, limit), obstacle: null };
    hasVerdict ||= trial.isSame && !trial.isLenient;
    hasLenientVerdict ||= trial.isSame;
    hasDoubt ||= trial.stop !== null && trial.stop.kind !== "undefined";
    const isCut = trial.stop?.kind === "budget";
    if (isCut) cuts++;
    if (trial.stop !== null) {
      const reason =
        trial.stop.kind === "undefined" ? `it has undefined behaviour (${trial.stop.reason})` : trial.stop.reason;
      const times = (obstacles.get(reason) ?? 0) + 1;
      obstacles.set(reason, times);
      if (times === count + 1 && times >= HOPELESS_INPUTS && trial.stop.kind === "doubt") break;
    }
    if (!input.isVaried && !isCut) break;
  }
  // If only poison got through, what stopped the other inputs has hidden the function.
  const isCompared = hasVerdict || (hasLenientVerdict && !hasDoubt);
  return { witness: null, obstacle: isCompared ? null : likeliestOf(obstacles) };
}

/** Some inputs are meant to be wild, so undefined behaviour is the reason only if there is no other. */
function likeliestOf(obstacles: ReadonlyMap<string, number>): string {
  const rank = ([reason, times]: [string, number]): number =>
    reason.startsWith("it has undefined") ? times / 1e6 : times;
  return [...obstacles].sort((first, second) => rank(second) - rank(first))[0]?.[0] ?? "no input was tried";
}

function materialOf(pair: Pair, space: AddressSpace): Material {
  const [{ fn, program }, after] = pair;
  for (const { type } of fn.arguments) requireEvaluated(type);
  const instructions = fn.instructions();
  const named = new Set(instructions.flatMap(({ operands }) => operands.map(({ value }) => value)));
  const variables = [...named].flatMap((value) => {
    if (!(value instanceof GlobalVariable) || value.isConstant || value.hasLocalLinkage) return [];
    const region = untilStop(() => program.globals.regionOf(value));
    return region instanceof Stop || region.address === null ? [] : [{ region, space: value.type.addressSpace }];
  });
  return { mentions: mentionsIn([...instructions, ...after.fn.instructions()]), variables, space };
}

/** Gives each number of an input, in turn, the simplest value with which the functions still differ. */
function shrunk(pair: Pair, material: Material, found: Input, limit: number): Witness {
  let [best, steps] = [found, 0];
  const numbersOf = ({ choices }: Input): Map<string, Datum> =>
    new Map([...choices].flatMap(([label, { type, value }]) => (holdsPointer(type) ? [] : [[label, value]])));
  for (const label of numbersOf(found).keys()) {
    const choice = best.choices.get(label);
    for (const number of choice === undefined ? [] : SIMPLE_NUMBERS) {
      const simple = build(choice?.type as Type, (type) =>
        type.kind === "float" ? fromFraction(number, 1n, type) : BigInt.asIntN(type.bits, number),
      );
      if (String(simple) === String(choice?.value) || steps > MAX_SHRINKING_STEPS) break;
      const input = new Input(found.number, material, numbersOf(best).set(label, simple));
      const trial = tryInput(pair, input, limit);
      steps += trial.steps + input.choices.size;
      if (trial.difference === null) continue;
      best = input;
      break;
    }
  }
  const input = new Input(best.number, material, best.fixed);
  return { input, trial: tryInput(pair, input, limit, true) };
}

function holdsPointer(type: Type): boolean {
  return scalarsOf(build(type, ({ kind }) => (kind === "pointer" ? "unknown" : 0n))).includes("unknown");
}
