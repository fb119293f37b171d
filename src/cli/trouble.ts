import { InputError } from "../source/errors";
import { inert, inertLines } from "../source/terminal-text";

/** The exit code when irlint could not do what it was asked. */
export const TROUBLE = 2;

const ENGINE_LIMIT = /Invalid (?:string|array|typed array) length|maximum size exceeded|allocation failed/;

/** Words an error for the user, safe to show. Anything but an `InputError` is a bug in irlint. */
export function describeTrouble(error: unknown, file?: string): string {
  if (error instanceof InputError) return inert(error.message);
  if (error instanceof RangeError && ENGINE_LIMIT.test(error.message))
    return `${file === undefined ? "the input" : inert(file)} is too large for Node: ${error.message.toLowerCase()}`;
  const headline = `internal failure${file === undefined ? "" : ` on ${inert(file)}`}`;
  if (process.env.IRLINT_DEBUG && error instanceof Error) return `${headline}: ${inertLines(String(error.stack))}`;
  return `${headline}: ${inert(String(error))}\nThis is a bug in irlint. Set IRLINT_DEBUG=1 to see where it happened.`;
}

export function reportTrouble(message: string): void {
  process.exitCode = TROUBLE;
  process.stderr.write(`irlint: ${message}\n`);
}
