import { LimitError } from "./errors";

const MAX_INPUT_BYTES = 1 << 30;
/** Types and constants are the only things parsed by recursion, which this bounds. */
export const MAX_NESTING = 1000;

export function checkInputSize(file: string, size: number): void {
  if (size > MAX_INPUT_BYTES) {
    throw new LimitError(`${file} is larger than the limit of 1 GiB; split it with llvm-extract or llvm-split`);
  }
}
