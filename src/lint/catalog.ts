import { assertingHandle, invalidEdit, staleHandle, staleIterator, useOrder } from "../ir/edit/rules";
import { compilerFailure } from "../logs/compiler-failure";
import { changedMeaning } from "../meaning/rule";
import { PROBES } from "../probes";
import { probeLimit } from "../probes/budget";
import { RULES } from "../rules";
import { LIKELY_BUGS } from "../rules/likely-bugs";
import { releaseLimit } from "../rules/release-limit";
import type { Documented, RuleDoc } from "../source/documentation";
import { clip, nearestWord } from "../source/wording";
import { emptyInput, redefinition, syntax, undefinedValue, unknownWord, wrongRelease } from "../text/parser/rules";
import { invalidComment, unmetExpectation, unusedSuppression } from "./comments/rules";

/** Every rule, wherever it is raised, in the order that the manual lists them. */
export const RULE_DOCS: readonly RuleDoc[] = [
  ...[syntax, unknownWord, wrongRelease, releaseLimit, emptyInput, compilerFailure, undefinedValue, redefinition],
  ...RULES,
  ...LIKELY_BUGS,
  ...[assertingHandle, staleHandle, staleIterator, invalidEdit, useOrder, changedMeaning, probeLimit],
  ...[invalidComment, unusedSuppression, unmetExpectation],
];

/** Every name that a built-in finding can have. */
export const DOCUMENTED: readonly Documented[] = [...RULE_DOCS, ...PROBES];

/** What an option or a comment may name. */
export const BUILT_IN_NAMES: readonly string[] = DOCUMENTED.map(({ name }) => name);

/** Undefined for a rule of the user's own. */
export function documentationOf(name: string): Documented | undefined {
  return DOCUMENTED.find((entry) => entry.name === name);
}

/** A name with a slash, such as `acme/no-multiply`, can only be a rule of the user's own, which need not be loaded. */
export function isHouseName(name: string): boolean {
  return name.indexOf("/") > 0 && !name.endsWith("/");
}

export function unknownName(name: string, known: readonly string[]): string {
  const near = nearestWord(name, known);
  const hint = near === null ? "'irlint explain' lists them" : `did you mean '${near}'?`;
  return `no rule or probe is named '${clip(name)}'; ${hint}`;
}
