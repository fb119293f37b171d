import { LimitError } from "./errors";

export const MIB = 1 << 20;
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
export function checkTextLength(file: string, bytes: number): void {
  if (bytes > MAX_TEXT_BYTES)
    throw new LimitError(`one string, name or line of ${file} is longer than the limit of 500 MiB`);
}
