import type { Activity } from "./activities";
import { Log } from "./log";
import { ASSERTION, CAUSE, CRASH_BANNER, FRAME } from "./signs";

/** What the output of one run of a compiler says of how it died. */
export interface CrashReport extends Activity {
  /** The verifier's first message, if the verifier stopped the compiler. */
  readonly rejection: string | undefined;
  /** The failed assertion, the fatal error or the sanitizer's finding. */
  readonly cause: string | undefined;
  /** The last message before the crash handler's output. */
  readonly lastWords: string | undefined;
  /** The function of each frame, innermost first, without its parameters. Empty for a frame with no symbol. */
  readonly frames: readonly string[];
  /** The printer or the allocator met freed memory. */
  readonly showsFreedMemory: boolean;
  /** The running pass only reads the IR, so an earlier one did the damage. */
  readonly isInReadingPass: boolean;
}

/** A compiler may catch its own crash and exit, as clang does. */
const CAUGHT = /^(?:Stack dump:|PLEASE submit a bug report|==\d+==ERROR: |thread .{1,99} panicked at)/m;
/** rustc puts its own name first. */
const FATAL = /^(?:(?:rustc-)?LLVM ERROR|(?:\S{1,200}: )?(?:fatal )?error: error in backend): /m;
const FATAL_VERDICT = new RegExp(`${FATAL.source}Broken (?:module|function) found`, "m");
const FREED_MEMORY = /<badref>|.PLEASE submit|^(?:free|malloc|realloc)\(\): |^(?:double free|corrupted )/m;
/** The verifier's messages come first and the stack comes last, so the middle of a long output is not read. */
const EXAMINED_AT_EACH_END = 1 << 18;

/** Whether an output reports a crash or a fatal error. Far quicker than `crashReportIn`. */
export function reportsCrash(output: string): boolean {
  return CAUGHT.test(output) || reportsFatalError(output);
}

export function reportsFatalError(output: string): boolean {
  return FATAL.test(output);
}

/** The first objection of the verifier of machine code, and the pass after which it ran. */
export function badMachineCodeIn(output: string): { words: string; pass: string | undefined } | null {
  const objection = /^\*\*\* (Bad machine code: .*) \*\*\*/m.exec(output);
  return objection && { words: objection[1], pass: /^# After (.*)/m.exec(output.slice(0, objection.index))?.[1] };
}

export function crashReportIn(output: string): CrashReport {
  const { lines, failures } = Log.printed(withoutMiddle(output));
  const texts = Array.from({ length: lines.length }, (_, index) => lines.text(index));
  const banner = texts.findIndex((text) => text.search(CRASH_BANNER) === 0);
  const last = texts.slice(0, banner < 0 ? undefined : banner).findLast((text) => text !== "") ?? "";
  const machine = badMachineCodeIn(output);
  const [activity, cause] = [failures[0]?.activity, texts.map(causeIn).find(Boolean)];
  return {
    pass: (machine ? machine.pass : activity?.pass) ?? null,
    functionName: activity?.functionName ?? /\(in function: (.*)\)$/.exec(cause ?? "")?.[1] ?? null,
    rejection: FATAL_VERDICT.test(output) ? texts.find((text) => /^(?!warning)[^\s;]/.test(text)) : machine?.words,
    cause,
    lastWords: /^(?!warning|Aborted)\w.* /.test(last) ? last : undefined,
    frames: texts.flatMap((text) => FRAME.exec(text)?.[1] ?? []).map(functionOfFrame),
    showsFreedMemory: FREED_MEMORY.test(output),
    isInReadingPass: /Running pass "(?:verify|print)"/.test(output),
  };
}

function withoutMiddle(output: string): string {
  if (output.length <= 2 * EXAMINED_AT_EACH_END) return output;
  return `${output.slice(0, EXAMINED_AT_EACH_END)}\n${output.slice(-EXAMINED_AT_EACH_END)}`;
}

function causeIn(line: string): string | undefined {
  const start = line.search(CAUSE);
  if (start < 0) return undefined;
  const cause = line.slice(start);
  if (cause.startsWith("Assertion") && !ASSERTION.test(cause)) return undefined;
  // A sanitizer goes on with addresses, which differ from run to run.
  return /^ERROR: \w+Sanitizer: [\w-]+/.exec(cause)?.[0] ?? cause;
}

function functionOfFrame(symbol: string): string {
  return symbol
    .replaceAll("(anonymous namespace)::", "")
    .replace(/(\(| \+ \d| \.*\/).*/, "")
    .trim();
}
