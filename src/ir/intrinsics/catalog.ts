// Reads the tables of one target, when a module first names it.
//
// In table.ts, a line that starts with `=` gives the first and last release of the lines below it, and the attributes
// that the default release adds to those intrinsics. Any other line is a signature, a `|` and names. The digit before
// a name counts the parts that it takes over from the name before.

import { once } from "../../source/once";
import { type Releases, releases } from "../../source/releases";
import { wordsOf } from "../../source/wording";
import { RETIRED_NAMES, UPGRADED_SIGNATURES } from "./history";
import { INTRINSIC_TABLES } from "./table";

/** One signature of an intrinsic, and the releases that read it. */
export interface Entry {
  readonly signature: string;
  readonly releases: Releases;
  /** The releases rebuild each call of it as they read it. */
  readonly isUpgraded: boolean;
  readonly attributes: readonly string[];
}

export const TARGETS = Object.keys(INTRINSIC_TABLES).filter((target) => target !== "");

/** The intrinsics of one target, or those of none. Names are without `llvm.`. */
export class Catalog {
  /** The current ones come before those that are upgraded. */
  readonly entries = new Map<string, Entry[]>();
  /** For each name and each of its dotted starts, the releases in which some intrinsic starts so. */
  readonly stems = new Map<string, Releases>();

  constructor(target: string) {
    let heading: Omit<Entry, "signature"> = { releases: 0, isUpgraded: false, attributes: [] };
    for (const line of INTRINSIC_TABLES[target]().split("\n")) {
      if (line[0] === "=") {
        const [, range, ...attributes] = line.split(" ");
        heading = { releases: readRange(range), isUpgraded: false, attributes };
      } else {
        const [signature, names] = line.split("|");
        this.addAbbreviated(names, { ...heading, signature });
      }
    }
    for (const row of UPGRADED_SIGNATURES.trim().split("\n")) {
      const [names, range, ...words] = row.split(" ");
      const entry = { signature: words.join(" "), releases: readRange(range), isUpgraded: true, attributes: [] };
      for (const name of names.split(",")) if (targetOf(name) === target) this.addMatching(name, entry);
    }
  }

  private addAbbreviated(names: string, entry: Entry): void {
    let name = "";
    for (const word of names.split(" ")) {
      let end = 0;
      for (let shared = Number(word[0]); shared > 0; shared--) end = `${name}.`.indexOf(".", end) + 1;
      name = `${name}.`.slice(0, end) + word.slice(1);
      this.add(name, entry);
    }
  }

  private addMatching(pattern: string, entry: Entry): void {
    const [start, ...others] = pattern.split("*");
    if (others.length === 0) this.add(pattern, entry);
    else
      for (const [name, known] of this.entries)
        if (name.startsWith(start) && others.every((piece) => name.includes(piece))) known.push(entry);
  }

  private add(name: string, entry: Entry): void {
    const known = this.entries.get(name);
    if (known === undefined) this.entries.set(name, [entry]);
    else known.push(entry);
    for (let end = name.length; end > 0; end = name.lastIndexOf(".", end - 1)) {
      const stem = name.slice(0, end);
      const having = this.stems.get(stem) ?? 0;
      if ((entry.releases & ~having) === 0) break;
      this.stems.set(stem, having | entry.releases);
    }
  }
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
