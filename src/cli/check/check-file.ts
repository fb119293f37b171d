import { closeSync, createReadStream, openSync, readFileSync, readSync, statSync } from "node:fs";
import type { Diagnostic } from "../../ir/diagnostic";
import { type LintOptions, lintSource } from "../../lint/lint";
import { applySeverities } from "../../lint/severities";
import { HEAD_BYTES, startsAsModule } from "../../llvm/dump/recognize";
import { toSource } from "../../text/decode";
import { checkInputSize } from "../../text/limits";
import { asInputError, gather, STDIN_NAME } from "../files";

/**
 * Checks one module or pass dump, or standard input for `-`.
 * Throws an `InputError` if it cannot be read or is past a limit.
 */
export async function checkFile(path: string, options: LintOptions): Promise<readonly Diagnostic[]> {
  const file = path === "-" ? (options.file ?? STDIN_NAME) : path;
  try {
    const found =
      path === "-"
        ? await readOrCheck(process.stdin, file)
        : (readModule(path) ?? (await readOrCheck(createReadStream(path), file)));
    return Array.isArray(found)
      ? applySeverities(found, options.severities ?? {})
      : lintSource(toSource(file, found), options);
  } catch (error) {
    throw asInputError(error, `cannot read ${file}`);
  }
}

/** Null for a pipe, and for a file that may be a dump: those are streamed. */
function readModule(path: string): Buffer | null {
  const stats = statSync(path);
  if (!stats.isFile()) return null;
  const isSmall = stats.size <= HEAD_BYTES;
  const head = isSmall ? readFileSync(path) : readHead(path);
  if (!startsAsModule(head)) return null;
  checkInputSize(path, stats.size);
  return isSmall ? head : readFileSync(path);
}

function readHead(path: string): Buffer {
  const head = Buffer.alloc(HEAD_BYTES);
  const descriptor = openSync(path, "r");
  try {
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

/** The findings of a dump, or the bytes of anything else. */
async function readOrCheck(stream: AsyncIterable<Buffer>, file: string): Promise<Diagnostic[] | Uint8Array> {
  const rest = stream[Symbol.asyncIterator]();
  const first: Buffer[] = [];
  for (let size = 0; size < HEAD_BYTES; ) {
    const { done, value } = await rest.next();
    if (done) break;
    first.push(value);
    size += value.length;
  }
  const head = Buffer.concat(first);
  async function* chunks(): AsyncIterable<Buffer> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  if (startsAsModule(head)) return gather(chunks(), file);
  const { checkStream } = await import("../../llvm/dump/check-stream");
  return checkStream(chunks(), file);
}
