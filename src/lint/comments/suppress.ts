import type { Fault } from "../../source/fault";
import { keyOf, keysFor, type Selector } from "./requests";
import { unusedSuppression } from "./rules";

/**
 * Drops the findings that a comment disables, and adds a warning for each suppression that dropped none.
 * `wasChecked` says whether a rule or probe had its full chance to fire; null stands for all of them.
 */
export function suppress(
  faults: readonly Fault[],
  suppressions: readonly Selector[],
  wasChecked: (name: string | null) => boolean,
): Fault[] {
  const disabled = new Set(suppressions.map(keyOf));
  const used = new Set<string>();
  const kept: Fault[] = [];
  for (const fault of faults) {
    const keys = keysFor(fault).filter((key) => disabled.has(key));
    if (keys.length === 0) kept.push(fault);
    for (const key of keys) used.add(key);
  }
  const unused = suppressions.filter((suppression) => !used.has(keyOf(suppression)) && wasChecked(suppression.name));
  return kept.concat(unused.map(unusedFault));
}

function unusedFault({ span, name, line }: Selector): Fault {
  const place = line === null ? "this file" : "the next line";
  return {
    rule: unusedSuppression.name,
    severity: "warning",
    span,
    message: `unused suppression: ${place} has no ${name === null ? "" : `${name} `}finding`,
    help: name === null ? "remove the comment" : `remove ${name} from the comment, or the comment if it names no other`,
  };
}
