import { countKept } from "../source/memory";
import { clip } from "../source/wording";
import { type Activity, activitiesOf } from "./activities";
import { FailureReader, type FailureText } from "./failure-reader";
import { frameIn } from "./frames";
import type { Lines } from "./lines";
import { CRASH_BANNER, VERDICT } from "./signs";

/** One failure in a log. */
export interface LoggedFailure extends FailureText {
  readonly activity: Activity;
  /** The failures of one run share this object. */
  readonly run: Run;
}

/** The indexes of the first line of one run of a compiler, and of the line after its last. */
export interface Run {
  readonly start: number;
  readonly end: number;
}

/** The lines of one run of a compiler, with what a reporter wrote before them. */
interface RunLines {
  readonly start: number;
  end: number;
  readonly found: FailureText[];
  /** The lines that show a failure of no known kind. */
  readonly signs: number[];
  hasStack: boolean;
  /** Some failure stands as LLVM prints it, and is not only mentioned in prose. */
  isStated: boolean;
}

const PROMPT = /^\s*(?:\S{0,80}\$ ?|[%#] (?=\S{0,200}(?:opt|llc|clang)\S{0,40} -))[\w./]/;
const FIRST_STACK_ENTRY = /^\s*0\.\s+[A-Z<]/;
/** After a stack dump, one of these starts another run. What a driver or a shell says there does not. */
const STARTS_CRASH = /Assertion |LLVM ERROR: |UNREACHABLE executed|PLEASE submit|Stack dump:/;
const STATES_CAUSE = /^Assertion |UNREACHABLE|Sanitizer|LLVM ERROR/;

/** The failures in a log, in order. A run that shows none of a known kind may still give one of an unknown kind. */
export function failuresIn(lines: Lines): LoggedFailure[] {
  const reader = new FailureReader(lines);
  const runs = runsOf(lines, reader);
  // A title or an assertion often repeats a message without its values.
  const showsValues = ({ deleted, printed }: FailureText): boolean => deleted !== null || printed.length > 0;
  const shown = new Set(
    runs
      .flatMap(({ found }) => found.filter(showsValues))
      .flatMap(({ complaint, message }) => [complaint.rule, message]),
  );
  const isEcho = (one: FailureText): boolean =>
    !showsValues(one) && (shown.has(one.complaint.rule) || shown.has(one.message));
  const hasCrashed = runs.some(({ signs, isStated }) => signs.length > 0 || isStated);
  return runs.flatMap(({ start, end, found, signs, isStated }) => {
    const own = found.filter((one) => !isEcho(one));
    const stated = own.filter(({ isMention }) => !isMention);
    const other = isStated ? null : reader.otherFailure(signs);
    const isCauseGiven = other !== null && STATES_CAUSE.test(other.message) && !VERDICT.test(other.message);
    // A failure that prose only mentions counts unless the log states one, or gives another cause.
    const mentioned =
      isCauseGiven || (other === null && hasCrashed) ? [] : own.filter(({ index }) => index <= (other?.index ?? end));
    const kept = stated.length > 0 ? stated : mentioned.length > 0 ? mentioned : other === null ? [] : [other];
    const activities = activitiesOf(
      lines,
      start,
      end,
      kept.map(({ index }) => index),
    );
    const run = { start, end };
    return kept.map((failure, at) => {
      countKept("the log");
      return { ...failure, activity: activities[at], run };
    });
  });
}

/** Makes a reader go through a run once, however many failures that has. */
export function oncePerRun<Result>(read: (lines: Lines, run: Run) => Result): (lines: Lines, run: Run) => Result {
  const results = new WeakMap<Run, Result>();
  return (lines, run) => {
    if (!results.has(run)) results.set(run, read(lines, run));
    return results.get(run) as Result;
  };
}

/** How a message words a failure that is about no value. `where` is such as " in gvn on @f". */
export function describeFailure(message: string, where: string): string {
  if (frameIn(message) !== null) return `the backtrace shows the compiler${where}`;
  return CRASH_BANNER.test(message) ? `the compiler crashed${where}` : `the compiler failed${where}: ${clip(message)}`;
}

function runsOf(lines: Lines, reader: FailureReader): RunLines[] {
  const runs: RunLines[] = [];
  const begin = (start: number): RunLines => {
    if (runs.length > 0) runs[runs.length - 1].end = start;
    return runs[runs.push({ start, end: lines.length, found: [], signs: [], hasStack: false, isStated: false }) - 1];
  };
  for (let [index, run] = [0, begin(0)]; index < lines.length; ) {
    const text = lines.text(index);
    const failure = reader.failureAt(index);
    const isSign = failure === null && reader.showsFailure(index);
    const isStated = failure !== null && !failure.isMention;
    const startsCrash = isStated || (isSign && STARTS_CRASH.test(text));
    const hasFailed = run.hasStack || run.signs.length > 0 || run.isStated;
    if ((run.hasStack && startsCrash) || (hasFailed && PROMPT.test(text))) run = begin(index);
    if (failure !== null) run.found.push(failure);
    if (isSign) run.signs.push(index);
    if (failure !== null || isSign) countKept("the log", 1 + (failure?.printed.length ?? 0));
    run.isStated ||= isStated;
    run.hasStack ||= FIRST_STACK_ENTRY.test(text);
    index = failure?.end ?? index + 1;
  }
  return runs;
}
