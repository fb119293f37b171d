import type { Failure } from "../compiler/failure";
import { runs } from "../invocation/programs";
import type { Turn } from "./campaign";

const FATAL_ERROR = /^(?:LLVM ERROR|error in backend)/;
/** A back end may lack what a variation uses. GlobalISel, which is known to have gaps, writes "cannot" in lower case. */
const UNSUPPORTED =
  /[Uu]nsupported|not (?:yet )?(?:supported|implemented)|does not support|unable to |cannot select|Cannot select.*(?:brind|BlockAddress)/;
/** InstCombine would need a second round, which only its tests forbid. */
const NO_FIXPOINT = "did not reach a fixpoint";

/** A fatal error on a variation may only say that the compiler lacks a feature, or an option that irlint has left out. */
export function isRefusal({ detail }: Failure, { leftOut, oracle }: Turn): boolean {
  const isGap = runs(oracle.command, "llc") && UNSUPPORTED.test(detail);
  return FATAL_ERROR.test(detail) && (leftOut !== undefined || isGap || detail.includes(NO_FIXPOINT));
}
