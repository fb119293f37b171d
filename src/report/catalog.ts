import { PROBES } from "../probes";
import { RULES } from "../rules";
import type { Documented } from "../rules/rule";

/** Every name that a built-in finding can have. */
export const DOCUMENTED: readonly Documented[] = [...RULES, ...PROBES];

/** Undefined for a rule of the user's own. */
export function documentationOf(name: string): Documented | undefined {
  return DOCUMENTED.find((entry) => entry.name === name);
}
