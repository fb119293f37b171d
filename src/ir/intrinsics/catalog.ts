// Finds names in the tables of one target. A module names few intrinsics, so no table is read as a whole.
//
// A generated table is two texts. The first has the names in order, without their target and between semicolons, each
// followed by the numbers of its forms. The second has a form on each line: the first and last release, the attributes
// that the default release adds, a `|` and a signature.

import { once } from "../../source/once";
import { ALL_RELEASES, type Releases, releases } from "../../source/releases";
import { wordsOf } from "../../source/wording";
import { RETIRED_NAMES, UPGRADED_SIGNATURES } from "./history";
import { COMMON, TARGETS } from "./tables/common";
import { BY_TARGET } from "./tables/targets";

/** One signature of an intrinsic, and the releases that read it. */
export interface Entry {
  readonly signature: string;
  readonly releases: Releases;
  /** The releases rebuild each call of it as they read it. */
  readonly isUpgraded: boolean;
  readonly attributes: readonly string[];
}

/** The intrinsics of one target, or those of none. Names are without `llvm.`. */
class Catalog {
  private readonly listing: string;
  private readonly forms: readonly string[];
  /** Each with the pieces of its name, between which any text may stand. */
  private readonly upgrades: (Entry & { readonly pieces: readonly string[] })[] = [];
  private readonly stems = new Map<string, Releases>();

  constructor(private readonly target: string) {
    const [listing, forms] = target === "" ? COMMON : BY_TARGET[target];
    this.listing = listing;
    this.forms = forms.split("\n");
    for (const row of UPGRADED_SIGNATURES.trim().split("\n")) {
      const [names, range, ...words] = row.split(" ");
      if (targetOf(names) !== target) continue;
      const entry = { signature: words.join(" "), releases: readRange(range), isUpgraded: true, attributes: [] };
      for (const name of names.split(",")) this.upgrades.push({ ...entry, pieces: name.split("*") });
    }
  }

  /** The current ones come before those that are upgraded. */
  entriesOf(name: string): Entry[] {
    const [listed] = this.rowsFrom(name, " ");
    const current = listed ?? [];
    const fits = ([start, ...others]: readonly string[]): boolean =>
      others.length === 0
        ? start === name
        : current.length > 0 && name.startsWith(start) && others.every((piece) => name.includes(piece));
    return [...current, ...this.upgrades.filter(({ pieces }) => fits(pieces))];
  }

  /** The releases in which some intrinsic has this name, or starts with it and a dot. */
  releasesStarting(stem: string): Releases {
    let having = stem === this.target ? ALL_RELEASES : this.stems.get(stem);
    if (having !== undefined) return having;
    having = union(this.entriesOf(stem));
    having |= union(this.upgrades.filter(({ pieces }) => pieces.length === 1 && pieces[0].startsWith(`${stem}.`)));
    for (const entries of this.rowsFrom(stem, ".")) {
      if (having === ALL_RELEASES) break;
      having |= union(entries);
    }
    if (having !== 0) this.stems.set(stem, having);
    return having;
  }

  names(): string[] {
    const prefix = this.target === "" ? "" : `${this.target}.`;
    return this.listing
      .slice(1, -1)
      .split(";")
      .map((row) => prefix + row.slice(0, row.indexOf(" ")));
  }

  /** The entries of each row that starts with the name and then `next`. */
  private *rowsFrom(name: string, next: string): Iterable<Entry[]> {
    const { listing, target } = this;
    const start = `;${target === "" ? name : name.slice(target.length + 1)}${next}`;
    // In quotes, a name may hold what the listing has between names.
    if (name.includes(" ")) return;
    for (let at = listing.indexOf(start); at >= 0 && listing.startsWith(start, at); ) {
      const end = listing.indexOf(";", at + 1);
      yield listing
        .slice(at, end)
        .split(" ")
        .slice(1)
        .map((number) => readForm(this.forms[Number(number)]));
      at = end;
    }
  }
}

export function union(entries: readonly Entry[]): Releases {
  return entries.reduce((set, entry) => set | entry.releases, 0);
}

function readForm(form: string): Entry {
  const [heading, signature] = form.split("|");
  const [range, ...attributes] = heading.split(" ");
  return { signature, releases: readRange(range), isUpgraded: false, attributes };
}

const catalogs = new Map<string, Catalog>();

export function catalogFor(name: string): Catalog {
  const target = targetOf(name);
  const catalog = catalogs.get(target) ?? new Catalog(target);
  catalogs.set(target, catalog);
  return catalog;
}

/** Empty for a name of no target. */
export function targetOf(name: string): string {
  const [first] = name.split(".", 1);
  return TARGETS.includes(first) ? first : "";
}

const retiredStarts = once(() =>
  RETIRED_NAMES.trim()
    .split("\n")
    .map(wordsOf)
    .flatMap(([start, ...ways]) => ways.map((way) => start + way)),
);

export function isRetired(name: string): boolean {
  return targetOf(name) !== "" && retiredStarts().some((start) => name.startsWith(start));
}

function readRange(range: string): Releases {
  const [first, last] = range.split("-").map(Number);
  return releases(first, last);
}
