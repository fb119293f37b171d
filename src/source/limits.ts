import { LimitError } from "./errors";

const MIB = 1 << 20;
const MAX_INPUT_BYTES = 1024 * MIB;
/** Types and constants are the only things parsed by recursion, which this bounds. */
export const MAX_NESTING = 1000;

export function checkInputSize(file: string, size: number): void {
  if (size > MAX_INPUT_BYTES) {
    throw new LimitError(`${file} is larger than the limit of 1 GiB; split it with llvm-extract or llvm-split`);
  }
}

/** JavaScript has no longer strings. */
const MAX_TEXT_BYTES = 500 * MIB;
/** What follows a parse needs room too, and the engine aborts with no warning when there is none. */
const USABLE_HEAP = 0.7;

export function checkTextLength(file: string, bytes: number): void {
  if (bytes > MAX_TEXT_BYTES)
    throw new LimitError(`one string, name or line of ${file} is longer than the limit of 500 MiB`);
}

/** Call it now and then from work that keeps what it makes. Outside Node it does nothing. */
export function checkMemory(subject: string): void {
  const v8 = globalThis.process?.getBuiltinModule?.("node:v8");
  if (v8 === undefined) return;
  const { heap_size_limit: heapLimit, used_heap_size: used } = v8.getHeapStatistics();
  // The engine's figure counts the room for new objects too, which can be most of a heap that a user has made small.
  const chosen = /.*--max[-_]old[-_]space[-_]size=(\d+)/.exec(`${process.env.NODE_OPTIONS} ${process.execArgv}`);
  const limit = chosen === null ? heapLimit : Number(chosen[1]) * MIB;
  if (used < USABLE_HEAP * limit) return;
  const advice = "split the input with llvm-extract, or give Node more with NODE_OPTIONS=--max-old-space-size=MIB";
  throw new LimitError(
    `${subject} needs more than the ${Math.round(limit / MIB)} MiB of memory that Node allows; ${advice}`,
  );
}
