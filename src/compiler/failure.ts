export type FailureKind = "crash" | "hang" | "broken-output" | "order-dependent";

/** What went wrong in one run. */
export interface Failure {
  readonly kind: FailureKind;
  /** One line for the user. */
  readonly detail: string;
  /** The same for failures with the same cause, whatever the input. Null if the run shows no cause. */
  readonly cause: string | null;
}
