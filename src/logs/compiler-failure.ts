// The rule that dumps and triage raise.
import type { RuleDoc } from "../source/documentation";

const example = (ending: string): string => `; *** IR Dump Before GVNPass on f ***
define void @f() {
  ret void
}${ending}`;

export const compilerFailure: RuleDoc = {
  name: "compiler-failure",
  summary:
    "A dump or log shows a crash, a failed assertion, a verifier's message or a cut, and no other rule explains it.",
  why: "The compiler did not finish, so the fault may be in IR that it never printed.",
  broken: { ir: example("\nLLVM ERROR: out of memory") },
  mended: { ir: example("") },
};
