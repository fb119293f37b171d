// What LLVM's releases know by a name that starts with `llvm.`. Rules, analyses and edits all ask here.

import { once } from "../../source/once";
import { OLDEST_RELEASE, type Releases, releases, since } from "../../source/releases";
import { nearestWord, wordsOf } from "../../source/wording";
import { type Name, RESERVED_PREFIX } from "../name";
import type { Type, TypeTable } from "../type";
import type { Value } from "../value";
import { ARRIVALS, OTHER_SIGNATURES, UPGRADED_SIGNATURES } from "./history";
import { Comparison, type Prototype, readPrototype } from "./patterns";
import { INTRINSIC_TABLE, TARGET_PREFIXES } from "./table";

/** One signature of an intrinsic, and the releases that read it. */
interface Variant {
  readonly prototype: Prototype;
  readonly releases: Releases;
  /** The releases rebuild each call of it as they read it. */
  readonly isUpgraded: boolean;
}

/** What the releases make of a reserved name with one function type. */
export interface Acceptance {
  /** The releases that know the name and reject the type. */
  readonly rejecting: Releases;
  /** The releases that know the name and take the type. */
  readonly taking: Releases;
  /** The releases that take the type only as an old form. */
  readonly upgrading: Releases;
  /** For each parameter, the releases that demand a literal. */
  readonly immediates: readonly Releases[];
}

/** No intrinsic's own name has more parts. */
const MAX_PARTS = 6;
const TARGETS = wordsOf(TARGET_PREFIXES);

/** A reserved name. Nothing in it depends on the module's contents, so no edit can outdate it. */
export class Intrinsic {
  /** Without `llvm.` and the suffixes that spell its types, as in `memcpy`. Empty if no release knows it. */
  readonly name: string;
  readonly suffixes: readonly string[];
  /** The current ones come before those that are upgraded. */
  readonly variants: readonly Variant[];
  /** To the other releases, it is a function like any other. */
  readonly knownIn: Releases;
  readonly isOfTarget: boolean;
  /** The attributes that the default release gives it, whatever its declaration says. Null if that release does not know it. */
  readonly attributes: readonly string[] | null;
  private readonly acceptances = new Map<Type, Acceptance>();

  constructor(private readonly written: string) {
    // LLVM follows the name as far as any intrinsic's goes, and does not back up from there.
    const stem = stemsOf(written).findLast((one) => knownStems().has(one)) ?? "";
    this.suffixes = written.slice(stem.length).split(".").slice(1);
    this.variants = variantsOf(stem).filter(({ prototype }) => prototype.isOverloaded || stem === written);
    this.knownIn = union(this.variants);
    this.name = this.knownIn === 0 ? "" : stem;
    this.isOfTarget = TARGETS.includes(written.split(".", 1)[0]);
    const current = rowsByName().get(this.name)?.current;
    this.attributes = current === undefined ? null : wordsOf(current[1]);
  }

  acceptanceOf(type: Type, types: TypeTable): Acceptance {
    const known = this.acceptances.get(type);
    if (known !== undefined) return known;
    const matches = this.variants.filter(
      ({ prototype }) => new Comparison(prototype, type, types).difference() === null,
    );
    const taking = union(matches);
    const immediates = (matches[0]?.prototype.parameters ?? []).map((_, at) =>
      union(matches.filter(({ prototype }) => prototype.parameters[at]?.isImmediate)),
    );
    const upgrading = union(matches.filter(({ isUpgraded }) => isUpgraded));
    const acceptance = { rejecting: this.knownIn & ~taking, taking, upgrading, immediates };
    this.acceptances.set(type, acceptance);
    return acceptance;
  }

  /** The whole name that this one is most likely a slip for. */
  nearMatch(): string | null {
    const names = [...rowsByName().keys()];
    for (const stem of stemsOf(this.written).reverse()) {
      const near = names.includes(stem) ? stem : nearestWord(stem, names);
      if (near === null) continue;
      const name = near + (variantsOf(near)[0].prototype.isOverloaded ? this.written.slice(stem.length) : "");
      if (name !== this.written) return RESERVED_PREFIX + name;
    }
    return null;
  }
}

