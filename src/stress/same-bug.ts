import { type Failure, isDamage, isSameFailure, isSamePass } from "../compiler/failure";

const TELLING_FRAMES = 2;
/** With no symbols for a pass's own functions, these are all that its stack shows. */
const COMMON_FRAME = /PassManager|MachineFunctionPass::|Adaptor|^main$|^optMain$|runPassPipeline/;

/** Whether two failures probably have one cause. The `pass` of each is the guilty one. */
export function isSameBug(first: Failure, second: Failure, isSameFile: boolean): boolean {
  // Many passes call one utility, and each target has its own name for a pass that all share.
  if (placeOf(first) !== null && placeOf(first) === placeOf(second)) return first.message === second.message;
  if (!isSamePass(first.pass ?? "", second.pass ?? "")) return false;
  if (first.pass !== undefined) return (isDamage(first) && isDamage(second)) || isSameFailure(first, second);
  const showsCause = first.message !== null || (first.frames?.length ?? 0) > 0;
  return (showsCause || isSameFile) && isSameFailure(first, second);
}

function placeOf(failure: Failure): string | null {
  const top = failure.frames?.slice(0, TELLING_FRAMES) ?? [];
  const isTelling = top.length === TELLING_FRAMES && !top.some((name) => COMMON_FRAME.test(name));
  return isTelling && !isDamage(failure) ? top.join() : null;
}
