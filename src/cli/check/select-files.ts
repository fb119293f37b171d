import { isAbsolute, posix, relative, resolve } from "node:path";
import { InputError } from "../../source/errors";
import { findFiles, realPathOf } from "./find-files";

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

export interface Selection {
  readonly ignore?: readonly string[];
  readonly shard?: Shard;
}

/** The files that the arguments name, each once and spelled as given, sorted so that no locale or disk changes a shard. */
export async function selectFiles(args: readonly string[], { ignore, shard }: Selection): Promise<string[]> {
  const found: string[][] = [];
  for (const argument of args) found.push(await findFiles(argument));
  const named = found.flat().sort();
  const paths = distinct(ignore === undefined ? named : await withoutIgnored(named, ignore)).sort();
  return shard === undefined ? paths : paths.filter((_, position) => position % shard.count === shard.index - 1);
}

/** One path for each file: the shortest that goes through no link, or else the shortest. */
function distinct(paths: readonly string[]): string[] {
  const byPlace = new Map<string, string>();
  for (const path of paths.toSorted((first, second) => first.length - second.length)) {
    const place = path === "-" ? path : realPathOf(path);
    const earlier = byPlace.get(place);
    if (earlier === undefined || (resolve(earlier) !== place && resolve(path) === place)) byPlace.set(place, path);
  }
  return [...byPlace.values()];
}

async function withoutIgnored(paths: readonly string[], globs: readonly string[]): Promise<string[]> {
  const { default: picomatch } = await import("picomatch");
  const matcher = (some: readonly string[]) => picomatch(some.flatMap(withContents), { dot: true });
  const matchesAbsolute = matcher(globs.filter((glob) => isAbsolute(glob)));
  const matchesRelative = matcher(globs.filter((glob) => !isAbsolute(glob)));
  const isIgnored = (path: string): boolean => {
    const nearby = relative(".", path);
    // `**` does not match `..`, so a file outside this folder is also tried without those.
    return (
      matchesAbsolute(resolve(path)) || matchesRelative(nearby) || matchesRelative(nearby.replace(/^(\.\.[/\\])+/, ""))
    );
  };
  const kept = paths.filter((path) => path === "-" || !isIgnored(path));
  if (kept.length === 0) throw new InputError("--ignore leaves no file to check");
  return kept;
}

/** As in .gitignore: a glob with no slash inside matches at any depth, and a folder takes its contents with it. */
function withContents(glob: string): string[] {
  const bare = glob.replace(/[/]$/, "");
  const placed = bare.includes("/") ? posix.normalize(bare) : `**/${bare}`;
  return [placed, `${placed}/**`];
}
