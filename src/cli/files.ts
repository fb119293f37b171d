import { readFileSync, statSync } from "node:fs";
import { toSource } from "../source/decode";
import { checkInputSize } from "../source/limits";
import type { Source } from "../source/source";
import { asInputError, batched, isSameFile, streamAt, writeFile } from "../system/files";
import { tuneEngineFor } from "./tune-engine";

export const STDIN_NAME = "<stdin>";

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

/** Reads a module that is about to be parsed, and tunes the engine for its size. */
export async function readModuleSource(path: string): Promise<Source> {
  const source = await readSource(path);
  await tuneEngineFor(source.bytes.length);
  return source;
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

/** Writes to a file, or to standard output for `-`. */
export async function writePieces(path: string, pieces: Iterable<string>): Promise<void> {
  const stream = streamAt(path);
  await (stream === null ? writeFile(path, pieces) : writeToStream(stream, pieces));
}

/** Whether writing to `output` would replace what was read from `input`. */
export function wouldReplace(output: string, input: string | undefined): boolean {
  return input !== undefined && output !== "-" && isSameFile(output, input === "-" ? 0 : input);
}

/** Stops early, with no error, if the reader has gone, as `head` does. */
export async function writeToStream(stream: NodeJS.WriteStream, pieces: Iterable<string>): Promise<void> {
  for (const piece of batched(pieces)) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => stream.write(piece, done));
    if (error?.code === "EPIPE") return;
    if (error) throw asInputError(error, "cannot write the output");
  }
}
