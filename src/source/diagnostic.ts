import { type Caller, type Fault, inWrittenText, type Outcomes, type Severity } from "./fault";
import { countKept } from "./memory";
import type { DebugLocation, Excerpt, Span } from "./source";

/** Lines and columns count from 1, in UTF-16 code units; `endColumn` is exclusive. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly excerpt: Excerpt;
}

export interface RelatedPlace extends Place {
  readonly label: string;
}

export interface Diagnostic extends Place {
  readonly rule: string;
  /** Which of the rule's checks found it. It stays the same when the message is reworded. */
  readonly check: string;
  readonly severity: Severity;
  readonly message: string;
  /** What to write under the place itself. */
  readonly label?: string;
  readonly related: readonly RelatedPlace[];
  readonly help?: string;
  /** The value concerned; for a dangling use, the destroyed one. */
  readonly value?: string;
  /** The function that the finding is in, as `@f`. */
  readonly function?: string;
  /** What the statement was compiled from, by its `!dbg`. */
  readonly debugLocation?: DebugLocation;
  /** In a `split-file` test, or in a report that quotes it, the lines of the module that the finding is in. */
  readonly part?: { readonly line: number; readonly endLine: number; readonly isQuoted?: boolean };
  /** From `triage`: the value or the function is the likeliest one, and not certain. The message says why. */
  readonly isGuess?: boolean;
  readonly probe?: string;
  /** Script steps that break the module. */
  readonly witness?: readonly string[];
  /** Script steps that do the same job without the fault. They keep the program's meaning unless there is a `caveat`. */
  readonly remedy?: readonly string[];
  /** How the job that the witness and the remedy share may change the program's meaning. */
  readonly caveat?: string;
  /** The number of the step to blame, from 1. */
  readonly step?: number;
  /** That step, as a script would write it. */
  readonly edit?: string;
  /** The line of your own program that made that step, in a finding of `simulate`. */
  readonly caller?: Caller;
  /** For a change of meaning, the parts of the input that shows it, such as `%x = -3`. */
  readonly input?: readonly string[];
  /** What the function does on that input. */
  readonly outcomes?: Outcomes;
  /** In a pass dump, the pass after which the fault appears. */
  readonly pass?: string;
}

/** A part of the job that was not done, where that does not fail the run. */
export interface Omission {
  readonly file: string;
  readonly line: number;
  readonly message: string;
  /** The function that was not compared, as `@f`. */
  readonly function?: string;
}

/** From `triage`: the command to run next. */
export interface NextCommand {
  /** Its words, from `irlint` on, not quoted. */
  readonly command: readonly string[];
  /** What it is for, and what has to be done first. */
  readonly message: string;
  /** The options of the report's command that it lacks, since they are not known to be safe. */
  readonly leftOut: readonly string[];
}

export function omissionAt({ source, start }: Span, message: string): Omission {
  return { file: source.file, line: source.locate(start).line, message };
}

export function toPlace({ source, start, end }: Span): Place {
  const { line, column } = source.locate(start);
  const last = source.locate(end);
  const excerpt = source.excerpt(start, end);
  return { file: source.file, line, column, endLine: last.line, endColumn: last.column, excerpt };
}

export function toDiagnostic(fault: Fault): Diagnostic {
  const {
    span,
    rule,
    check = fault.probe ?? rule,
    severity = "error",
    message,
    related = [],
    step,
    subject: _,
    acceptedBy: __,
    ...details
  } = inWrittenText(fault);
  countKept("the list of findings", 1 + related.length);
  const owner = fault.function ?? span.source.functionAt(span.start);
  const { source } = span;
  const debugLocation = source.debugLocationAt?.(span.start);
  const caller = step?.caller;
  const notes = step?.span ? [...related, { span: step.span, label: `step ${step.number} does this` }] : related;
  return {
    ...toPlace(span),
    rule,
    check,
    severity,
    message,
    related: notes.map((note) => ({ ...toPlace(note.span), label: note.label })),
    ...Object.fromEntries(Object.entries(details).filter(([, detail]) => detail !== undefined)),
    ...(owner !== undefined && { function: owner }),
    ...(debugLocation && { debugLocation }),
    ...(source.isPart && { part: { line: source.firstLine, endLine: source.locate(source.bytes.length - 1).line } }),
    ...(step && { step: step.number, edit: step.text }),
    ...(caller && { caller }),
  };
}
