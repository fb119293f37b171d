import { InputError } from "../ir/errors";
import { inert } from "../report/terminal-text";

/** The exit code when irlint could not do what it was asked. */
export const TROUBLE = 2;

/** Words an error for the user. Anything but an `InputError` is a bug in irlint. */
export function describeTrouble(error: unknown, file?: string): string {
  if (error instanceof InputError) return error.message;
  const headline = `internal failure${file === undefined ? "" : ` on ${file}`}`;
  if (process.env.IRLINT_DEBUG && error instanceof Error) return `${headline}: ${error.stack}`;
  return `${headline}: ${error}\nThis is a bug in irlint. Set IRLINT_DEBUG=1 to see where it happened.`;
}

export function reportTrouble(message: string): void {
  process.exitCode = TROUBLE;
  process.stderr.write(`irlint: ${message.split("\n").map(inert).join("\n")}\n`);
}
