import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { InputError } from "../source/errors";
import { withSignalsHeld } from "./signals";

/** What becomes of a file that exists. `keep` leaves it alone, and also a link of that name. */
export type IfExists = "replace" | "append" | "keep";

/** Where `/dev/stdout` and `/dev/fd/3` lead: a file that the shell has opened, and not the name of one. */
const DESCRIPTOR = /^\/(?:dev|proc\/[^/]+(?:\/task\/\d+)?)\/fd\/(\d+)$/;
const WRITE_LENGTH = 1 << 16;
/** The copies of guarded files are held in memory. */
const MAX_GUARDED_BYTES = 256 << 20;

export class FileChanged extends InputError {}

/** Words an error of the file system as "ACTION: no such file or directory". Any other error is returned as it is. */
export function asInputError(error: unknown, action: string): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  if ("code" in error && error.code === "EISDIR") return new InputError(`${action}: it is a folder`);
  return new InputError(`${action}: ${/^\w+: ([^,]+)/.exec(error.message)?.[1] ?? error.message}`);
}

/**
 * Writes any file that irlint writes. A file is replaced whole or not at all, through its links, and keeps its mode
 * and owner. A device, a pipe or an open descriptor is added to. Returns false if a file was kept.
 */
export async function writeFile(
  path: string,
  pieces: Iterable<string> | Buffer,
  ifExists: IfExists = "replace",
): Promise<boolean> {
  // All the slow work comes first, while Ctrl-C can leave nothing behind.
  const chunks = Buffer.isBuffer(pieces) ? [pieces] : Array.from(batched(pieces), (text) => Buffer.from(text));
  try {
    if (ifExists === "keep") return await withSignalsHeld(() => create(path, chunks));
    const existing = statSync(path, { throwIfNoEntry: false });
    const target = followLinks(path);
    const descriptor = DESCRIPTOR.exec(target)?.[1];
    if (descriptor !== undefined && existing?.isFile()) {
      // The shell's own descriptor, so that its next write comes after this one.
      for (const chunk of chunks) writeFileSync(Number(descriptor), chunk);
      return true;
    }
    if (ifExists === "append" || existing?.isFile() === false) {
      fill(openSync(path, "a"), chunks);
      return true;
    }
    if (existing !== undefined) checkWritable(path, existing);
    await withSignalsHeld(() => replace(target, chunks, existing));
    return true;
  } catch (error) {
    throw asInputError(error, `cannot write ${path}`);
  }
}

/** Returns a function that restores a plain file, or removes it if there is none now, and says whether it had changed. */
export function rememberFile(path: string): () => Promise<boolean> {
  const read = (): Buffer | null => (existsSync(path) ? readFileSync(path) : null);
  try {
    const [target, contents] = [followLinks(path), read()];
    return async () => {
      const now = read();
      if (now === null || contents === null ? now === contents : now.equals(contents)) return false;
      if (contents === null) rmSync(target, { force: true });
      else await writeFile(path, contents);
      return true;
    };
  } catch (error) {
    throw asInputError(error, `cannot read ${path}`);
  }
}

/**
 * A script, or `sh -c`, may write to a path that irlint cannot see among its arguments.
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

/** The standard stream that writing to `path` would write to, if any. */
export function streamAt(path: string): NodeJS.WriteStream | null {
  if (path === "-") return process.stdout;
  try {
    const descriptor = Number(DESCRIPTOR.exec(followLinks(path))?.[1]);
    return [process.stdout, process.stderr].find(({ fd }) => fd === descriptor || isSameFile(path, fd)) ?? null;
  } catch {
    // Writing says what is wrong with the path.
    return null;
  }
}

/** Whether two paths or open descriptors are one regular file. */
export function isSameFile(first: string | number, second: string | number): boolean {
  try {
    const [one, other] = [first, second].map((file) =>
      typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true }),
    );
    return one.isFile() && one.dev === other.dev && one.ino === other.ino;
  } catch {
    return false;
  }
}

/** Joins small pieces, since each write is a system call. */
export function* batched(pieces: Iterable<string>): Iterable<string> {
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < WRITE_LENGTH) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}

/** Unlike `realpath`, it follows a link to a file that does not exist yet, and stops at a descriptor. */
function followLinks(path: string): string {
  // This throws on a loop of links.
  statSync(path, { throwIfNoEntry: false });
  const place = join(realpathSync.native(dirname(path)), basename(path)) + (path.endsWith("/") ? "/" : "");
  if (DESCRIPTOR.test(place) || !lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
  const next = readlinkSync(place);
  return followLinks(isAbsolute(next) ? next : `${dirname(place)}/${next}`);
}

/** Renaming needs only the folder's permission, and root has every permission, so the file's own is checked here. */
function checkWritable(path: string, { mode }: Stats): void {
  if ((mode & 0o222) === 0) throw new InputError(`cannot write ${path}: it is read-only`);
  accessSync(path, constants.W_OK);
}

function create(path: string, chunks: readonly Buffer[]): boolean {
  if (lstatSync(path, { throwIfNoEntry: false }) !== undefined) return false;
  const descriptor = openSync(path, "wx");
  try {
    fill(descriptor, chunks);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
  return true;
}

function replace(path: string, chunks: readonly Buffer[], existing: Stats | undefined): void {
  const partial = join(dirname(path), `.irlint-${crypto.randomUUID()}.partial`);
  try {
    fill(openSync(partial, "wx", existing === undefined ? 0o666 : 0o600), chunks, (descriptor) => {
      if (existing !== undefined) copyPermissions(existing, descriptor);
      fsyncSync(descriptor);
    });
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

function fill(descriptor: number, chunks: readonly Buffer[], finish?: (descriptor: number) => void): void {
  try {
    for (const chunk of chunks) writeFileSync(descriptor, chunk);
    finish?.(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function copyPermissions({ uid, gid, mode }: Stats, descriptor: number): void {
  try {
    fchownSync(descriptor, process.geteuid?.() === 0 ? uid : -1, gid);
  } catch {
    // Only root, or a member of the group, may do this.
  }
  fchmodSync(descriptor, mode & 0o7777);
}
