import { constants } from "node:os";
import type { Activity } from "../logs/failure-report";
import { failuresIn } from "../logs/failures";
import { globalNamed } from "../logs/spelling";
import { Transcript } from "../logs/transcript";
import { groupBy } from "../source/group-by";
import { Source } from "../source/source";
import type { Failure } from "./failure";
import type { Run } from "./runner";

const FAULT_SIGNALS = ["SIGILL", "SIGTRAP", "SIGABRT", "SIGBUS", "SIGFPE", "SIGSEGV"] as const;
/**
 * What a tool prints when it catches its own crash and exits with a status, as clang and sanitizers do.
 * "LLVM ERROR" with no such report is how LLVM refuses a request.
 */
const CRASH_REPORT = /^(Stack dump:|PLEASE submit a bug report|==\d+==ERROR: |thread .{1,99} panicked at)/m;
const CAUSE =
  /Assertion .*failed.*|^LLVM ERROR: .*|error in backend: .*|UNREACHABLE executed.*|ERROR: \w+Sanitizer: [\w-]+|panicked at.*/m;
const VERIFIER_VERDICT = /^(LLVM ERROR|fatal error: error in backend): Broken (module|function) found/m;
/** `#4 0x7f2e name(...) (library+0x12)`, or with no symbolizer `4  library 0x7f2e name(...) + 4`. */
const FRAME = /^ *(?:#\d+|\d+ +\S+) +0x[0-9a-f]+ *(?:in )?(.*)/gm;
const HANDLER_FRAME =
  /PrintStackTrace|SignalHandler|CleanupOnSignal|CrashRecovery|Process::Exit|LLVMErrorHandler|report_?[fF]atal|unreachable_internal|^_|^(raise|abort|gsignal|pthread_kill)$/;
const READER_FRAME = /^llvm::(LLParser::|UpgradeDebugInfo)/;
/** A crash in the verifier or the printer, or a complaint of the allocator, means that a pass left freed memory behind. */
const BYSTANDER_FRAME =
  /^llvm::(verify(Function|Module)|VerifierPass::|PrintModulePass::|(Module|Value)::print|Module::~)/;
const FREED_MEMORY = /<badref>|^.+PLEASE submit|^(free|malloc|realloc)\(\): |^(double free|corrupted )/m;
/** LLVM prints at most 256 frames, and only runaway recursion fills them. */
const OVERFLOW_FRAMES = 200;
const EXAMINED_LOG_CHARACTERS = 1 << 18;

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
  const { pass, functionName } = activityIn(log);
  const where = { frames, ...(pass && { pass }), ...(functionName && { functionName: globalNamed(functionName) }) };
  const complaint = VERIFIER_VERDICT.test(log) ? (/^(?!BISECT|warning)[^\s;].*/m.exec(log)?.[0] ?? "") : null;
  const isFreed = FREED_MEMORY.test(log);
  if (complaint !== null) {
    const detail = `LLVM's verifier rejects the result: ${complaint}`;
    return {
      kind: "broken-output",
      detail,
      message: gistOf(complaint, functionName),
      isUseAfterFree: isFreed,
      ...where,
    };
  }
  const said = CAUSE.exec(log)?.[0] ?? (fatalSignal === "SIGABRT" && !isFreed ? lastWords(log) : undefined);
  const isOverflow = (log.match(FRAME)?.length ?? 0) > OVERFLOW_FRAMES;
  const top = isOverflow ? mostFrequent(frames) : frames[0];
  const what = said ?? (isOverflow ? "stack overflow" : (fatalSignal ?? "a crash report"));
  const isInBystander = frames.some((name) => BYSTANDER_FRAME.test(name)) || /Running pass "(verify|print)"/.test(log);
  return {
    kind: "crash",
    detail: `${what}${top ? ` in ${top}` : ""}${pass ? `, running ${pass}` : ""}`,
    message: said === undefined && !isOverflow ? null : gistOf(what, functionName),
    signal: fatalSignal,
    isUseAfterFree: said === undefined && !isOverflow && (isFreed || isInBystander),
    ...where,
    ...(isOverflow && { frames: top === undefined ? [] : [top] }),
  };
}

function activityIn(log: string): Activity {
  const text = log.replace(/^BISECT: .*\n/gm, "").slice(-EXAMINED_LOG_CHARACTERS);
  return failuresIn(new Transcript(new Source("", text)).lines)[0]?.activity ?? { pass: null, functionName: null };
}

/** What a program printed just before it aborted. */
function lastWords(log: string): string | undefined {
  const [before] = log.split(/^(?:PLEASE submit|Stack dump:)/m, 1);
  const line = before.trimEnd().split("\n").at(-1) ?? "";
  return /^(?!BISECT|warning|Aborted)\w.* /.test(line) ? line : undefined;
}

/** A message goes on to name what it met in this input, and that does not count. */
function gistOf(message: string, functionName: string | null): string {
  if (/^(Assertion|UNREACHABLE)/.test(message)) return message;
  const [words, rest = ""] = message
    .replace(/^(?:(?:LLVM )?ERROR|error in backend): (\w+Sanitizer: )?/, "")
    .split(/: (.*)/);
  const others = words.split(" ").filter((word) => word !== functionName);
  // "Cannot select" is about one operation.
  const operation = /^intrinsic %\S+|(?<= = )[\w:]+/.exec(rest)?.[0] ?? "";
  return `${others.join(" ").replace(/[%@]\S+|(["']).*?\1|\d+/g, "")} ${operation}`;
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
