import { relative, resolve } from "node:path";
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

interface Found {
  readonly path: string;
  /** The file, folder or glob that led to it. */
  readonly argument: string;
}

export interface Selection {
  readonly ignoredBySettings?: Ignored;
  readonly ignore?: readonly string[];
  readonly shard?: Shard;
}

/** The files that the arguments name, each once and spelled as given, sorted so that no locale or disk changes a shard. */
export async function selectFiles(args: readonly string[], selection: Selection): Promise<string[]> {
  const { ignore = [], ignoredBySettings, shard } = selection;
  const found: Found[] = [];
  for (const argument of args) for (const path of await findFiles(argument)) found.push({ path, argument });
  const named = await withoutIgnored(found, { globs: ignore, folder: "." });
  // The settings may ignore every file, as when a commit hook passes only those that changed.
  if (named.length === 0) throw new InputError("--ignore leaves no file to check");
  const kept = ignoredBySettings ? await withoutIgnored(named, ignoredBySettings) : named;
  const paths = distinct(kept.map(({ path }) => path).sort()).sort();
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

async function withoutIgnored(files: readonly Found[], { globs, folder }: Ignored): Promise<readonly Found[]> {
  if (globs.length === 0) return files;
  const { default: ignore } = await import("ignore");
  const matcher = (lines: readonly string[]): Ignore =>
    ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);
  // A shell completes a path as ./build.
  const inside = matcher(globs.map((glob) => glob.replace(/^\.\//, "/")));
  const climbing = matcher(globs.filter((glob) => CLIMB.test(glob)));
  const names = matcher(globs.filter((glob) => !/^(?!\*\*\/).*\/./.test(glob)));
  return files.filter((file) => {
    const path = relative(folder, file.path);
    // .gitignore says nothing of a file outside its folder, and the folders on the way there may have any names.
    const isIgnored = CLIMB.test(path)
      ? climbing.ignores(path) || names.ignores(belowArgument(file))
      : inside.ignores(path);
    return file.path === "-" || !isIgnored;
  });
}

const CLIMB = /^\.\.[/\\]/;

/** The part of a path that its argument does not spell, and at least the file's name. */
function belowArgument({ path, argument }: Found): string {
  const [parts, given] = [path, argument].map((one) => one.split("/"));
  return parts.slice(parts.findIndex((part, at) => part !== given[at])).join("/");
}
