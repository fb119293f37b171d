// What LLVM's releases know by a name that starts with `llvm.`. Rules, analyses and edits all ask here.

import { DEFAULT_RELEASE, likeliestOf, otherThan, type Releases, releases } from "../../source/releases";
import { nearestWord } from "../../source/wording";
import { type Name, RESERVED_PREFIX } from "../name";
import type { Type, TypeTable } from "../type";
import type { Value } from "../value";
import { catalogFor, type Entry, isRetired, targetOf, union } from "./catalog";
import { Comparison, type Pattern, type Prototype, readPrototype } from "./patterns";
import { TARGETS } from "./tables/common";

/** What some releases take a written name for. */
interface Variant extends Entry {
  readonly name: string;
  readonly prototype: Prototype;
}

/** What the releases make of a reserved name with one function type. */
export interface Acceptance {
  /** The releases that know the name and reject the type. */
  readonly rejecting: Releases;
  /** The releases that know the name and take the type. */
  readonly taking: Releases;
  /** The releases that take the type only as an old form. */
  readonly upgrading: Releases;
  /** The releases that may build the calls anew, which drops their attachments. */
  readonly rebuilding: Releases;
  /** Each parameter that takes only a literal, with the releases that demand one. */
  readonly immediates: readonly (readonly [index: number, Pattern, Releases])[];
}

/** No intrinsic's own name has more parts. */
const MAX_PARTS = 16;
const ANY_OLD_FORM = { signature: "*", prototype: readPrototype("*"), isUpgraded: true, attributes: [] };

/** A reserved name. Nothing in it depends on the module's contents, so no edit can outdate it. */
export class Intrinsic {
  /** Without `llvm.` and the suffixes that spell its types, as in `memcpy`. Empty if no release knows it. */
  readonly name: string;
  readonly suffixes: readonly string[];
  /** The current ones come before those that are upgraded. */
  readonly variants: readonly Variant[];
  /** To the other releases, it is a function like any other. */
  readonly knownIn: Releases;
  /** The attributes that the default release gives it, whatever its declaration says. Null if that release does not know it. */
  readonly attributes: readonly string[] | null;
  private readonly acceptances = new Map<Type, Acceptance>();

  constructor(private readonly written: string) {
    this.variants = variantsOf(written);
    this.knownIn = union(this.variants);
    const likeliest = this.variants.find((variant) => variant.releases & releases(likeliestOf(this.knownIn)));
    this.name = likeliest?.name ?? "";
    this.suffixes = written.slice(this.name.length).split(".").slice(1);
    const isCurrent = likeliest?.isUpgraded === false && (likeliest.releases & releases(DEFAULT_RELEASE)) !== 0;
    this.attributes = isCurrent ? likeliest.attributes : null;
  }

  get isOfTarget(): boolean {
    return targetOf(this.written) !== "";
  }

  acceptanceOf(type: Type, types: TypeTable): Acceptance {
    const known = this.acceptances.get(type);
    if (known !== undefined) return known;
    const fixed = type.isVariadic ? types.function(type.members ?? []) : type;
    const fitting = this.variants.filter(
      ({ prototype, isUpgraded }) => new Comparison(prototype, isUpgraded ? fixed : type, types).difference() === null,
    );
    const oldForms = fitting.filter(({ isUpgraded }) => isUpgraded);
    const current = union(fitting.filter(({ isUpgraded }) => !isUpgraded));
    const taking = union(fitting);
    const immediates = fitting.flatMap(({ prototype, releases: having }) =>
      prototype.parameters.flatMap((pattern, at) => (pattern.isImmediate ? [[at, pattern, having] as const] : [])),
    );
    const upgrading = taking & ~current;
    const acceptance = {
      rejecting: this.knownIn & ~taking,
      taking,
      upgrading,
      rebuilding: union(oldForms),
      immediates,
    };
    this.acceptances.set(type, acceptance);
    return acceptance;
  }

  /** The releases that take a declaration of this type for an old form, and drop it if nothing calls it. */
  droppingUnused(type: Type): Releases {
    const count = (type.members?.length ?? 1) - 1;
    return union(
      this.variants.filter(({ isUpgraded, prototype }) => isUpgraded && prototype.parameters.length === count),
    );
  }

  /** The whole name that this one is most likely a slip for. */
  nearMatch(): string | null {
    const [first] = this.written.split(".", 1);
    const target = targetOf(first) || nearestWord(first, TARGETS);
    const guesses = target === null ? [this.written] : [this.written, target + this.written.slice(first.length)];
    for (const guess of new Set(guesses)) {
      const catalog = catalogFor(guess);
      const names = catalog.names();
      for (const stem of stemsOf(guess).reverse()) {
        const near = names.includes(stem) ? stem : nearestWord(stem, names);
        if (near === null) continue;
        const takesSuffixes = catalog.entriesOf(near).some(({ signature }) => readPrototype(signature).isOverloaded);
        const name = near + (takesSuffixes ? guess.slice(stem.length) : "");
        if (name !== this.written) return RESERVED_PREFIX + name;
      }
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

/** The starts of a dotted name that may name an intrinsic, shortest first. */
function stemsOf(name: string): string[] {
  return name.split(".", MAX_PARTS).map((_, at, parts) => parts.slice(0, at + 1).join("."));
}

function variantsOf(written: string): Variant[] {
  const catalog = catalogFor(written);
  const stems = stemsOf(written);
  const variants: Variant[] = [];
  let following = catalog.releasesStarting(stems[0]);
  // Each release follows the name as far as any of its intrinsics' goes, and does not back up from there.
  for (let at = 0; following !== 0; at++) {
    const name = stems[at];
    const goingOn = at + 1 < stems.length ? following & catalog.releasesStarting(stems[at + 1]) : 0;
    const ending = following & ~goingOn;
    following = goingOn;
    for (const entry of ending === 0 ? [] : catalog.entriesOf(name)) {
      if ((entry.releases & ending) === 0) continue;
      const prototype = readPrototype(entry.signature);
      if (prototype.isOverloaded || name === written)
        variants.push({ ...entry, name, prototype, releases: entry.releases & ending });
    }
  }
  if (isRetired(written)) variants.push({ ...ANY_OLD_FORM, name: written, releases: otherThan(union(variants)) });
  return variants;
}
