import { PlacedError } from "../../source/errors";

/** A script that cannot be read: an unknown step, a wrong name, a missing word. */
export class ScriptError extends PlacedError {
  override name = "ScriptError";
}
