import type { Fault } from "../../source/fault";
import { clip } from "../../source/wording";
import { type Expectation, keyOf, keysFor } from "./requests";
import { invalidComment, unmetExpectation } from "./rules";

/** Pairs each expectation with one finding. Gives the findings left over, and an error for each expectation left over. */
export function matchExpectations(faults: readonly Fault[], expectations: readonly Expectation[]): Fault[] {
  const unexpected = new Set(faults);
  const byKey = new Map(expectations.map((expectation) => [keyOf(expectation), new Set<Fault>()]));
  for (const fault of faults) for (const key of keysFor(fault)) byKey.get(key)?.add(fault);
  const unmet: Expectation[] = [];
  for (const expectation of expectations.toSorted(strictestFirst)) {
    const match = findMatch(byKey.get(keyOf(expectation)) ?? [], expectation.words);
    if (match === null) {
      unmet.push(expectation);
      continue;
    }
    unexpected.delete(match);
    for (const key of keysFor(match)) byKey.get(key)?.delete(match);
  }
  const left = [...unexpected];
  // The findings are not the ones meant until every comment can be read.
  return left.some(({ rule }) => rule === invalidComment.name) ? left : left.concat(unmet.map(unmetFault));
}

/** A loose expectation must not take the finding that a strict one needs. */
function strictestFirst(first: Expectation, second: Expectation): number {
  return Number(first.line === null) - Number(second.line === null) || second.words.length - first.words.length;
}

function findMatch(faults: Iterable<Fault>, words: string): Fault | null {
  for (const fault of faults) if (`${fault.message} ${fault.help ?? ""}`.includes(words)) return fault;
  return null;
}

function unmetFault({ span, name, line, words }: Expectation): Fault {
  const saying = words === "" ? "" : ` that says '${clip(words)}'`;
  const message = `expected a finding of ${name}${saying} ${line === null ? "in this file" : "on this line"}`;
  return { rule: unmetExpectation.name, span, message, label: "no finding is left to meet this" };
}
