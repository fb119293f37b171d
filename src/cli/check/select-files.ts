import { type Stats, statSync } from "node:fs";
import { isAbsolute, posix, relative, resolve } from "node:path";
import { InputError } from "../../ir/errors";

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
  const byPlace = new Map<string, string>();
  for (const argument of args) {
    for (const path of await expand(argument)) byPlace.set(path === "-" ? path : resolve(path), path);
  }
  let paths = [...byPlace.values()].sort();
  if (ignore !== undefined) paths = await withoutIgnored(paths, ignore);
  return shard === undefined ? paths : paths.filter((_, position) => position % shard.count === shard.index - 1);
}

/** Null if the path cannot be looked at; reading it then says why. */
export function statOf(path: string): Stats | null {
  try {
    return statSync(path);
  } catch {
    return null;
  }
}

async function expand(argument: string): Promise<string[]> {
  if (argument === "-") return [argument];
  const stats = statOf(argument);
  if (stats !== null && !stats.isDirectory()) return [argument];
  const { globSync, isDynamicPattern } = await import("tinyglobby");
  if (stats !== null) {
    const found = globSync("**/*.ll", { cwd: argument, expandDirectories: false });
    if (found.length === 0) throw new InputError(`the folder ${argument} has no .ll file`);
    return found.map((path) => `${argument.replace(/[/]?$/, "/")}${path}`);
  }
  if (!isDynamicPattern(argument)) return [argument];
  const found = globSync(argument, { absolute: isAbsolute(argument), expandDirectories: false });
  if (found.length === 0) throw new InputError(`no file matches ${argument}`);
  return argument.startsWith("./") ? found.map((path) => `./${path}`) : found;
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
