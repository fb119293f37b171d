import type { ParseSettings } from "../ir/dialect";
import { checkSource } from "../lint/check-source";
import { type Diagnostic, toDiagnostic } from "../source/diagnostic";
import { type Fault, isError, type RuleName } from "../source/fault";
import { type QuotedIr, UNNAMED_BLOCK, UNNAMED_FUNCTION } from "./quoted-ir";

/** Lines that are left out can break these rules. */
const NEEDS_WHOLE: readonly RuleName[] = [
  "syntax",
  "undefined-value",
  "redefinition",
  "block-structure",
  "phi-entries",
  "exception-pad",
  "restricted-use",
  "invalid-call",
  "invalid-intrinsic",
];

/** Whether a fault of quoted IR is one whatever has been left out. Dominance is, where a log confirms it. */
export function soundnessIn({ isPartial }: QuotedIr): (fault: Fault) => boolean {
  return (fault) => {
    const isMadeUp = fault.rule === "type-mismatch" && fault.message.includes(UNNAMED_FUNCTION);
    return !isPartial || (isError(fault) && !NEEDS_WHOLE.includes(fault.rule) && !isMadeUp);
  };
}

/** Checks and probes IR that is quoted with no failure. */
export function checkQuoted(quote: QuotedIr, settings: ParseSettings): Diagnostic[] {
  const { source, isPartial } = quote;
  const faults = checkSource(source, { ...settings, incomplete: true }).filter(soundnessIn(quote));
  if (!isPartial) return faults.map((fault) => inReport(fault, quote, null));
  const doubt = "a guess: the lines that are left out may change the paths";
  const hedged = faults.map(
    (fault): Fault =>
      fault.rule === "dominance"
        ? { ...fault, severity: "warning", message: `${fault.message} (${doubt})`, isGuess: true }
        : fault,
  );
  const start = source.functions[0]?.start ?? 0;
  const notice: Fault = {
    rule: "syntax",
    severity: "warning",
    message: "only part of this IR is shown, so its names, blocks and PHIs are not checked, and it is not probed",
    span: source.span(start, start + 1),
    help: "give irlint the whole function",
  };
  return [notice, ...hedged].map((fault) => inReport(fault, quote, null));
}

/** A finding in quoted IR. Blocks that have no function get the one that the log names, if any. */
export function inReport(fault: Fault, { source, lastLine }: QuotedIr, functionName: string | null): Diagnostic {
  const diagnostic = toDiagnostic(fault);
  const { witness, remedy, step, edit, ...rest } = diagnostic;
  const part = { line: source.firstLine, endLine: lastLine, isQuoted: true };
  if (String(source.functions[0]) !== UNNAMED_FUNCTION)
    return witness === undefined ? diagnostic : { ...diagnostic, part };
  const renamed = (text: string): string => inFunction(text).replaceAll(UNNAMED_BLOCK, "the first block");
  const inFunction = (text: string): string =>
    functionName === null
      ? text
          .replaceAll(` in ${UNNAMED_FUNCTION}`, "")
          .replaceAll(`${UNNAMED_FUNCTION}:`, "")
          .replaceAll(UNNAMED_FUNCTION, "the function")
      : text.replaceAll(UNNAMED_FUNCTION, () => functionName);
  const { function: _, ...unowned } = rest;
  return {
    ...unowned,
    ...(functionName !== null && { function: functionName }),
    message: renamed(rest.message),
    ...(rest.label !== undefined && { label: renamed(rest.label) }),
    related: rest.related.map((place) => ({ ...place, label: renamed(place.label) })),
    ...(rest.value !== undefined && { value: renamed(rest.value) }),
  };
}