/** Whether a global has a name that LLVM reserves, as intrinsics of targets do too. */
export function hasReservedName(value: Value | null): boolean {
  return value?.name?.isReserved === true && value.function === null;
}

export function intrinsicNamed(name: Name): Intrinsic {
  name.intrinsic ??= new Intrinsic(name.raw.slice(RESERVED_PREFIX.length));
  return name.intrinsic;
}

/** Null unless the value is a global with a reserved name. */
export function intrinsicOf(value: Value | null): Intrinsic | null {
  return hasReservedName(value) ? intrinsicNamed(value?.name as Name) : null;
}

function union(items: readonly { readonly releases: Releases }[]): Releases {
  return items.reduce((set, item) => set | item.releases, 0);
}

/** The starts of a dotted name that may name an intrinsic, shortest first. */
function stemsOf(name: string): string[] {
  return name.split(".", MAX_PARTS).map((_, at, parts) => parts.slice(0, at + 1).join("."));
}

/** The lines of the tables that are about one name. */
interface Rows {
  /** Of the default release: the signature and the attributes. */
  current?: readonly string[];
  readonly others: { readonly row: string; readonly isUpgraded: boolean }[];
  /** Read at the first need. */
  variants?: readonly Variant[];
}

const rowsByName = once(() => {
  const byName = new Map<string, Rows>();
  for (const row of INTRINSIC_TABLE.trim().split("\n")) {
    const space = row.indexOf(" ");
    byName.set(row.slice(0, space), { current: row.slice(space + 1).split("|"), others: [] });
  }
  for (const table of [OTHER_SIGNATURES, UPGRADED_SIGNATURES]) {
    for (const row of table.trim().split("\n")) {
      for (const name of row.slice(0, row.indexOf(" ")).split(",")) {
        const rows = byName.get(name) ?? { others: [] };
        rows.others.push({ row, isUpgraded: table === UPGRADED_SIGNATURES });
        byName.set(name, rows);
      }
    }
  }
  return byName;
});

const knownStems = once(() => {
  const stems = new Set<string>();
  for (const name of rowsByName().keys())
    for (let end = name.length; end > 0 && !stems.has(name.slice(0, end)); end = name.lastIndexOf(".", end - 1))
      stems.add(name.slice(0, end));
  return stems;
});

function variantsOf(name: string): readonly Variant[] {
  const rows = rowsByName().get(name);
  if (rows === undefined) return [];
  rows.variants ??= readVariants(name, rows);
  return rows.variants;
}

function readVariants(name: string, rows: Rows): Variant[] {
  const others = rows.others.flatMap(({ row, isUpgraded }): Variant[] => {
    const [, range, ...words] = wordsOf(row);
    const [first, last] = range.split("-").map((number) => Number.parseInt(number, 10));
    const prototype = readPrototype(words.join(" "));
    const own = { prototype, releases: releases(first, last), isUpgraded };
    return range.endsWith("+") ? [own, { prototype, releases: since(last + 1), isUpgraded: true }] : [own];
  });
  if (rows.current === undefined) return others;
  const having = since(arrivalOf(name)) & ~union(others.filter(({ isUpgraded }) => !isUpgraded));
  return [{ prototype: readPrototype(rows.current[0]), releases: having, isUpgraded: false }, ...others];
}

const arrivals = once(() =>
  Object.entries(ARRIVALS).flatMap(([release, names]) =>
    wordsOf(names).map((pattern) => ({ pattern, release: Number(release) })),
  ),
);

function arrivalOf(name: string): number {
  const arrival = arrivals().find(({ pattern }) =>
    pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : pattern === name,
  );
  return arrival?.release ?? OLDEST_RELEASE;
}
