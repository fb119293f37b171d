import { type Diagnostic, type Place, toDiagnostic, toPlace } from "./diagnostic";
import type { Fault } from "./fault";
import type { Span } from "./source";
import { clip } from "./wording";

/** A problem with what irlint was given. Its message is complete, so it needs no stack trace. */
export class InputError extends Error {
  override name = "InputError";
}

/** The input is past a documented limit. */
export class LimitError extends InputError {
  override name = "LimitError";
}

/** A name that no value has, or that several have. */
export class LookupError extends InputError {
  override name = "LookupError";
}

/** A slip at a place in something other than IR, such as a script or the settings. */
export class PlacedError extends InputError {
  readonly place: Place;

  constructor(
    /** @internal */
    readonly span: Span,
    /** The message without its place. */
    readonly problem: string,
  ) {
    const place = toPlace(span);
    super(`${place.file}:${place.line}:${place.column}: ${problem}`);
    this.place = place;
  }
}

/** Text that does not parse or fails `assertValid`, or an edit outside `simulate` that would break a lifetime rule. */
export class IrError extends InputError {
  override name = "IrError";

  readonly diagnostics: readonly Diagnostic[];

  constructor(
    /** @internal */
    readonly faults: readonly Fault[],
    diagnostics: readonly Diagnostic[] = faults.map(toDiagnostic),
    message: string = diagnostics.slice(0, 5).map(summarize).join("\n"),
  ) {
    super(message);
    this.diagnostics = diagnostics;
  }
}

function summarize({ file, line, column, message, rule }: Diagnostic): string {
  return `${file}:${line}:${column}: ${message} [${rule}]`;
}

/** The error for a call of the library with an argument of the wrong kind. */
export function wrongArgument(receiver: string, wanted: string, given: unknown): TypeError {
  const isObject = typeof given === "object" && given !== null;
  const found = isObject
    ? `an instance of ${given.constructor?.name ?? "Object"}`
    : typeof given === "string"
      ? `the string '${clip(given)}'`
      : typeof given === "function"
        ? "a function"
        : String(given);
  return new TypeError(`${receiver} needs ${wanted}, but was given ${found}`);
}
