// What `stress` and `reduce` share: a timeout, and a command after `--`.
import { InvalidArgumentError } from "commander";

const MAX_SECONDS = 1_000_000;

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number above 0 and up to ${MAX_SECONDS}.`);
}

/** The argument parser drops the `--`, so its place is read from the command line itself. */
export function splitOperands(operands: readonly string[]): { inputs: string[]; command: string[] } {
  const separator = process.argv.indexOf("--");
  const command = separator < 0 ? [] : process.argv.slice(separator + 1);
  return { inputs: operands.slice(0, operands.length - command.length), command };
}
