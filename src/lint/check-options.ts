import { RELEASE_NAMES, type ReleaseName } from "../ir/dialect";
import { PROBES } from "../probes";
import type { Check } from "../rules/check";
import { wrongArgument } from "../source/errors";
import { nearestWord } from "../source/wording";
import type { CheckingOptions } from "./lint-module";
import type { Severities } from "./severities";

export const PROBE_CHOICES = ["default", "all", "off"] as const;

/** Each key of `irlint.json` is an option too, with the same values. */
export interface LintOptions extends Omit<CheckingOptions, "rules" | "probes" | "llvm"> {
  /** The release of LLVM that the module is for. By default it may be for any from 14 to 23. */
  readonly llvm?: ReleaseName | `${ReleaseName}`;
  /** Your own rules, run beside the built-in ones; or levels by name, as in `severities`. */
  readonly rules?: readonly Check[] | Severities;
  /** Your own rules, for when `rules` has levels. */
  readonly customRules?: readonly Check[];
  /** False turns every probe off, whatever else is set. */
  readonly probes?: boolean | (typeof PROBE_CHOICES)[number];
  /** It counts only for `assertValid`. */
  readonly maxWarnings?: number;
  /** These two are passed over. */
  readonly ignore?: readonly string[];
  readonly $schema?: string;
}

type Kind = readonly [wanted: string, fits: (value: unknown) => boolean];

const BOOLEAN: Kind = ["true or false", (value) => typeof value === "boolean"];
const isObject = (value: unknown): boolean => typeof value === "object" && value !== null;
/** What each option must be, where a wrong value would otherwise pass in silence. */
const KINDS: Readonly<Record<string, Kind>> = {
  allProbes: BOOLEAN,
  probes: [
    'true, false, "default", "all" or "off"',
    (value) => [true, false, ...PROBE_CHOICES].some((one) => one === value),
  ],
  incomplete: BOOLEAN,
  ignoreComments: BOOLEAN,
  maxWarnings: ["a number that is not negative", (value) => typeof value === "number" && value >= 0],
  rules: ["an array of checks, or an object of levels", isObject],
  customRules: ["an array of checks", Array.isArray],
  severities: ["an object", (value) => isObject(value) && !Array.isArray(value)],
};

/** Throws a `TypeError` for what a program without types may pass as the options of `receiver`. */
export function readOptions(options: LintOptions, receiver: string): CheckingOptions {
  if (!isObject(options)) throw wrongArgument(receiver, "its options in an object", options);
  for (const [name, value] of Object.entries(options)) {
    const kind = Object.hasOwn(KINDS, name) ? KINDS[name] : undefined;
    const meant = kind === undefined && name.length > 5 ? nearestWord(name, Object.keys(KINDS)) : null;
    if (meant !== null) throw new TypeError(`${receiver} has no option ${name}; did you mean ${meant}?`);
    if (kind !== undefined && value !== undefined && !kind[1](value))
      throw wrongArgument(`the option ${name}`, kind[0], value);
  }
  const { llvm, rules = [], customRules = [], probes, allProbes = probes === "all", severities } = options;
  const [checks, levels]: [readonly Check[], Severities] = Array.isArray(rules)
    ? [rules, {}]
    : [[], rules as Severities];
  return {
    ...options,
    llvm: RELEASE_NAMES.find((name) => String(name) === llvm) ?? (llvm as ReleaseName),
    rules: [...checks, ...customRules],
    probes: probes !== false,
    allProbes,
    severities: { ...levelsOf(probes, levels), ...severities },
  };
}

/** The level of each rule and probe that the settings name. One that is named wins over `probes`. */
export function levelsOf(probes: LintOptions["probes"], named: Severities): Severities {
  return { ...Object.fromEntries(probes === "off" ? PROBES.map(({ name }) => [name, "off"] as const) : []), ...named };
}
