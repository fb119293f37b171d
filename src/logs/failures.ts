import { countKept } from "../source/memory";
import { activitiesOf } from "./activities";
import { FailureReader, type Found, VERDICT } from "./failure-reader";
import type { Activity } from "./failure-report";
import type { Lines } from "./lines";

/** One failure in a log. */
export interface LoggedFailure extends Found {
  readonly activity: Activity;
}

/** The lines of one run of a compiler, with what a reporter wrote before them. */
interface Run {
  readonly start: number;
  end: number;
  readonly found: Found[];
  /** The lines that show a failure of any kind. */
  readonly signs: number[];
  hasStack: boolean;
}

const PROMPT = /^\s*(?:\S{0,80}\$ ?|[%#] (?=\S*(?:opt|llc|clang)\S* -))[\w./]/;
const FIRST_STACK_ENTRY = /^\s*0\.\s+[A-Z<]/;
/** What comes before a stack dump. The words of a driver or a shell after one belong to the same run. */
const STARTS_CRASH = /Assertion |LLVM ERROR: |UNREACHABLE executed|PLEASE submit|Stack dump:/;
const STATES_CAUSE = /^Assertion |UNREACHABLE|Sanitizer|LLVM ERROR/;

/** The failures in a log, in order. A run that shows none of a known kind may still give one of an unknown kind. */
export function failuresIn(lines: Lines): LoggedFailure[] {
  const reader = new FailureReader(lines);
  const runs = runsOf(lines, reader);
  // A title or an assertion often repeats a message without its values.
  const showsValues = ({ deleted, printed }: Found): boolean => deleted !== null || printed.length > 0;
  const shown = new Set(
    runs
      .flatMap(({ found }) => found.filter(showsValues))
      .flatMap(({ complaint, message }) => [complaint.rule, message]),
  );
  const isEcho = (one: Found): boolean =>
    !showsValues(one) && (shown.has(one.complaint.rule) || shown.has(one.message));
  const hasCrashed = runs.some(({ signs, found }) => signs.length > 0 || found.some(({ isMention }) => !isMention));
  return runs.flatMap(({ start, end, found, signs }) => {
    const own = found.filter((one) => !isEcho(one));
    const stated = own.filter(({ isMention }) => !isMention);
    const other = found.some(({ isMention }) => !isMention) ? null : reader.otherFailure(signs);
    const isCauseGiven = other !== null && STATES_CAUSE.test(other.message) && !VERDICT.test(other.message);
    // What a reporter says of a crash counts where the log itself says no more.
    const mentioned =
      isCauseGiven || (other === null && hasCrashed) ? [] : own.filter(({ index }) => index <= (other?.index ?? end));
    const kept = stated.length > 0 ? stated : mentioned.length > 0 ? mentioned : other === null ? [] : [other];
    const activities = activitiesOf(
      lines,
      start,
      end,
      kept.map(({ index }) => index),
    );
    return kept.map((failure, at) => {
      countKept("the log");
      return { ...failure, activity: activities[at] };
    });
  });
}

function runsOf(lines: Lines, reader: FailureReader): Run[] {
  const runs: Run[] = [];
  const begin = (start: number): Run => {
    if (runs.length > 0) runs[runs.length - 1].end = start;
    return runs[runs.push({ start, end: lines.length, found: [], signs: [], hasStack: false }) - 1];
  };
  for (let [index, run] = [0, begin(0)]; index < lines.length; ) {
    const text = lines.text(index);
    const failure = reader.failureAt(index);
    const isSign = failure === null && reader.showsFailure(index);
    const startsCrash = (failure !== null && !failure.isMention) || (isSign && STARTS_CRASH.test(text));
    const hasFailed = run.hasStack || run.signs.length > 0 || run.found.some(({ isMention }) => !isMention);
    if ((run.hasStack && startsCrash) || (hasFailed && PROMPT.test(text))) run = begin(index);
    if (failure !== null) run.found.push(failure);
    if (isSign) run.signs.push(index);
    if (failure !== null || isSign) countKept("the log", 1 + (failure?.printed.length ?? 0));
    run.hasStack ||= FIRST_STACK_ENTRY.test(text);
    index = failure?.end ?? index + 1;
  }
  return runs;
}
