import type { Caller } from "../../source/fault";

/** A function or a class of the library. */
export type EntryPoint = ((...parameters: never[]) => unknown) | (abstract new (...parameters: never[]) => unknown);

/** `at pass (file.ts:3:9)` or `at file.ts:3:9` in V8, and `pass@file.ts:3:9` in the other engines. */
const FRAME = /^\s*(?:at [^(\n]*? \((.+):(\d+):(\d+)\)|(?:at (?:async )?|[^@\n]*@)(.+):(\d+):(\d+))$/m;
const FILE_URL = "file://";

/** The stack below a call of the library. Few are ever looked at, so it is read only then. */
export class CallStack {
  private readonly holder: { stack?: string } = {};

  constructor(entry: EntryPoint) {
    // Capturing costs by the frame, and only the first is wanted.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 1;
    Error.captureStackTrace?.(this.holder, entry);
    Error.stackTraceLimit = stackTraceLimit;
  }

  /** Null if the engine does not tell. */
  get caller(): Caller | null {
    const [, place, line, column] = FRAME.exec(this.holder.stack ?? "")?.filter((part) => part !== undefined) ?? [];
    if (place === undefined) return null;
    const file = place.startsWith(FILE_URL) ? decodeURIComponent(place.slice(FILE_URL.length)) : place;
    return { file, line: Number(line), column: Number(column) };
  }
}
