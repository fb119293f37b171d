// What `stress` and `reduce` share: a command after `--`, and processes that must not outlive irlint.
import { InvalidArgumentError } from "commander";
import { ENDING_SIGNALS } from "../system/write-file";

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

/** A command runs in a process group of its own, so no signal that ends irlint reaches it. */
export function cleanUpAtEnd(dispose: () => void, onSignal: () => void): void {
  process.once("exit", dispose);
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => {
      dispose();
      onSignal();
      process.removeAllListeners(signal).kill(process.pid, signal);
    });
  }
}
