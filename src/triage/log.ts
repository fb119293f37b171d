import { NAME_PATTERN } from "../ir/name";
import { ASSERTING_HANDLE, type Complaint, complaintIn, DETACHED_DEFINITION, USES_REMAIN } from "../logs/complaints";
import { TIMESTAMP, undecorate } from "../logs/decoration";
import { type Activity, noteActivity, notePass, reportsFailure } from "../logs/failure-report";
import { readHeader } from "../logs/header";

import type { Source, Span } from "../source/source";
import { Role, WORDS } from "../text/lexer/words";
import { BAD_REFERENCE } from "./shape";

/** One use-def failure in a log. */
export interface LoggedFailure {
  complaint: Complaint;
  /** The line of the log that it starts on. */
  readonly span: Span;
  /** LLVM's own words. */
  readonly message: string;
  /** From a "While deleting" line. The name is empty for a numbered value. */
  readonly deleted: { readonly type: string; readonly name: string } | null;
  /** The IR that follows the message, one value each. */
  readonly printed: string[];
  /** The failures of one run share it, since the stack comes last. */
  readonly activity: Activity;
}

const MAX_LINE_BYTES = 1 << 16;
const MAX_FAILURES = 50;
const MAX_PRINTED = 8;
/** E-mail quoting, lit's margin and timestamps, in any order. */
const MARGIN = new RegExp(String.raw`^(?:\s|>|# \||\| |${TIMESTAMP})*`);
const DELETING = /While deleting: (.+) %(.*)$/;
const STUCK = /Use still stuck around after Def is destroyed:\s*(.*)/;
const OPCODES = WORDS.filter(({ role }) => role === Role.Opcode).map(({ text }) => text);
const PRINTED = new RegExp(
  String.raw`^(?:(?:[%@]${NAME_PATTERN}|<badref>) = |(?:${OPCODES.join("|")})(?: |$)|(?:label|token|ptr|i\d+|half|float|double|[%<[{])[^:]* [%@]${NAME_PATTERN}$)`,
);
const CONTINUATION = /^(?:to label |i\d+ -?\w+, label |\]|cleanup$|catch |filter )/;

/** Finds the use-def failures in a log, however it was pasted. */
export function readLog(source: Source): LoggedFailure[] {
  const failures: LoggedFailure[] = [];
  let activity: Activity = { pass: null, functionName: null };
  let hasStack = false;
  /** The failure whose lines are being read. */
  let open: LoggedFailure | null = null;
  for (const { line, span } of linesOf(source)) {
    if (open !== null && extend(open, line)) continue;
    const begun = beginning(line);
    open = null;
    if (begun !== null && failures.length < MAX_FAILURES) {
      if (hasStack) activity = { pass: null, functionName: null };
      hasStack = false;
      open = { ...begun, span, activity };
      failures.push(open);
    }
    hasStack ||= line.startsWith("Stack dump:");
    if (failures.at(-1)?.activity !== activity) noteProgress(activity, line);
    noteActivity(activity, line);
  }
  return failures;
}

/** The first line that says that the compiler failed in any way, and what it was doing. */
export function otherFailureIn(source: Source): Pick<LoggedFailure, "span" | "message" | "activity"> | null {
  const activity: Activity = { pass: null, functionName: null };
  let first: LogLine | null = null;
  for (const one of linesOf(source)) {
    if (first === null && reportsFailure(one.line, "")) first = one;
    if (first === null) noteProgress(activity, one.line);
    noteActivity(activity, one.line);
  }
  return first && { span: first.span, message: first.line, activity };
}

interface LogLine {
  /** Without its margin and decoration. */
  readonly line: string;
  readonly span: Span;
}

function* linesOf(source: Source): Iterable<LogLine> {
  const { bytes } = source;
  for (let start = 0, end = 0; start < bytes.length; start = ++end) {
    while (!source.isLineBreak(end)) end++;
    const text = undecorate(source.text(start, Math.min(end, start + MAX_LINE_BYTES)));
    const line = text.replace(/\s+/g, " ").replace(MARGIN, "").replaceAll("`", "").trimEnd();
    if (line !== "")
      yield { line: line.replaceAll("&lt;", "<").replaceAll("&gt;", ">"), span: source.span(start, end) };
  }
}

function beginning(line: string): Omit<LoggedFailure, "span" | "activity"> | null {
  const [, type, name] = DELETING.exec(line) ?? [];
  if (type !== undefined) return { complaint: USES_REMAIN, message: line, deleted: { type, name }, printed: [] };
  const [, user] = STUCK.exec(line) ?? [];
  // A report may quote the users alone.
  if (user !== undefined)
    return { complaint: USES_REMAIN, message: line, deleted: { type: "", name: "" }, printed: [user] };
  const found = complaintIn(line);
  return found === null ? null : { ...found, deleted: null, printed: [] };
}

/** Adds a line to a failure, if it belongs to it. */
function extend(failure: LoggedFailure, line: string): boolean {
  const { printed, deleted } = failure;
  const stuck = deleted === null ? undefined : STUCK.exec(line)?.[1];
  if (stuck !== undefined || (PRINTED.test(line) && (deleted === null || printed.at(-1) === ""))) {
    // E-mail may have wrapped the user onto a line of its own.
    if (printed.at(-1) === "") printed.pop();
    if (printed.length < MAX_PRINTED) printed.push(stuck ?? line);
    if (failure.complaint.rule === "dominance" && printed[0].startsWith(BAD_REFERENCE))
      failure.complaint = DETACHED_DEFINITION;
  } else if (CONTINUATION.test(line) && printed.length > 0) {
    printed[printed.length - 1] += ` ${line}`;
  } else if (deleted !== null) {
    const complaint = complaintIn(line)?.complaint;
    if (complaint === ASSERTING_HANDLE) failure.complaint = complaint;
    return complaint === failure.complaint;
  } else {
    return line.startsWith("; ModuleID");
  }
  return true;
}

/** Adds what a line says that LLVM printed before it failed: a dump's header, or a trace of the pass manager. */
function noteProgress(activity: Activity, line: string): void {
  const [, traced, unit = "["] = /^Running pass(?::| \d+) (\S+) on (\S+)/.exec(line) ?? [];
  notePass(activity, traced ?? readHeader(line)?.pass);
  if (/^[^[(]/.test(unit) && unit !== "loop") activity.functionName = unit.replace(/^"(.*)"$/, "$1");
}
