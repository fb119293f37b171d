import { constants } from "node:os";
import { crashReportIn, reportsCrash, reportsFatalError } from "../logs/crash-report";
import { globalNamed } from "../logs/spelling";
import { groupBy } from "../source/group-by";
import type { Failure } from "./failure";
import type { Run } from "./runner";

const FAULT_SIGNALS = ["SIGILL", "SIGTRAP", "SIGABRT", "SIGBUS", "SIGFPE", "SIGSEGV"] as const;
const HANDLER_FRAME =
  /PrintStackTrace|SignalHandler|CleanupOnSignal|CrashRecovery|Process::Exit|LLVMErrorHandler|report_?[fF]atal|unreachable_internal|^_|^(raise|abort|gsignal|pthread_kill)$/;
const READER_FRAME = /^llvm::(LLParser::|UpgradeDebugInfo)/;
/** A crash in the verifier or the printer, or a complaint of the allocator, means that a pass left freed memory behind. */
const BYSTANDER_FRAME =
  /^llvm::(verify(Function|Module)|VerifierPass::|PrintModulePass::|(Module|Value)::print|Module::~)/;
/** LLVM prints at most 256 frames, and only runaway recursion fills them. */
const OVERFLOW_FRAMES = 200;

/** The failure that a run's end and log show, or null if it did not crash after reading its input. */
export function crashOf({ status, signal, passedLimit, log }: Run): Failure | null {
  // A shell or a wrapper script turns a signal into a status.
  const fatalSignal = passedLimit
    ? undefined
    : (signal ?? FAULT_SIGNALS.find((name) => 128 + constants.signals[name] === status));
  if (status === 0 ? !reportsFatalError(log) : fatalSignal === undefined && !reportsCrash(log)) return null;
  const report = crashReportIn(log);
  const { pass, functionName, rejection, showsFreedMemory: isFreed } = report;
  const frames = report.frames.filter((name) => name !== "" && !HANDLER_FRAME.test(name));
  if (frames.some((name) => READER_FRAME.test(name))) return null;
  const where = { frames, ...(pass && { pass }), ...(functionName && { functionName: globalNamed(functionName) }) };
  if (rejection !== undefined) {
    const detail = `LLVM's verifier rejects the result: ${rejection}`;
    return {
      kind: "broken-output",
      detail,
      message: gistOf(rejection.replace("Bad machine code: ", ""), functionName),
      isUseAfterFree: isFreed,
      ...where,
    };
  }
  const said = report.cause ?? (fatalSignal === "SIGABRT" && !isFreed ? report.lastWords : undefined);
  const isOverflow = report.frames.length > OVERFLOW_FRAMES;
  const top = isOverflow ? mostFrequent(frames) : frames[0];
  const what = said ?? (isOverflow ? "stack overflow" : (fatalSignal ?? "a caught signal"));
  const isInBystander = frames.some((name) => BYSTANDER_FRAME.test(name)) || report.isInReadingPass;
  return {
    kind: "crash",
    // The compiler's own words say more than the place where it said them.
    detail: said ?? `${what}${top ? ` in ${top}` : ""}`,
    message: said === undefined && !isOverflow ? null : gistOf(what, functionName),
    signal: fatalSignal,
    isUseAfterFree: said === undefined && !isOverflow && (isFreed || isInBystander),
    ...where,
    ...(isOverflow && { frames: top === undefined ? [] : [top] }),
  };
}

/** A message without the names and numbers of this input, so that it stays the same while the input shrinks. */
function gistOf(message: string, functionName: string | null): string {
  if (/^(Assertion|UNREACHABLE)/.test(message)) return message;
  const [words, rest = ""] = message
    .replace(/^(?:(?:LLVM )?ERROR|error in backend): (\w+Sanitizer: )?| \(in function: .*/g, "")
    .split(/: (.*)/);
  const others = words.split(" ").filter((word) => word !== functionName);
  // "Cannot select" and its like are about one operation.
  const operation = (/\bG_[A-Z_]+|^[a-z_]+$/.exec(rest) ?? /^intrinsic %\S+|(?<= = )[\w:]+/.exec(rest))?.[0] ?? "";
  return `${others.join(" ").replace(/[%@]\S+|(["']).*?\1|\d+/g, "")} ${operation}`;
}

/** Where in a recursion the stack runs out is chance, so the name must not depend on it. */
function mostFrequent(names: readonly string[]): string | undefined {
  const groups = groupBy(names, (name) => name);
  const most = groups.reduce((count, group) => Math.max(count, group.length), 0);
  return groups.flatMap((group) => (group.length * 2 > most ? [group[0]] : [])).sort()[0];
}
