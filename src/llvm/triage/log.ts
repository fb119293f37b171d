import type { Source } from "../../ir/source";
import { Role, WORDS } from "../../text/words";
import { TIMESTAMP, undecorate } from "../decoration";
import { readHeader } from "../dump/header";
import { NAME } from "../spelling";
import { ASSERTING_HANDLE, type Complaint, complaintIn, DETACHED_DEFINITION, USES_REMAIN } from "./complaints";
import { BAD_REFERENCE } from "./shape";

/** What LLVM was doing when it failed. The failures of one run share it, since the stack comes last. */
export interface Activity {
  pass: string | null;
  /** With no sigil or quotes. */
  functionName: string | null;
}

/** One use-def failure in a log. */
export interface Failure {
  complaint: Complaint;
  /** LLVM's own words. */
  readonly message: string;
  /** From a "While deleting" line. The name is empty for a numbered value. */
  readonly deleted: { readonly type: string; readonly name: string } | null;
  /** The IR that follows the message, one value each. */
  readonly printed: string[];
  readonly activity: Activity;
}

const LF = 0x0a;
const MAX_LINE_BYTES = 1 << 16;
const MAX_FAILURES = 50;
const MAX_PRINTED = 8;
/** E-mail quoting, lit's margin and timestamps, in any order. */
const MARGIN = new RegExp(String.raw`^(?:\s|>|# \||\| |${TIMESTAMP})*`);
const DELETING = /While deleting: (.+) %(.*)$/;
const STUCK = /Use still stuck around after Def is destroyed:\s*(.*)/;
const OPCODES = WORDS.filter(({ role }) => role === Role.Opcode).map(({ text }) => text);
const PRINTED = new RegExp(
  String.raw`^(?:(?:[%@]${NAME}|<badref>) = |(?:${OPCODES.join("|")})(?: |$)|(?:label|token|ptr|i\d+|half|float|double|[%<[{])[^:]* [%@]${NAME}$)`,
);
const CONTINUATION = /^(?:to label |i\d+ -?\w+, label |\]|cleanup$|catch |filter )/;
const NO_PASS = /^(?:verify|VerifierPass|Module Verifier|.*Pass ?Manager.*|.*Adaptor.*)$/;

/** Finds the use-def failures in a log, however it was pasted. */
export function readLog(source: Source): Failure[] {
  const failures: Failure[] = [];
  let activity: Activity = { pass: null, functionName: null };
  let hasStack = false;
  /** The failure whose lines are being read. */
  let open: Failure | null = null;
  for (const line of linesOf(source)) {
    if (open !== null && extend(open, line)) continue;
    const begun = beginning(line);
    open = null;
    if (begun !== null && failures.length < MAX_FAILURES) {
      if (hasStack) activity = { pass: null, functionName: null };
      hasStack = false;
      open = { ...begun, activity };
      failures.push(open);
    }
    hasStack ||= line.startsWith("Stack dump:");
    noteActivity(activity, line, failures.at(-1)?.activity === activity);
  }
  return failures;
}

function* linesOf(source: Source): Iterable<string> {
  const { bytes } = source;
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(LF, start);
    const text = undecorate(source.text(start, Math.min(end, start + MAX_LINE_BYTES)));
    const line = text.replace(/\s+/g, " ").replace(MARGIN, "").replaceAll("`", "").trimEnd();
    if (line !== "") yield line.replaceAll("&lt;", "<").replaceAll("&gt;", ">");
    start = end + 1;
  }
}

function beginning(line: string): Omit<Failure, "activity"> | null {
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
function extend(failure: Failure, line: string): boolean {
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

/** Later lines know better: a stack lists the innermost pass last. */
function noteActivity(activity: Activity, line: string, hasFailed: boolean): void {
  const [, , running, unit = ""] = /Running pass (["'])(.*?)\1 on (.*)/.exec(line) ?? [];
  const [, traced, tracedUnit] = hasFailed ? [] : (/^Running pass(?::| \d+) (\S+) on (\S+)/.exec(line) ?? []);
  const header = hasFailed ? null : readHeader(line);
  const pass =
    running?.replace(/^(?:[\w-]+(?:<[^>]*>)?\()+([^(),]+)\)+$/, "$1") ??
    /found after pass "?([^",]+)/.exec(line)?.[1] ??
    traced ??
    header?.pass ??
    (activity.pass === null ? /Program arguments:.* --?passes=([\w-]+)(?: |$)/.exec(line)?.[1] : undefined);
  if (pass && !NO_PASS.test(pass)) activity.pass = pass;
  const functionName =
    /^function ["']@?(.*)["']/.exec(unit)?.[1] ??
    /^(?:Basic Block )?in function '?([^' ]+)/.exec(line)?.[1] ??
    (/^[^[(]/.test(tracedUnit ?? "[") && tracedUnit !== "loop" ? tracedUnit : undefined);
  if (functionName !== undefined) activity.functionName = functionName.replace(/^"(.*)"$/, "$1");
}
