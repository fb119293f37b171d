// The attributes that are written as strings, of those that LLVM's verifier looks at.

import type { CheckId } from "../../source/fault";
import { otherThan, type Releases, releases, since, until } from "../../source/releases";
import { listOf, wordsOf } from "../../source/wording";

interface Demand {
  readonly check?: CheckId;
  readonly fits: (value: string) => boolean;
  readonly need: string;
  /** The releases that do not look. */
  readonly acceptedBy?: Releases;
}

function oneOf(words: string, acceptedBy?: Releases): Demand {
  return { fits: (value) => wordsOf(words).includes(value), need: `one of ${listOf(wordsOf(words))}`, acceptedBy };
}

function flag(acceptedBy?: Releases): Demand {
  return { fits: (value) => ["", "true", "false"].includes(value), need: "true or false", acceptedBy };
}

function matching(pattern: RegExp, need: string, acceptedBy?: Releases): Demand {
  return { fits: (value) => pattern.test(value), need, acceptedBy };
}

function byKey(rows: Readonly<Record<string, Demand>>): ReadonlyMap<string, Demand> {
  return new Map(Object.entries(rows).flatMap(([keys, demand]) => wordsOf(keys).map((key) => [`"${key}"`, demand])));
}

const ANYWHERE = byKey({
  "no-jump-tables less-precise-fpmad no-signed-zeros-fp-math": flag(),
  "use-sample-profile profile-sample-accurate no-inline-line-tables": flag(),
  "unsafe-fp-math": flag(since(22)),
  "no-infs-fp-math no-nans-fp-math": flag(since(23)),
});

const DENORMAL_MODE = "(ieee|preserve-sign|positive-zero|dynamic)?";
const ON_FUNCTIONS = byKey({
  "frame-pointer": oneOf("all non-leaf none reserved non-leaf-no-reserve"),
  "branch-target-enforcement": flag(until(17)),
  "guarded-control-stack branch-protection-pauth-lr": flag(until(18)),
  "sign-return-address": oneOf("none all non-leaf", until(17)),
  "sign-return-address-key": oneOf("a_key b_key", until(17)),
  "patchable-function-entry patchable-function-prefix warn-stack-size": {
    check: "attribute-arguments",
    ...matching(/^\d+$/, "a whole number"),
  },
  "alloc-variant-zeroed": { check: "zeroed-variant", ...matching(/./, "the name of a function", until(20)) },
  "denormal-fp-math denormal-fp-math-f32": matching(
    new RegExp(`^${DENORMAL_MODE}(,${DENORMAL_MODE})?$`),
    "one or two of ieee, preserve-sign, positive-zero and dynamic",
    otherThan(releases(20, 22)),
  ),
  "modular-format": matching(/^[^,]*,[^,]*,\d+,[^,]*,/, "a kind, two parameters' numbers and two names", until(21)),
  "target-features": {
    check: "target-feature",
    fits: (value) => value === "" || value.split(",").every((one) => one[0] === "+" || one[0] === "-"),
    need: 'features that start with + or -, as in "+sse2,-avx"',
    acceptedBy: until(21),
  },
});

const stateOf = (storage: string): string[] =>
  wordsOf("new in out inout preserves").map((way) => `"aarch64_${way}_${storage}"`);

/** No two of a row go together, but in the releases that follow it. */
export const STRING_CONFLICTS: readonly (readonly [names: readonly string[], acceptedBy: Releases])[] = [
  [['"aarch64_pstate_sm_enabled"', '"aarch64_pstate_sm_compatible"'], until(15)],
  [stateOf("za"), until(18)],
  [stateOf("zt0"), until(17)],
  [[...stateOf("za"), '"aarch64_za_state_agnostic"'], until(19)],
  [[...stateOf("zt0"), '"aarch64_za_state_agnostic"'], until(19)],
];

/** Undefined if LLVM does not look at an attribute of that name there. */
export function demandOn(name: string, isOnFunction: boolean): Demand | undefined {
  return ANYWHERE.get(name) ?? (isOnFunction ? ON_FUNCTIONS.get(name) : undefined);
}

export const VECTOR_VARIANTS = '"vector-function-abi-variant"';
/** The start, the instruction set, the mask, the lanes, and then a letter with any numbers for each parameter. */
const VARIANT = /^_ZGV(?:_LLVM_|.)[MN](?:\d+|x)([^_]+)_./;

/** How many parameters the name of a function's vector form describes. Undefined if it is no such name. */
export function parametersOfVariant(name: string): number | undefined {
  return VARIANT.exec(name)?.[1].match(/[vulRLU]/g)?.length;
}
