import { closeSync, createReadStream, openSync, readFileSync, readSync, statSync } from "node:fs";
import { HEAD_BYTES, startsAsModule } from "../../dumps/recognize";
import { type CheckingOptions, type LintResult, lintSource } from "../../lint/lint-module";
import { TextChecker } from "../../lint/stream";
import { toSource } from "../../source/decode";
import { checkInputSize } from "../../source/limits";
import { asInputError } from "../../system/files";
import { gather, STDIN_NAME } from "../files";

/**
 * Checks one module or pass dump, or standard input for `-`.
 * Throws an `InputError` if it cannot be read or is past a limit.
 */
export async function checkFile(path: string, options: CheckingOptions): Promise<LintResult> {
  const file = path === "-" ? (options.file ?? STDIN_NAME) : path;
  try {
    const bytes = path === "-" ? null : readIfModule(path);
    if (bytes !== null) return lintSource(toSource(file, bytes), options);
    return await checkStream(path === "-" ? process.stdin : createReadStream(path), file, options);
  } catch (error) {
    throw asInputError(error, `cannot read ${file}`);
  }
}

/** Null for a pipe, and for a file that may be a dump: those are streamed. */
function readIfModule(path: string): Buffer | null {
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

async function checkStream(stream: AsyncIterable<Buffer>, file: string, options: CheckingOptions): Promise<LintResult> {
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
  if (startsAsModule(head)) return lintSource(toSource(file, await gather(chunks(), file)), options);
  const checker = new TextChecker(file, options);
  for await (const chunk of chunks()) checker.write(chunk);
  return checker.finish();
}
