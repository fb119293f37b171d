import { LimitError } from "./errors";

const MAX_INPUT_BYTES = 1 << 30;
/** Types and constants are the only things parsed by recursion, which this bounds. */
export const MAX_NESTING = 1000;

export function checkInputSize(file: string, size: number): void {
  if (size > MAX_INPUT_BYTES) {
    throw new LimitError(`${file} is larger than the limit of 1 GiB; split it with llvm-extract or llvm-split`);
  }
}

/** JavaScript has no longer strings. */
const MAX_TEXT_BYTES = 500 << 20;
/** What follows a parse needs room too, and the engine aborts with no warning when there is none. */
const USABLE_HEAP = 0.7;

export function checkTextLength(bytes: number): void {
  if (bytes > MAX_TEXT_BYTES)
    throw new LimitError("one string, name or line of the input is longer than the limit of 500 MiB");
}

/** Call it now and then from work that keeps what it makes. Outside Node it does nothing. */
export function checkMemory(): void {
  const v8 = globalThis.process?.getBuiltinModule?.("node:v8");
  if (v8 === undefined) return;
  const { heap_size_limit: limit, used_heap_size: used } = v8.getHeapStatistics();
  const young = v8.getHeapSpaceStatistics().find(({ space_name: name }) => name === "new_space");
  const room = limit - 1.5 * (young?.space_size ?? 0);
  if (used - (young?.space_used_size ?? 0) < USABLE_HEAP * room) return;
  const advice = "split the input with llvm-extract, or give Node more with NODE_OPTIONS=--max-old-space-size=MIB";
  throw new LimitError(
    `this needs more than the ${Math.round(limit / 2 ** 20)} MiB of memory that Node allows; ${advice}`,
  );
}
