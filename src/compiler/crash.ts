import { constants } from "node:os";
import { groupBy } from "../source/group-by";
import type { Failure } from "./failure";
import type { Run } from "./runner";

const FAULT_SIGNALS = ["SIGILL", "SIGTRAP", "SIGABRT", "SIGBUS", "SIGFPE", "SIGSEGV"] as const;
/**
 * What a tool prints when it catches its own crash and exits with a status, as clang and sanitizers do.
 * "LLVM ERROR" with no such report is how LLVM refuses a request.
 */
const CRASH_REPORT = /^(Stack dump:|PLEASE submit a bug report|==\d+==ERROR: |thread .{1,99} panicked at)/m;
const CAUSE = /Assertion .*failed.*|^LLVM ERROR: .*|UNREACHABLE executed.*|ERROR: \w+Sanitizer: [\w-]+|panicked at.*/m;
const VERIFIER_VERDICT = /^(LLVM ERROR|fatal error: error in backend): Broken (module|function) found/m;
/** `#4 0x7f2e name(...) (library+0x12)`, or with no symbolizer `4  library 0x7f2e name(...) + 4`. */
const FRAME = /^ *(?:#\d+|\d+ +\S+) +0x[0-9a-f]+ *(?:in )?(.*)/gm;
const HANDLER_FRAME =
  /PrintStackTrace|SignalHandler|CleanupOnSignal|CrashRecovery|report_?[fF]atal|unreachable_internal|^_|^(raise|abort|gsignal|pthread_kill)$/;
const READER_FRAME = /^llvm::(LLParser::|UpgradeDebugInfo)/;
const FRAMES_COMPARED = 2;
/** LLVM prints at most 256 frames, and only runaway recursion fills them. */
const OVERFLOW_FRAMES = 200;

/** The failure that a run's end and log show, or null if it did not crash after reading its input. */
export function crashOf({ status, signal, passedLimit, log }: Run): Failure | null {
  // A shell or a wrapper script turns a signal into a status.
  const fatalSignal = passedLimit
    ? undefined
    : (signal ?? FAULT_SIGNALS.find((name) => 128 + constants.signals[name] === status));
  if (status === 0 || (fatalSignal === undefined && !CRASH_REPORT.test(log) && !VERIFIER_VERDICT.test(log)))
    return null;
  const frames = namedFrames(log);
  if (frames.some((name) => READER_FRAME.test(name))) return null;
  if (VERIFIER_VERDICT.test(log)) {
    const complaint = /^[A-Z].*!$/m.exec(log)?.[0] ?? "";
    return {
      kind: "broken-output",
      detail: `LLVM's verifier rejects the result: ${complaint}`,
      cause: complaint || null,
    };
  }
  const message = CAUSE.exec(log)?.[0];
  const isOverflow = (log.match(FRAME)?.length ?? 0) > OVERFLOW_FRAMES;
  const top = isOverflow ? [mostFrequent(frames)] : [...new Set(frames)].slice(0, FRAMES_COMPARED);
  const what = message ?? (isOverflow ? "stack overflow" : (fatalSignal ?? "a crash report"));
  const pass = [...log.matchAll(/^\d+\.\tRunning pass ["']([^"'<]+)/gm)].at(-1)?.[1];
  return {
    kind: "crash",
    detail: `${what}${top[0] ? ` in ${top[0]}` : ""}${pass ? `, running ${pass}` : ""}`,
    cause: [gistOf(message ?? ""), ...top].join("\n").trim() || null,
  };
}

/** A fatal error goes on to name what it met in this input, so only its first words count. */
function gistOf(message: string): string {
  return /^LLVM ERROR:( \S+){0,3}/.exec(message)?.[0] ?? message;
}

/** The functions on the stack, innermost first, without their parameters and without the crash handler's own. */
function namedFrames(log: string): string[] {
  const names = [...log.matchAll(FRAME)].map(([, text]) =>
    text.replaceAll("(anonymous namespace)::", "").replace(/(\(| \+ \d| \.*\/).*/, ""),
  );
  return names.filter((name) => name !== "" && !HANDLER_FRAME.test(name));
}

/** Where in a recursion the stack runs out is chance, so the name must not depend on it. */
function mostFrequent(names: readonly string[]): string | undefined {
  const groups = groupBy(names, (name) => name);
  const most = groups.reduce((count, group) => Math.max(count, group.length), 0);
  return groups.flatMap((group) => (group.length * 2 > most ? [group[0]] : [])).sort()[0];
}
