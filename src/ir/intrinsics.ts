import { wordsOf } from "../source/wording";
import { INTRINSIC_TABLE } from "./intrinsic-table";
import { type Name, RESERVED_PREFIX } from "./name";
import type { Value } from "./value";

/** A function that LLVM itself defines, whatever its declaration says. */
export interface Intrinsic {
  /** Without `llvm.`, and without the suffixes that spell its types: `memcpy`. */
  readonly name: string;
  /** The patterns of its result and its parameters. */
  readonly signature: string;
  readonly attributes: readonly string[];
}

/** No intrinsic's own name has more parts. */
const MAX_PARTS = 6;
let byName: ReadonlyMap<string, Intrinsic> | undefined;

/** Whether a global has a name that LLVM reserves, as intrinsics of targets do too. */
export function hasReservedName(value: Value | null): boolean {
  return value?.name?.isReserved === true && value.function === null;
}

/** Null for any other value, and for the intrinsic of a target. */
export function intrinsicOf(value: Value | null): Intrinsic | null {
  if (!hasReservedName(value)) return null;
  const name = value?.name as Name;
  if (name.intrinsic === undefined) {
    const candidates = stemsOf(name.raw.slice(RESERVED_PREFIX.length)).map((stem) => allIntrinsics().get(stem));
    name.intrinsic = candidates.findLast((intrinsic) => intrinsic !== undefined) ?? null;
  }
  return name.intrinsic;
}

/** Those of the default release, by name. */
export function allIntrinsics(): ReadonlyMap<string, Intrinsic> {
  byName ??= new Map(
    INTRINSIC_TABLE.trim()
      .split("\n")
      .map((row) => {
        const [name, ...words] = wordsOf(row);
        const bar = words.indexOf("|");
        return [name, { name, signature: words.slice(0, bar).join(" "), attributes: words.slice(bar + 1) }];
      }),
  );
  return byName;
}

/** The starts of a dotted name that may name an intrinsic, shortest first. */
export function stemsOf(name: string): string[] {
  return name.split(".", MAX_PARTS).map((_, at, parts) => parts.slice(0, at + 1).join("."));
}
