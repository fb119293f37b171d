import type { Check } from "../check";
import { debugVersion } from "../debug-info/version";
import type { Rule } from "../rule";
import { allocaInLoop } from "./alloca-in-loop";
import { backEndCrash } from "./back-end-crash";
import { brokenPromise } from "./broken-promise";
import { cLibrary } from "./c-library/c-library";
import { callMismatch } from "./call-mismatch";
import { codeAfterTerminator } from "./code-after-terminator";
import { invalidAccess } from "./invalid-access";
import { invalidArithmetic } from "./invalid-arithmetic";
import { slotLifetime } from "./slot-lifetime";
import { undefinedGroups } from "./undefined-groups";
import { unwrittenSlot } from "./unwritten-slot";

/** What LLVM accepts and is yet a mistake, in the order that the manual lists it. */
export const LIKELY_BUGS: readonly Rule[] = [
  callMismatch,
  slotLifetime,
  unwrittenSlot,
  invalidAccess,
  invalidArithmetic,
  brokenPromise,
  cLibrary,
  backEndCrash,
  allocaInLoop,
  codeAfterTerminator,
];

/** They give warnings, and see only a module that is as it was written and has no error. */
export const LIKELY_BUG_CHECKS: readonly Check[] = [...LIKELY_BUGS, undefinedGroups, debugVersion];
