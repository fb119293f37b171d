import { clip, nearestWord } from "../ir/wording";
import { PROBES } from "../probes";
import { RULES } from "../rules";

/** What an option or a comment may name: the rules and the probes. */
export const BUILT_IN_NAMES: readonly string[] = [...RULES, ...PROBES].map(({ name }) => name);

export function unknownName(name: string, known: readonly string[]): string {
  const near = nearestWord(name, known);
  const hint = near === null ? "'irlint explain' lists them" : `did you mean '${near}'?`;
  return `no rule or probe is named '${clip(name)}'; ${hint}`;
}
