import { TARGET_PREFIXES } from "../../ir/intrinsic-table";
import { allIntrinsics, stemsOf } from "../../ir/intrinsics";
import type { Name } from "../../ir/name";
import { RESERVED_PREFIX } from "../../ir/name";
import type { Type, TypeTable } from "../../ir/type";
import { ALL_RELEASES, OLDEST_RELEASE, type Releases, releases, since } from "../../source/releases";
import { nearestWord, wordsOf } from "../../source/wording";
import { ARRIVALS, OTHER_SIGNATURES, UPGRADED_SIGNATURES } from "./history";
import { Comparison, readShape, type Shape } from "./patterns";

/** One signature of an intrinsic, and the releases that read it. */
interface Variant {
  readonly shape: Shape;
  readonly releases: Releases;
  /** They rebuild each call of it as they read it. */
  readonly isUpgraded: boolean;
}

type Row = Omit<Variant, "shape"> & { readonly signature: string };

/** What the releases make of a reserved name with one function type. */
export interface Fit {
  /** Those that know the name and reject the type. */
  readonly rejecting: Releases;
  /** Those that know the name and take the type. */
  readonly taking: Releases;
  /** Those that take it only as an old form. */
  readonly upgrading: Releases;
  /** For each parameter, those that demand a literal. */
  readonly immediates: readonly Releases[];
}

let rows: Map<string, Row[]> | undefined;
let stems: ReadonlySet<string> | undefined;
const entries = new WeakMap<Name, Entry>();

/** What the releases know by one reserved name. */
export class Entry {
  /** The intrinsic's own name, as in `memcpy`; empty if no release knows it. */
  readonly name: string;
  readonly suffixes: readonly string[];
  /** The current ones come before those that are upgraded. */
  readonly variants: readonly Variant[];
  /** To the other releases, it is a function like any other. */
  readonly knownIn: Releases;
  readonly isOfTarget: boolean;
  private readonly fits = new Map<Type, Fit>();

  constructor(private readonly written: string) {
    stems ??= new Set([...allRows().keys()].flatMap(stemsOf));
    // LLVM follows the name as far as any intrinsic's goes, and does not back up from there.
    const stem = stemsOf(written).findLast((one) => stems?.has(one)) ?? "";
    this.suffixes = written.slice(stem.length).split(".").slice(1);
    this.variants = (allRows().get(stem) ?? [])
      .map((row) => ({ ...row, shape: readShape(row.signature) }))
      .filter(({ shape }) => shape.isOverloaded || stem === written);
    this.knownIn = union(this.variants);
    this.name = this.knownIn === 0 ? "" : stem;
    this.isOfTarget = wordsOf(TARGET_PREFIXES).includes(written.split(".", 1)[0]);
  }

  fit(type: Type, types: TypeTable): Fit {
    const known = this.fits.get(type);
    if (known !== undefined) return known;
    const matches = this.variants.filter(({ shape }) => new Comparison(shape, type, types).difference() === null);
    const taking = union(matches);
    const immediates = (matches[0]?.shape.parameters ?? []).map((_, at) =>
      union(matches.filter(({ shape }) => shape.parameters[at]?.isImmediate)),
    );
    const upgrading = union(matches.filter(({ isUpgraded }) => isUpgraded));
    const fit = { rejecting: this.knownIn & ~taking, taking, upgrading, immediates };
    this.fits.set(type, fit);
    return fit;
  }

  /** The whole name that this one is most likely a slip for. */
  nearMatch(): string | null {
    for (const stem of stemsOf(this.written).reverse()) {
      const near = allRows().has(stem) ? stem : nearestWord(stem, allRows().keys());
      if (near === null) continue;
      const { isOverloaded } = readShape(allRows().get(near)?.[0].signature ?? "void");
      const name = near + (isOverloaded ? this.written.slice(stem.length) : "");
      if (name !== this.written) return RESERVED_PREFIX + name;
    }
    return null;
  }
}

export function entryOf(name: Name): Entry {
  let entry = entries.get(name);
  if (entry === undefined) {
    entry = new Entry(name.raw.slice(RESERVED_PREFIX.length));
    entries.set(name, entry);
  }
  return entry;
}

/** The releases that accept a fault which only those in `rejecting` find. */
export function allBut(rejecting: Releases): Releases {
  return ALL_RELEASES & ~rejecting;
}

function union(items: readonly { readonly releases: Releases }[]): Releases {
  return items.reduce((set, item) => set | item.releases, 0);
}

function allRows(): ReadonlyMap<string, readonly Row[]> {
  if (rows !== undefined) return rows;
  rows = new Map();
  addRows(rows, OTHER_SIGNATURES, false);
  const arrivals = Object.entries(ARRIVALS).flatMap(([release, names]) =>
    wordsOf(names).map((name) => ({ name, start: name.endsWith("*") ? name.slice(0, -1) : null, release })),
  );
  for (const { name, signature } of allIntrinsics().values()) {
    const arrival = arrivals.find((one) => (one.start === null ? one.name === name : name.startsWith(one.start)));
    const others = rows.get(name) ?? [];
    rows.set(name, [
      { signature, releases: since(Number(arrival?.release ?? OLDEST_RELEASE)) & ~union(others), isUpgraded: false },
      ...others,
    ]);
  }
  addRows(rows, UPGRADED_SIGNATURES, true);
  return rows;
}

function addRows(byName: Map<string, Row[]>, table: string, isUpgraded: boolean): void {
  for (const line of table.trim().split("\n")) {
    const [names, range, ...words] = wordsOf(line);
    const [first, last] = range.split("-").map((number) => Number.parseInt(number, 10));
    const signature = words.join(" ");
    const added = [{ signature, releases: releases(first, last), isUpgraded }];
    if (range.endsWith("+")) added.push({ signature, releases: since(last + 1), isUpgraded: true });
    for (const name of names.split(",")) byName.set(name, [...(byName.get(name) ?? []), ...added]);
  }
}
