import { basename, relative, resolve } from "node:path";
import type { Ignore } from "ignore";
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
  const named = await withoutIgnored(found.flat().sort(), { globs: ignore, folder: "." }, withoutClimb);
  // The settings may ignore every file, as when a commit hook passes only those that changed.
  if (named.length === 0) throw new InputError("--ignore leaves no file to check");
  const paths = distinct(ignoredBySettings ? await withoutIgnored(named, ignoredBySettings, basename) : named).sort();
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
  return text !== "" && !text.startsWith("!");
}

/** .gitignore says nothing of a file outside its folder. `outside` gives the part of such a path that names may match. */
async function withoutIgnored(
  paths: readonly string[],
  { globs, folder }: Ignored,
  outside: (path: string) => string,
): Promise<readonly string[]> {
  if (globs.length === 0) return paths;
  const { default: ignore } = await import("ignore");
  const matcher = (lines: readonly string[]): Ignore =>
    ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);
  // A shell completes a path as ./build.
  const inside = matcher(globs.map((glob) => glob.replace(/^\.\//, "/")));
  const climbing = matcher(globs.filter((glob) => CLIMB.test(glob)));
  const names = matcher(globs.filter((glob) => !/^(?!\*\*\/).*\/./.test(glob)));
  const isIgnored = (path: string): boolean =>
    CLIMB.test(path) ? climbing.ignores(path) || names.ignores(outside(path)) : inside.ignores(path);
  return paths.filter((path) => path === "-" || !isIgnored(relative(folder, path)));
}

const CLIMB = /^(?:\.\.[/\\])+/;

function withoutClimb(path: string): string {
  return path.replace(CLIMB, "");
}
