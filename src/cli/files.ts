import { createWriteStream, readFileSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { InputError } from "../ir/errors";
import type { Source } from "../ir/source";
import { toSource } from "../text/decode";
import { checkInputSize } from "../text/limits";

export const STDIN_NAME = "<stdin>";
const WRITE_LENGTH = 1 << 16;

/** Reads a whole file, or standard input for `-`. */
export async function readSource(path: string): Promise<Source> {
  if (path === "-") return toSource(STDIN_NAME, await gather(process.stdin, STDIN_NAME));
  try {
    checkInputSize(path, statSync(path).size);
    return toSource(path, readFileSync(path));
  } catch (error) {
    throw asInputError(error, `cannot read ${path}`);
  }
}

/** Reads a stream to its end, up to the size limit. */
export async function gather(stream: AsyncIterable<Buffer>, file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkInputSize(file, size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Writes to a file, or to standard output for `-`. A file is replaced whole or not at all. */
export async function writePieces(path: string, pieces: Iterable<string>): Promise<void> {
  if (path === "-") return writeToStream(process.stdout, pieces);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced, and a link must stay a link.
    if (existing !== undefined && !existing.isFile()) await pipeline(pieces, createWriteStream(path));
    else await replaceFile(existing === undefined ? path : realpathSync(path), pieces, existing?.mode);
  } catch (error) {
    throw asInputError(error, `cannot write ${path}`);
  }
}

/** Stops early, with no error, if the reader has gone, as `head` does. */
export async function writeToStream(stream: NodeJS.WriteStream, pieces: Iterable<string>): Promise<void> {
  for (const piece of batched(pieces)) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => stream.write(piece, done));
    if (error?.code === "EPIPE") return;
    if (error) throw asInputError(error, "cannot write the output");
  }
}

/** Joins small pieces, since each write is a system call. */
function* batched(pieces: Iterable<string>): Iterable<string> {
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < WRITE_LENGTH) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}

async function replaceFile(path: string, pieces: Iterable<string>, mode: number | undefined): Promise<void> {
  const partial = `${path}.${crypto.randomUUID()}.partial`;
  try {
    await pipeline(pieces, createWriteStream(partial, { flags: "wx", mode }));
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Words an error of the file system as "ACTION: no such file or directory". Any other error is returned as it is. */
export function asInputError(error: unknown, action: string): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  if ("code" in error && error.code === "EISDIR") return new InputError(`${action}: it is a folder`);
  return new InputError(`${action}: ${/^\w+: ([^,]+)/.exec(error.message)?.[1] ?? error.message}`);
}
