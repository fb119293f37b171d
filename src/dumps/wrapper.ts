import type { Diagnostic } from "../source/diagnostic";
import type { Fault, RuleName } from "../source/fault";

export const WRAPPER = "@irlint.blocks";
/** The label for a first block that has none. */
export const FIRST_BLOCK = "irlint.first";

/** The rules that depend on the function's header, its other blocks or its edges. */
const NEED_WHOLE_FUNCTION: readonly RuleName[] = [
  "undefined-value",
  "redefinition",
  "exception-pad",
  "restricted-use",
  "invalid-call",
];

/** The line to put before the blocks. `label` is null if the first block has its own. */
export function wrapperHeader(label: string | null): string {
  return `define void ${WRAPPER}() {${label === null ? "" : ` ${label}:`}`;
}

/** Whether a fault may be an effect of the wrapper, or of the parts of the function that are not shown. */
export function needsWholeFunction(fault: Fault): boolean {
  const { rule, span } = fault;
  return (
    NEED_WHOLE_FUNCTION.includes(rule) ||
    (fault.check === "return-type" && span.source.functionAt(span.start) === WRAPPER)
  );
}

/** A finding with the real function's name, if that is known, in place of the wrapper's. Its scripts would not run. */
export function unwrapped(diagnostic: Diagnostic, functionName: string | null): Diagnostic {
  const { witness, remedy, step, edit, function: _, message, label, help, value, related, ...rest } = diagnostic;
  const inFunction = (text: string): string =>
    functionName === null
      ? text.replaceAll(` in ${WRAPPER}`, "").replaceAll(`${WRAPPER}:`, "").replaceAll(WRAPPER, "the function")
      : text.replaceAll(WRAPPER, () => functionName);
  const renamed = (text: string): string => inFunction(text).replaceAll(`%${FIRST_BLOCK}`, "the first block");
  return {
    ...rest,
    message: renamed(message),
    related: related.map((place) => ({ ...place, label: renamed(place.label) })),
    ...(functionName !== null && { function: functionName }),
    ...(label !== undefined && { label: renamed(label) }),
    ...(help !== undefined && { help: renamed(help) }),
    ...(value !== undefined && { value: renamed(value) }),
  };
}
