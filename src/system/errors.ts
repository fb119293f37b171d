import { InputError } from "../source/errors";

/** Words an error of the file system as "ACTION: no such file or directory". Any other error is returned as it is. */
export function asInputError(error: unknown, action: string): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  if ("code" in error && error.code === "EISDIR") return new InputError(`${action}: it is a folder`);
  return new InputError(`${action}: ${/^\w+: ([^,]+)/.exec(error.message)?.[1] ?? error.message}`);
}
