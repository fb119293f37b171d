// What is wrong with one attribute, or with a pair of them, wherever they stand.

import { leastSizeOf } from "../../analysis/layout";
import { ATTRIBUTE_KINDS, type TypeNeed } from "../../ir/attribute-names";
import type { Attribute, AttributeSet } from "../../ir/attributes";
import type { Module } from "../../ir/module";
import { extentOf, holdsOnlyFloats, isAlignment } from "../../ir/sizes";
import { traitsOf } from "../../ir/target-types";
import { type Type, VOID } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import type { CheckId } from "../../source/fault";
import { ALL_RELEASES, type Releases, since, until } from "../../source/releases";
import { clip, listOf, wordsOf } from "../../source/wording";
import { demandOn, STRING_CONFLICTS } from "../../text/strings/attribute-values";
import type { Details } from "../context";

/** Reports a fault at the attribute whose name is `word`. */
export type ReportAttribute = (check: CheckId, word: string, message: string, details?: Details) => void;

const NEEDS: Readonly<Record<NonNullable<TypeNeed>, readonly [what: string, fits: (type: Type) => boolean]>> = {
  pointer: ["a pointer", ({ kind }) => kind === "pointer"],
  pointers: ["a pointer", ({ scalar }) => scalar.kind === "pointer"],
  integer: ["an integer", ({ kind }) => kind === "integer"],
  integers: ["an integer", ({ scalar }) => scalar.kind === "integer"],
  floats: ["a float", holdsOnlyFloats],
  value: ["a value", (type) => type !== VOID],
};

/** No two of a row go together. */
const VALUE_CONFLICTS = [
  "byval inalloca preallocated sret nest byref",
  "byval inalloca preallocated inreg nest byref",
  "inalloca readonly",
  "sret returned",
  "zeroext signext",
  "readnone readonly writeonly",
  "writable readnone",
  "writable readonly",
].map(wordsOf);
const FUNCTION_CONFLICTS = [
  "noinline alwaysinline",
  "optnone optsize optdebug",
  "optnone minsize optdebug",
  "sanitize_realtime sanitize_realtime_blocking",
].map(wordsOf);
/** LLVM 16 began to read these as one `memory`. */
const OLD_MEMORY_CONFLICTS = [
  "readnone readonly writeonly",
  "readnone inaccessiblememonly",
  "readnone inaccessiblemem_or_argmemonly",
].map(wordsOf);

const COPYING = wordsOf("byval byref inalloca preallocated");
const ALLOCATION_KINDS = wordsOf("alloc realloc free uninitialized zeroed aligned");

/** For the attributes of a parameter or result of this type. */
export function checkOnValue(set: AttributeSet, type: Type, module: Module, report: ReportAttribute): void {
  const attributes = set.items() as Attribute[];
  for (const attribute of attributes) {
    const { name } = attribute;
    const need = ATTRIBUTE_KINDS.get(name)?.need;
    if (need && !NEEDS[need][1](type))
      report("attribute-type", name, `'${name}' needs ${NEEDS[need][0]}, not ${spell(type)}`);
    if (name === "range" && attribute.type !== null && attribute.type !== type.scalar)
      report("range-type", name, `this range is of ${attribute.type}, but the value is ${spell(type)}`);
    checkArguments(attribute, false, report);
    if (attribute.type !== null && COPYING.includes(name)) checkCopiedType(attribute, attribute.type, module, report);
  }
  if (attributes.length < 2) return;
  const names = attributes.map(({ name }) => name);
  for (const other of names.includes("immarg") ? names.filter((name) => name !== "immarg") : [])
    report("immarg-alone", "immarg", `'immarg' cannot go with '${other}'`, {
      acceptedBy: other === "range" ? since(21) : 0,
    });
  checkConflicts(set, VALUE_CONFLICTS, report);
}

/** Checks the attributes written in `set` itself, not in its groups. It skips those that a later one in `whole` replaces. */
export function checkOwnArguments(set: AttributeSet, whole: AttributeSet, report: ReportAttribute): void {
  for (const item of set.items())
    if (typeof item !== "number" && item.name !== "align" && whole.get(item.name) === item)
      checkArguments(item, true, report);
}

/** For all the attributes of a function or a call together. */
export function checkOnFunction(set: AttributeSet, report: ReportAttribute): void {
  if (set.has("optnone") && !set.has("noinline")) report("optnone-alone", "optnone", "'optnone' needs 'noinline' too");
  checkConflicts(set, FUNCTION_CONFLICTS, report);
  checkConflicts(set, OLD_MEMORY_CONFLICTS, report, since(16));
  for (const [names, acceptedBy] of STRING_CONFLICTS) checkConflicts(set, [names], report, acceptedBy);
}

