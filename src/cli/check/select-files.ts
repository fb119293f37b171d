import { isAbsolute, posix, relative, resolve } from "node:path";
import { InputError } from "../../source/errors";
import { findFiles, realPathOf } from "./find-files";

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

interface Ignored {
  readonly globs: readonly string[];
  /** What they are anchored to. */
  readonly folder: string;
}

export interface Selection {
  readonly ignoredBySettings?: Ignored;
  readonly ignore?: readonly string[];
  readonly shard?: Shard;
}

/** The files that the arguments name, each once and spelled as given, sorted so that no locale or disk changes a shard. */
export async function selectFiles(args: readonly string[], selection: Selection): Promise<string[]> {
  const { ignore = [], ignoredBySettings, shard } = selection;
  const found: string[][] = [];
  for (const argument of args) found.push(await findFiles(argument));
  const named = await withoutIgnored(found.flat().sort(), { globs: ignore, folder: "." });
  // The settings may ignore every file, as when a commit hook passes only those that changed.
  if (named.length === 0) throw new InputError("--ignore leaves no file to check");
  const paths = distinct(ignoredBySettings ? await withoutIgnored(named, ignoredBySettings) : named).sort();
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

/** A negated glob would ignore every other file. */
export function isGlob(text: string): boolean {
  return text !== "" && !/^![^(]/.test(text);
}

async function withoutIgnored(paths: readonly string[], { globs, folder }: Ignored): Promise<readonly string[]> {
  if (globs.length === 0) return paths;
  const { default: picomatch } = await import("picomatch");
  const matcher = (some: readonly string[]) => picomatch(some.flatMap(withContents), { dot: true });
  const matchesInside = matcher(globs);
  const matchesOutside = matcher(globs.filter((glob) => !isAnchored(glob)));
  // A shell makes an absolute path of "$PWD/build".
  const matchesAbsolute = matcher(globs.filter((glob) => isAbsolute(glob)));
  const isIgnored = (path: string): boolean => {
    const nearby = relative(folder, path);
    // `**` does not match `..`, so a file outside the folder is also tried without those.
    const outside = nearby.replace(/^(\.\.[/\\])+/, "");
    return matchesInside(nearby) || matchesOutside(outside) || matchesAbsolute(resolve(path).replace(/^[/]/, ""));
  };
  return paths.filter((path) => path === "-" || !isIgnored(path));
}

function isAnchored(glob: string): boolean {
  return !glob.startsWith("**/") && glob.slice(0, -1).includes("/");
}

/** As in .gitignore: a slash before the end anchors a glob, one at the end asks for a folder, and a folder takes its contents. */
function withContents(glob: string): string[] {
  const bare = glob.replace(/^[/]|[/]$/g, "");
  const placed = isAnchored(glob) ? posix.normalize(bare) : `**/${bare}`;
  return glob.endsWith("/") ? [`${placed}/**/*`] : [placed, `${placed}/**`];
}
