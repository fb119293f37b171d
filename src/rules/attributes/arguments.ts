// What is wrong with one attribute, or with a pair of them, wherever they stand.

import { ATTRIBUTE_KINDS, type TypeNeed } from "../../ir/attribute-names";
import type { Attribute, AttributeSet } from "../../ir/attributes";
import { extentOf, holdsOnlyFloats } from "../../ir/sizes";
import { type Type, VOID } from "../../ir/type";
import { spell } from "../../ir/typing/operand-types";
import { type Releases, since, until } from "../../source/releases";
import { clip, listOf, wordsOf } from "../../source/wording";
import { isAlignment } from "../instructions/alignment";
import type { Problem } from "../problem";

/** Its word is the name of the attribute. */
export type Misuse = Problem & { readonly word: string };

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

const BOOLEAN = ["", "true", "false"];
/** The values that string attributes may have, and the releases that do not look. */
const STRING_VALUES: readonly (readonly [keys: string, values: readonly string[], acceptedBy?: Releases])[] = [
  ["frame-pointer", wordsOf("all non-leaf none reserved non-leaf-no-reserve")],
  [
    "no-jump-tables less-precise-fpmad no-signed-zeros-fp-math use-sample-profile profile-sample-accurate no-inline-line-tables",
    BOOLEAN,
  ],
  ["unsafe-fp-math", BOOLEAN, since(22)],
  ["branch-target-enforcement", BOOLEAN, until(17)],
  ["no-infs-fp-math no-nans-fp-math", BOOLEAN, since(23)],
  ["sign-return-address", wordsOf("none all non-leaf"), until(17)],
  ["sign-return-address-key", ["a_key", "b_key"], until(17)],
];
const STRINGS = new Map(
  STRING_VALUES.flatMap(([keys, values, acceptedBy]) =>
    wordsOf(keys).map((key) => [`"${key}"`, { values, acceptedBy }]),
  ),
);
const NUMERIC_STRINGS = ['"patchable-function-entry"', '"patchable-function-prefix"', '"warn-stack-size"'];
const ALLOCATION_KINDS = wordsOf("alloc realloc free uninitialized zeroed aligned");

/** For the attributes of a parameter or result of this type. */
export function misuseOnValue(set: AttributeSet, type: Type): Misuse | null {
  for (const attribute of set) {
    const { name: word } = attribute;
    const need = ATTRIBUTE_KINDS.get(word)?.need;
    if (need && !NEEDS[need][1](type))
      return { word, message: `'${word}' needs ${NEEDS[need][0]}, not ${spell(type)}` };
    if (word === "range" && attribute.type !== null && attribute.type !== type.scalar)
      return { word, message: `this range is of ${attribute.type}, but the value is ${spell(type)}` };
    const misuse = misuseOfArguments(attribute);
    if (misuse !== null) return misuse;
  }
  const other = set.has("immarg") ? [...set].find(({ name }) => name !== "immarg")?.name : undefined;
  if (other === undefined) return conflictIn(set, VALUE_CONFLICTS);
  return {
    word: "immarg",
    message: `'immarg' cannot go with '${other}'`,
    acceptedBy: other === "range" ? since(21) : undefined,
  };
}

/** For the attributes of a function or a call. */
export function misuseOnFunction(set: AttributeSet): Misuse | null {
  for (const attribute of set) {
    const misuse = attribute.name === "align" ? null : misuseOfArguments(attribute);
    // A later attribute of the same name takes its place.
    if (misuse !== null && set.get(attribute.name) === attribute) return misuse;
  }
  if (set.has("optnone") && !set.has("noinline")) return { word: "optnone", message: "'optnone' needs 'noinline' too" };
  return conflictIn(set, FUNCTION_CONFLICTS) ?? conflictIn(set, OLD_MEMORY_CONFLICTS, since(16));
}

function conflictIn(set: AttributeSet, rows: readonly (readonly string[])[], acceptedBy?: Releases): Misuse | null {
  const [first, word] = rows.map((row) => row.filter((name) => set.has(name))).find(({ length }) => length > 1) ?? [];
  return word === undefined ? null : { word, message: `'${word}' cannot go with '${first}'`, acceptedBy };
}

function misuseOfArguments(attribute: Attribute): Misuse | null {
  const { name: word, terms, text } = attribute;
  const string = STRINGS.get(word);
  if (string !== undefined && !string.values.includes(terms[0] ?? "")) {
    return {
      word,
      message: `${clip(text)} has a value that LLVM does not know`,
      help: `it takes ${listOf(string.values.filter(Boolean))}`,
      acceptedBy: string.acceptedBy,
    };
  }
  if (
    word === '"target-features"' &&
    terms[0] &&
    !terms[0].split(",").every((feature) => feature.startsWith("+") || feature.startsWith("-"))
  ) {
    return {
      word,
      message: "each target feature must start with + or -",
      help: 'write them as in "+sse2,-avx", with no spaces',
      acceptedBy: until(21),
    };
  }
  if (word === '"alloc-variant-zeroed"' && !terms[0])
    return { word, message: `${word} needs the name of a function`, acceptedBy: until(20) };
  if (word === "vscale_range" && !terms.every((term) => term === "0" || isAlignment(Number(term))))
    return { word, message: `${clip(text)} needs powers of two`, acceptedBy: until(16) };
  const need = needOf(attribute);
  return need === null ? null : { word, message: `${clip(text)} needs ${need}` };
}

/** What the attribute's arguments lack. */
function needOf({ name, integer, type, terms }: Attribute): string | null {
  const unless = (isSound: boolean, need: string): string | null => (isSound ? null : need);
  const numbers = terms.map(Number);
  if (NUMERIC_STRINGS.includes(name))
    return unless(Boolean(terms[0]) && [...terms[0]].every((digit) => digit >= "0" && digit <= "9"), "a whole number");
  if (integer === null && type === null && terms.length === 0) return null;
  switch (name) {
    case "align":
    case "alignstack":
      return unless(isAlignment(integer ?? 1), "a power of two");
    case "dereferenceable":
    case "dereferenceable_or_null":
      return unless(integer !== 0, "a size above 0");
    case "byval":
    case "byref":
    case "inalloca":
    case "preallocated":
      return unless(type === null || extentOf(type).isSized, "a type with a size");
    case "range": {
      const limit = 1n << BigInt(type?.bits ?? 0);
      const [low, high] = terms.map(BigInt);
      const fits = [low, high].every((bound) => bound < limit && 2n * bound >= -limit);
      return unless(fits && (low === 0n || (high - low) % limit !== 0n), "two different numbers that fit its type");
    }
    case "initializes":
      return unless(
        numbers.every((bound, at) => at === 0 || bound > numbers[at - 1]),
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

function needOfAllocation(kinds: readonly string[]): string | null {
  const count = (...names: string[]): number => names.filter((name) => kinds.includes(name)).length;
  if (!kinds.every((kind) => ALLOCATION_KINDS.includes(kind))) return `words among ${listOf(ALLOCATION_KINDS)}`;
  if (count("alloc", "realloc", "free") !== 1) return "exactly one of alloc, realloc and free";
  if (count("free") > 0 && count("uninitialized", "zeroed", "aligned") > 0) return "nothing beside free";
  return count("uninitialized", "zeroed") > 1 ? "at most one of uninitialized and zeroed" : null;
}