function checkCopiedType({ name, text }: Attribute, type: Type, module: Module, report: ReportAttribute): void {
  const { isSized, target } = extentOf(type);
  const { sized, local } = traitsOf(target, module);
  const allowing = name === "byval" ? local : sized;
  if (!isSized || allowing !== ALL_RELEASES)
    report("attribute-arguments", name, `${clip(text)} needs a type that can be in memory`, {
      acceptedBy: isSized ? allowing : 0,
    });
  else if (leastSizeOf(type, module) >= 2 ** 32)
    report("huge-argument", name, `${clip(text)} needs a type of less than 4 GiB`, { acceptedBy: until(18) });
}

function checkConflicts(
  set: AttributeSet,
  rows: readonly (readonly string[])[],
  report: ReportAttribute,
  acceptedBy?: Releases,
): void {
  for (const row of rows) {
    let first: string | null = null;
    for (let at = 0; at < row.length; at++) {
      if (!set.has(row[at])) continue;
      if (first !== null)
        report("attribute-conflict", row[at], `'${row[at]}' cannot go with '${first}'`, { acceptedBy });
      first ??= row[at];
    }
  }
}

function checkArguments(attribute: Attribute, isOnFunction: boolean, report: ReportAttribute): void {
  const { name, terms, text } = attribute;
  const demand = demandOn(name, isOnFunction);
  if (demand !== undefined && !demand.fits(terms[0] ?? ""))
    report(demand.check ?? "string-value", name, `${clip(text)} needs ${demand.need}`, {
      acceptedBy: demand.acceptedBy,
    });
  if (name === "vscale_range" && !terms.every((term) => term === "0" || isAlignment(Number(term))))
    report("vscale-power", name, `${clip(text)} needs powers of two`, { acceptedBy: until(16) });
  const need = needOf(attribute);
  if (need !== null) report("attribute-arguments", name, `${clip(text)} needs ${need}`);
}

/** What the attribute's arguments lack. */
function needOf({ name, integer, type, terms }: Attribute): string | null {
  const unless = (isSound: boolean, need: string): string | null => (isSound ? null : need);
  const numbers = terms.map(Number);
  if (integer === null && type === null && terms.length === 0) return null;
  switch (name) {
    case "align":
    case "alignstack":
      return unless(isAlignment(integer ?? 1), "a power of two");
    case "dereferenceable":
    case "dereferenceable_or_null":
      return unless(integer !== 0, "a size above 0");
    case "range": {
      const limit = 1n << BigInt(type?.bits ?? 0);
      const [low, high] = terms.map(BigInt);
      const fits = [low, high].every((bound) => bound < limit && 2n * bound >= -limit);
      return unless(fits && (low === 0n || (high - low) % limit !== 0n), "two different numbers that fit its type");
    }
    case "initializes":
      return unless(
        terms.every((bound, at) => at === 0 || signed(bound) > signed(terms[at - 1])),
        "ranges that rise, with gaps between them",
      );
    case "nofpclass":
      return unless(!(numbers[0] === 0 || numbers[0] > 1023), "a mask from 1 to 1023");
    case "memory": {
      const firstLabel = terms.findIndex((term) => term.endsWith(":"));
      const isDefault = (term: string, at: number): boolean => !term.endsWith(":") && !terms[at - 1]?.endsWith(":");
      return unless(firstLabel < 0 || terms.findLastIndex(isDefault) < firstLabel, "its default access first");
    }
    case "captures":
      if (terms.indexOf("ret:") !== terms.lastIndexOf("ret:")) return "'ret:' only once";
      return unless(
        terms.every(
          (term, at) => term !== "none" || [terms[at - 1], terms[at + 1]].every((next) => next?.endsWith(":") ?? true),
        ),
        "either none or other words",
      );
    case "vscale_range":
      return unless(
        numbers.length <= 2 && !(numbers[1] > 0 && numbers[0] > numbers[1]),
        "a minimum, and a maximum no less than it",
      );
    case "allocsize":
      return unless(numbers.length <= 2 && numbers[0] !== numbers[1], "one parameter's number, or two different ones");
    case "allockind":
      return needOfAllocation(terms[0].split(","));
    default:
      return null;
  }
}

function signed(digits: string): bigint {
  return BigInt.asIntN(64, BigInt(digits));
}

function needOfAllocation(kinds: readonly string[]): string | null {
  const count = (...names: string[]): number => names.filter((name) => kinds.includes(name)).length;
  if (!kinds.every((kind) => ALLOCATION_KINDS.includes(kind))) return `words among ${listOf(ALLOCATION_KINDS)}`;
  if (count("alloc", "realloc", "free") !== 1) return "exactly one of alloc, realloc and free";
  if (count("free") > 0 && count("uninitialized", "zeroed", "aligned") > 0) return "nothing beside free";
  return count("uninitialized", "zeroed") > 1 ? "at most one of uninitialized and zeroed" : null;
}
