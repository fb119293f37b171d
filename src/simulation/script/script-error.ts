import { type Place, toPlace } from "../../source/diagnostic";
import { InputError } from "../../source/errors";
import type { Span } from "../../source/source";

/** A script that cannot be read: an unknown step, a wrong name, a missing word. */
export class ScriptError extends InputError {
  override name = "ScriptError";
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
