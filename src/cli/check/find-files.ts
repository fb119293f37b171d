import { lstatSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { isAbsolute, relative, resolve } from "node:path";
import type { FileSystemAdapter, GlobOptions } from "tinyglobby";
import { InputError } from "../../source/errors";

const PACKAGES = "**/node_modules";

/** Null if the path cannot be looked at; reading it then says why. */
export function statOf(path: string): Stats | null {
  try {
    return statSync(path);
  } catch {
    return null;
  }
}

/** The absolute path with its links followed, or as it is if they lead nowhere. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** The paths that a file, folder or glob stands for, spelled as it is. */
export async function findFiles(argument: string): Promise<string[]> {
  if (argument === "-") return [argument];
  const stats = statOf(argument);
  if (stats !== null && !stats.isDirectory()) return [argument];
  if (stats !== null) {
    const found = await matches("**/*.ll", { cwd: argument, ignore: ["**/.*", PACKAGES] });
    if (found.length === 0) throw new InputError(`the folder ${argument} has no .ll file`);
    return found.map((path) => (path === "" ? argument : `${argument.replace(/[/]?$/, "/")}${path}`));
  }
  const { isDynamicPattern } = await import("tinyglobby");
  if (!isDynamicPattern(argument)) return [argument];
  const ignore = argument.includes("node_modules") ? [] : [PACKAGES];
  const found = await matches(argument, { cwd: ".", ignore, absolute: isAbsolute(argument) });
  if (found.length === 0) throw new InputError(`no file matches ${argument}`);
  return found.map((path) => (argument.startsWith("./") || path === "" ? `./${path}` : path));
}

/**
 * The crawler passes over what it cannot read, and a run would then look clean. So a broken link counts as a file, and a
 * folder that cannot be listed as a match: reading either says what is wrong with it.
 */
async function matches(glob: string, options: GlobOptions & { cwd: string }): Promise<string[]> {
  const { globSync } = await import("tinyglobby");
  const unlisted: string[] = [];
  // Only the overloads that the crawler calls.
  const fs = {
    realpathSync: realPathOf,
    statSync: (path: string) => statOf(path) ?? lstatSync(path),
    readdirSync(folder: string) {
      try {
        return readdirSync(folder, { withFileTypes: true });
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code !== "ENOENT" && code !== "ENOTDIR") unlisted.push(resolve(folder));
        return [];
      }
    },
  } as unknown as FileSystemAdapter;
  const files = globSync(glob, { ...options, expandDirectories: false, fs });
  return files.concat(options.absolute ? unlisted : unlisted.map((folder) => relative(options.cwd, folder)));
}
