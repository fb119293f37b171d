// What a single line of a log says about a failure.
import { complaintIn } from "./complaints";

/** The verifier's last word, after its messages. */
export const VERDICT = /Broken (?:module|function) found|module is broken|does not verify|ignoring invalid debug info/;
/** What LLVM's crash handler prints first. It may start in the middle of a line. */
export const CRASH_BANNER = /PLEASE submit a bug report|Stack dump:/;
/** Such as `2. Running pass "gvn" on function "f"`. */
export const STACK_ENTRY = /^\s*\d+\.\s+[A-Z<]/;
/** `#4 0x7f2e name(...) (library+0x12)`, lldb's `frame #4: 0x7f2e …`, or `4  library 0x7f2e name(...) + 4`. */
export const FRAME = /^ *(?:(?:frame )?#\d+:?|\d+ +\S+) +0x[\da-fA-F]* *(?:in )?(.*)/;
/** As glibc and as macOS word it. The scan stops at the next "Assertion", so it is linear. */
export const ASSERTION = /Assertion (?:failed: .*|[`'"](?:(?!Assertion [`'"]).)* failed|(?:(?!Assertion ).)* failed)/;
/** The words that start the reason for a crash. */
export const CAUSE = /Assertion |LLVM ERROR: |error in backend: |UNREACHABLE executed|ERROR: \w+Sanitizer|panicked at/;

const FAILURE_LINE = new RegExp(
  [
    // LLVM and the programs built on it
    "Stack dump:$|PLEASE submit a bug report|LLVM ERROR: |UNREACHABLE executed|^While deleting: |^\\*\\*\\* Bad machine code",
    "Assertion (?:[`'\"](?:(?!Assertion [`'\"]).)* failed|failed: )|(?:^|: )(?:fatal |internal compiler )?error(?:\\[\\w+\\])?: \\S|^\\d+ errors? generated|^thread .* panicked at|\\(signal: \\d+, SIG|\\bsignal:? \\(?SIG[A-Z]+|^Program (?:terminated with|received) signal ",
    // Sanitizers and runtimes
    "^==\\d+==ERROR: |^terminate called |^(?:free|malloc|realloc|munmap_chunk)\\(\\): |^double free or corruption|^corrupted \\S+ |stack smashing detected",
    // Shells and build tools
    "(?:^|: (?:line \\d+: )? *\\d+ |: )(?:[Ss]egmentation fault|[Bb]us error|[Ii]llegal (?:hardware )?instruction|[Ff]loating point exception|[Aa]bort(?:ed| trap)?|[Kk]illed|[Tt]erminated|Trace/\\w+ trap)(?: {2}| \\(core|: \\d|$)",
    "(?:^zsh: |^\\[\\d+\\] +\\d+ )(?:segmentation fault|abort|bus error|illegal hardware|IOT instruction|killed)|^Exception Code: 0x|stop reason = (?:EXC_|(?:signal )?SIG)",
    "\\(core dumped\\)| dumped core$|^Command (?:terminated by signal|exited with non-zero status) |(?:CPU time|File size) limit exceeded",
    "^g?make(?:\\[\\d+\\])?: \\*\\*\\* |^FAILED: |^ninja: build stopped",
  ].join("|"),
);
const EXCLAMATION = /^[A-Z][^: ]* [^:]*!$/;
/** After its message, the verifier prints the values at fault. */
const PRINTED_VALUE = /^(?: {2}(?:%\S+ = )?[a-z]+ |(?:label|ptr|i\d+) [%@]|!\d+ = )/;
/** A compiler's warning quotes the source, and its result holds the program's strings. These may say anything. */
const QUOTES_PROGRAM = /^\d* *\| |^\.[a-z]+(?:\s|$)|(?:^|: )(?:warning|note|remark): /;

/** Whether a line is a warning, a remark or a directive of assembly code, as a healthy compiler prints them. */
export function isRoutineOutput(line: string): boolean {
  return QUOTES_PROGRAM.test(line);
}

/** Whether a line that is not IR says that the compiler failed. `after` is the start of what follows it. */
export function reportsFailure(line: string, after: string): boolean {
  if (isRoutineOutput(line)) return false;
  if (FAILURE_LINE.test(line.trimEnd())) return true;
  return EXCLAMATION.test(line.trimEnd()) && (PRINTED_VALUE.test(after) || complaintIn(line) !== null);
}
