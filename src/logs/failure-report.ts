import { complaintIn } from "./complaints";

/** What LLVM was doing when it failed. */
export interface Activity {
  pass: string | null;
  /** With no sigil or quotes. */
  functionName: string | null;
}

const FAILURE_LINE = new RegExp(
  [
    // LLVM and the programs built on it
    "Stack dump:$|PLEASE submit a bug report|LLVM ERROR: |UNREACHABLE executed|^While deleting: |^\\*\\*\\* Bad machine code",
    "Assertion (?:[`'\"].* failed|failed: )|(?:^|: )(?:fatal |internal compiler )?error(?:\\[\\w+\\])?: \\S|^\\d+ errors? generated|^thread .* panicked at|\\(signal: \\d+, SIG|\\bsignal:? \\(?SIG[A-Z]+|^Program (?:terminated with|received) signal ",
    // Sanitizers and runtimes
    "^==\\d+==ERROR: |^terminate called |^(?:free|malloc|realloc|munmap_chunk)\\(\\): |^double free or corruption|^corrupted \\S+ |stack smashing detected",
    // Shells and build tools
    "(?:^|: (?:line \\d+: )? *\\d+ |: )(?:[Ss]egmentation fault|[Bb]us error|[Ii]llegal (?:hardware )?instruction|[Ff]loating point exception|[Aa]bort(?:ed| trap)?|[Kk]illed|[Tt]erminated|Trace/\\w+ trap)(?: {2}| \\(core|: \\d|$)",
    "(?:^zsh: |^\\[\\d+\\] +\\d+ )(?:segmentation fault|abort|bus error|illegal hardware|IOT instruction|killed)|^Exception Code: 0x|stop reason = (?:EXC_|signal SIG)",
    "\\(core dumped\\)| dumped core$|^Command (?:terminated by signal|exited with non-zero status) |(?:CPU time|File size) limit exceeded",
    "^g?make(?:\\[\\d+\\])?: \\*\\*\\* |^FAILED: |^ninja: build stopped",
  ].join("|"),
);
const EXCLAMATION = /^[A-Z][^:]* [^:]*!$/;
/** After its message, the verifier prints the values at fault. */
const PRINTED_VALUE = /^(?: {2}(?:%\S+ = )?[a-z]+ |(?:label|ptr|i\d+) [%@]|!\d+ = )/;
/** A compiler's warning quotes the source, and its result holds the program's strings. These may say anything. */
const QUOTES_PROGRAM = /^\d* *\| |^\.[a-z]+(?:\s|$)|(?:^|: )(?:warning|note|remark): /;
/** A stack names a pass near the start of its line. */
const MAX_STACK_LINE_LENGTH = 2000;
const NO_PASS = /^(?:verify|print|VerifierPass|Module Verifier|.*Pass ?Manager.*|.*Adaptor.*)$/;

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

/** Adds what one line of a failure's report says. Later lines know better: a stack lists the innermost pass last. */
export function noteActivity(activity: Activity, wholeLine: string): void {
  const line = wholeLine.slice(0, MAX_STACK_LINE_LENGTH);
  const [, , running, unit = ""] = /Running pass (["'])(.*?)\1 on (.*)/.exec(line) ?? [];
  notePass(
    activity,
    running?.replace(/^(?:[\w-]+(?:<[^>]*>)?\()+([^(),]+)\)+$/, "$1") ??
      /found after pass "?([^",]+)/.exec(line)?.[1] ??
      (activity.pass === null ? /Program arguments:.* --?passes=([\w-]+)(?: |$)/.exec(line)?.[1] : undefined),
  );
  const functionName =
    /^function (["'])@?(.*?)\1(?: |$)/.exec(unit)?.[2] ??
    /^SCC "\(([^,]*)\)"/.exec(unit)?.[1] ??
    /^(?:in function (?=\S+$)|Basic Block in function '|In function: )([^' ]+)/.exec(line)?.[1];
  if (functionName !== undefined) activity.functionName = functionName.replace(/^"(.*)"$/, "$1");
}

/** The verifier and the pass managers are never to blame. */
export function notePass(activity: Activity, pass: string | undefined): void {
  if (pass && !NO_PASS.test(pass)) activity.pass = pass;
}
