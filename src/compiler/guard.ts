import { statSync } from "node:fs";
import { InputError } from "../source/errors";
import { rememberFile } from "../system/write-file";

export class FileChanged extends InputError {}

/** The copies are held in memory. */
const MAX_GUARDED_BYTES = 256 << 20;

/**
 * A script, or `sh -c`, may write to a path that irlint cannot see among the arguments. It does so from its first run on.
 * The function returned puts back any of these files that has changed, and then throws `FileChanged`.
 */
export function guardFiles(paths: readonly string[]): () => Promise<void> {
  let bytes = 0;
  const guarded = paths.flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    bytes += stats?.size ?? 0;
    const isGuarded = path !== "-" && stats?.isFile() !== false && (bytes <= MAX_GUARDED_BYTES || path === paths[0]);
    return isGuarded ? [{ path, restore: rememberFile(path) }] : [];
  });
  return async () => {
    let changed: string | undefined;
    for (const { path, restore } of guarded) if (await restore()) changed ??= path;
    if (changed !== undefined)
      throw new FileChanged(
        `the command wrote to ${changed}, so irlint has put that back; have it write to standard output`,
      );
  };
}
