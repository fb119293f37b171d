import type { Objection } from "../ir/typing/operand-types";

/** What is wrong with an instruction or a global. */
export interface Problem extends Objection {
  /** The word in its text to point at. */
  readonly word?: string;
}
