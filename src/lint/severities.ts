import type { Diagnostic } from "../source/diagnostic";
import { InputError } from "../source/errors";
import type { Fault } from "../source/fault";
import { clip } from "../source/wording";
import { isHouseName, unknownName } from "./catalog";

/** By the name of a rule or a probe. */
export type Severities = Readonly<Record<string, (typeof LEVELS)[number]>>;

export const LEVELS = ["off", "warning", "error"] as const;

/** Throws an `InputError` at a name or a setting that does not exist. */
export function checkSeverities(
  severities: Readonly<Record<string, string>>,
  knownNames: readonly string[],
): asserts severities is Severities {
  for (const [name, setting] of Object.entries(severities)) {
    if (!knownNames.includes(name) && !isHouseName(name)) throw new InputError(unknownName(name, knownNames));
    if (!LEVELS.some((level) => level === setting)) {
      throw new InputError(`${name} can be off, warning or error, not '${clip(String(setting))}'`);
    }
  }
}

/** A probe's warning follows the probe's setting, or else that of the rule which it raises. */
export function applySeverities<Finding extends Fault | Diagnostic>(
  faults: readonly Finding[],
  severities: Severities,
): Finding[] {
  const settings = new Map(Object.entries(severities));
  return faults.flatMap((fault) => {
    const severity = settings.get(fault.probe ?? fault.rule) ?? settings.get(fault.rule);
    if (severity === undefined) return fault;
    return severity === "off" ? [] : { ...fault, severity };
  });
}
