import type { Releases } from "./releases";
import type { Span } from "./source";

export type Severity = "error" | "warning";

export type RuleName =
  | "syntax"
  | "empty-input"
  | "compiler-failure"
  | "undefined-value"
  | "redefinition"
  | "type-mismatch"
  | "unknown-word"
  | "wrong-release"
  | "release-limit"
  | "invalid-type"
  | "invalid-instruction"
  | "invalid-attribute"
  | "invalid-global"
  | "invalid-call"
  | "invalid-intrinsic"
  | "restricted-use"
  | "exception-pad"
  | "invalid-metadata"
  | "debug-info"
  | "call-mismatch"
  | "slot-lifetime"
  | "unwritten-slot"
  | "invalid-access"
  | "invalid-arithmetic"
  | "broken-promise"
  | "c-library"
  | "back-end-crash"
  | "alloca-in-loop"
  | "code-after-terminator"
  | "dangling-use"
  | "foreign-use"
  | "dominance"
  | "self-reference"
  | "phi-entries"
  | "block-structure"
  | "use-list"
  | "asserting-handle"
  | "stale-handle"
  | "stale-iterator"
  | "invalid-edit"
  | "use-order"
  | "changed-meaning"
  | "probe-limit"
  | "invalid-comment"
  | "unused-suppression"
  | "unmet-expectation";

/** The stable name of one of a rule's checks. The optional member lets a test find every such name by its type. */
export type CheckId = string & { readonly isCheckId?: never };

/** A line of the program that uses the library. */
export interface Caller {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** The edit that a fault is blamed on. */
export interface BlamedStep {
  /** From 1. */
  readonly number: number;
  /** As a script would write it. */
  readonly text: string;
  /** Where a script has the step. */
  readonly span: Span | null;
  /** Where a program made the edit. */
  readonly caller?: Caller | null;
}

/** What a function does on one input, each as in "returns 3". */
export interface Outcomes {
  readonly before: string;
  readonly after: string;
}

export interface Note {
  readonly span: Span;
  readonly label: string;
}

/** A finding that still points into the graph and its source. `toDiagnostic` makes it plain data. */
export interface Fault {
  readonly rule: RuleName;
  /** Which of the rule's checks found it. By default it has the name of the probe, or else of the rule. */
  readonly check?: CheckId;
  /** An error unless it says otherwise. */
  readonly severity?: Severity;
  /** The releases of LLVM that have no such rule. By default all have it. */
  readonly acceptedBy?: Releases;
  readonly message: string;
  /** The offending use. */
  readonly span: Span;
  readonly label?: string;
  readonly related?: readonly Note[];
  /** The way out, or the evidence, in a sentence. */
  readonly help?: string;
  /** The name of the value concerned. */
  readonly value?: string;
  /** The name of the function, where that is not the one whose text holds `span`. */
  readonly function?: string;
  /** The part of the graph at fault. It identifies the fault from one step to the next. */
  readonly subject?: object;
  readonly step?: BlamedStep;
  readonly probe?: string;
  readonly witness?: readonly string[];
  readonly remedy?: readonly string[];
  readonly caveat?: string;
  readonly isGuess?: boolean;
  readonly input?: readonly string[];
  readonly outcomes?: Outcomes;
}

/** A fault in text that an edit built is placed where that text was put, since only that is in the user's file. */
export function inWrittenText(fault: Fault): Fault {
  let { span } = fault;
  if (span.source.origin === null) return fault;
  while (span.source.origin !== null) span = span.source.origin;
  const built = { span: fault.span, label: fault.label ?? "the fault is in this" };
  const others = fault.related?.filter((note) => note.span.source !== span.source || note.span.start !== span.start);
  return { ...fault, span, label: "the fault is in what an edit builds here", related: [built, ...(others ?? [])] };
}

export function isError(fault: Pick<Fault, "severity">): boolean {
  return fault.severity !== "warning";
}

/** Whether LLVM's verifier objects to it: an error, or what makes LLVM drop the debug information. */
export function failsVerifier(fault: Fault): boolean {
  return isError(fault) || fault.rule === "debug-info";
}

export function inOrderOfPlace(faults: readonly Fault[]): Fault[] {
  return faults.toSorted(
    ({ span: first }, { span: second }) =>
      first.source.firstLine - second.source.firstLine || first.start - second.start,
  );
}
