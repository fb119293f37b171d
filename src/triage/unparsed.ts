import type { LoggedFailure } from "../logs/failures";
import type { Log } from "../logs/log";
import { type Diagnostic, toDiagnostic } from "../source/diagnostic";
import { clip, onOneLine } from "../source/wording";

/**
 * An error of LLVM's parser, placed in the log. Null if one of the errors that checking finds in the IR is the same:
 * it is on the line that LLVM shows, or of the same rule. LLVM meets a missing terminator only at the next line.
 */
export function unparsedInLog(log: Log, failure: LoggedFailure, errors: readonly Diagnostic[]): Diagnostic | null {
  const { complaint, printed, index, message } = failure;
  const { rule, problem, unparsed } = complaint;
  const isSame = ({ rule: found, excerpt: { before, marked, after } }: Diagnostic): boolean =>
    found === rule ||
    (found === "block-structure" && problem === "expected instruction opcode") ||
    onOneLine(before + marked + after).trim() === printed[0]?.text;
  if (unparsed === undefined || errors.some(isSame)) return null;
  return toDiagnostic({
    rule,
    check: "logged-failure",
    message: `LLVM's parser rejects line ${unparsed.line} of ${clip(unparsed.file)}: ${clip(problem)}`,
    span: log.span(index, message),
    help: "check the whole module with irlint, which explains each error; if it finds none, the IR is probably for another release than this LLVM, and --llvm names one",
  });
}
