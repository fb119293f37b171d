import { wordsOf } from "../source/wording";
import { INTRINSIC_TABLE } from "./intrinsic-table";
import type { Name } from "./name";
import type { Value } from "./value";

/** A function that LLVM itself defines, whatever its declaration says. */
export interface Intrinsic {
  /** Without `llvm.`, and without the suffixes that spell its types: `memcpy`. */
  readonly name: string;
  readonly attributes: readonly string[];
}

const PREFIX = "llvm.";
/** No intrinsic's own name has more parts. */
const MAX_PARTS = 6;
let rows: ReadonlyMap<string, string> | undefined;
const known = new WeakMap<Name, Intrinsic | null>();

/** Whether a global has a name that LLVM reserves, as intrinsics of targets do too. */
export function hasReservedName(value: Value | null): boolean {
  return value?.function === null && value.name?.startsWith(PREFIX) === true;
}

/** Null for any other value, and for the intrinsic of a target. */
export function intrinsicOf(value: Value | null): Intrinsic | null {
  if (value?.name == null || !hasReservedName(value)) return null;
  if (!known.has(value.name)) known.set(value.name, lookUp(value.name.raw.slice(PREFIX.length).split(".", MAX_PARTS)));
  return known.get(value.name) ?? null;
}

function lookUp(parts: string[]): Intrinsic | null {
  rows ??= new Map(
    INTRINSIC_TABLE.trim()
      .split("\n")
      .map((row) => [row.split(" ", 1)[0], row]),
  );
  for (; parts.length > 0; parts.pop()) {
    const row = rows.get(parts.join("."));
    if (row !== undefined) return { name: parts.join("."), attributes: wordsOf(row).slice(1) };
  }
  return null;
}
