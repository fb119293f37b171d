import { Constant } from "../../ir/constant";
import { describe } from "../../ir/describe";
import type { Name } from "../../ir/name";
import type { Type } from "../../ir/type";
import type { Use } from "../../ir/use";
import type { Value } from "../../ir/value";
import type { Writable } from "../../ir/writable";
import type { Fault, Note } from "../../source/fault";
import type { Span } from "../../source/source";
import { clip } from "../../source/wording";

const MAX_RELATED_USES = 10;

/** A use of a name whose check must wait: it comes before the definition, or disagrees with it. */
export class Reference {
  constructor(
    readonly name: Name,
    readonly type: Type,
    readonly start: number,
    readonly end: number,
  ) {}
}

/**
 * Moves the uses of a stand-in to the real definition, as LLVM's parser does by replacing it.
 * That is why uses written before a definition end up oldest first.
 */
export function resolveStandIn(standIn: Value, definition: Value): void {
  for (let use = standIn.firstUse; use !== null; use = standIn.firstUse) {
    if (use.user instanceof Constant) {
      for (const sibling of siblingUses(use, standIn)) move(sibling, standIn, definition);
    } else {
      move(use, standIn, definition);
    }
  }
  while (standIn.firstMention !== null) move(standIn.firstMention, standIn, definition);
}

/** A constant changes all its operands of one value together, ascending. They are adjacent in the list. */
function siblingUses(head: Use, value: Value): Use[] {
  const uses: Use[] = [];
  for (let use: Use | null = head; use?.user === head.user && use.value === value; use = use.next) uses.push(use);
  return uses.reverse();
}

function move(use: Writable<Use>, from: Value, to: Value): void {
  use.unlink(from);
  use.value = to;
  use.link(to);
}

/** LLVM makes a `dso_local_equivalent` of a function further down only at the end, after all directives. */
export function isResolvedLast({ user, value }: Use): boolean {
  const isEquivalent = user instanceof Constant && user.expression?.opcode === "dso_local_equivalent";
  return isEquivalent && value !== null && user.span.start < value.span.start;
}

/** Makes a use the newest of its value. */
export function renew(use: Use): void {
  if (use.value?.hasUseList) move(use, use.value, use.value);
}

/** Notes for the repeats of a fault, which is reported once. */
export function repeats(spans: readonly Span[]): Note[] {
  return spans.slice(1, 1 + MAX_RELATED_USES).map((span) => ({ span, label: "also used here" }));
}

/** The fault of uses, all with one type, that is not the type of their definition. */
export function typeMismatch(value: Value, usedAs: Type, spans: readonly Span[]): Fault {
  const [actual, wanted] = [clip(String(value.type)), clip(String(usedAs))];
  const name = describe(value);
  return {
    rule: "type-mismatch",
    check: "use-type",
    message: `${name} has type ${actual}, but is used as ${wanted}`,
    span: spans[0],
    label: `used as ${wanted}`,
    related: [{ span: value.span, label: `${name} is defined as ${actual}` }, ...repeats(spans)],
    value: String(value),
  };
}

export function redefinition(name: string, span: Span, first: Span): Fault {
  return {
    rule: "redefinition",
    check: "defined-twice",
    message: `${clip(name)} is defined twice`,
    span,
    label: "defined again here",
    related: [{ span: first, label: "first defined here" }],
  };
}
