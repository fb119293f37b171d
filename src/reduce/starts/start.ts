import type { Failure } from "../../compiler/failure";
import { complaintOf, type Observation, type Oracle } from "../../compiler/oracle";
import type { Run } from "../../compiler/runner";
import type { Command } from "../../invocation/programs";
import { InputError } from "../../source/errors";
import type { Draft } from "../draft";

/** Textual IR, and a command that fails on it. */
export interface Start {
  readonly draft: Draft;
  readonly oracle: Oracle;
  readonly seen: Observation & { readonly failure: Failure };
  /** The last options of the command, if irlint chose them and so may drop them. */
  readonly options?: readonly Command[];
}

/** Why a run with no failure gives nothing to reduce. */
export function noFailure(file: string, run: Run, { pattern }: Oracle, advice = ""): InputError {
  const refusal = run.status === 0 ? "" : `; it says: ${complaintOf(run)}`;
  if (pattern !== undefined)
    return new InputError(`the command prints no line for ${file} that matches ${pattern}${refusal}`);
  if (run.status !== 0)
    return new InputError(
      `the command refuses ${file}, and does not crash: ${complaintOf(run)}; to keep an ordinary error, give --match its words`,
    );
  return new InputError(`the command does not fail on ${file}${advice}`);
}
