import { listOf } from "./wording";

/** A set of LLVM's major releases, one bit each. */
export type Releases = number;

export const OLDEST_RELEASE = 14;
export const NEWEST_RELEASE = 23;
/** The release whose numbering and warnings hold when none is named. */
export const DEFAULT_RELEASE = 22;

/** From `first` to `last`, both included. */
export function releases(first: number, last = first): Releases {
  return (2 << last) - (1 << first);
}

export function since(first: number): Releases {
  return releases(first, NEWEST_RELEASE);
}

/** `last` is included. */
export function until(last: number): Releases {
  return releases(OLDEST_RELEASE, last);
}

export const ALL_RELEASES = since(OLDEST_RELEASE);

export function otherThan(set: Releases): Releases {
  return ALL_RELEASES & ~set;
}

/** In rising order. */
export function numbersOf(set: Releases): number[] {
  const all = Array.from({ length: NEWEST_RELEASE + 1 }, (_, number) => number);
  return all.filter((number) => (set & releases(number)) !== 0);
}

/** "LLVM 14 to 16 and 23" */
export function nameReleases(numbers: readonly number[]): string {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  const runs = starts.flatMap((start, at) =>
    ends[at] - start > 1 ? [`${start} to ${ends[at]}`] : [...new Set([start, ends[at]])].map(String),
  );
  return `LLVM ${listOf(runs)}`;
}

/** The member of a set that a user most likely runs. */
export function likeliestOf(set: Releases): number {
  return (set & releases(DEFAULT_RELEASE)) !== 0 ? DEFAULT_RELEASE : 31 - Math.clz32(set);
}
