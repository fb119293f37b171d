import { describe } from "../ir/describe";
import { UNKNOWN_FAILURE } from "../logs/complaints";
import { describeFailure } from "../logs/failures";
import type { Log } from "../logs/log";
import type { Fault, Note } from "../source/fault";
import type { Span } from "../source/source";
import { clip } from "../source/wording";
import { type Clue, type Clues, describeClue } from "./clues";
import type { Location } from "./locate";
import { isTelling } from "./shape";

/** What the IR adds to a failure that is placed in the log. */
export interface Surroundings {
  readonly file: string;
  readonly location: Location;
}

const MAX_INGREDIENTS = 6;

export function during(pass: string | null): string {
  return pass === null ? "" : `while ${pass} runs, `;
}

/** A failure as the log shows it, for when the IR is not given or does not have the value. */
export function faultInLog(log: Log, clues: Clues, problem: string, ir: Surroundings | null): Fault {
  const { failure, subject } = clues;
  const { complaint, activity, index } = failure;
  const home = ir?.location.home;
  const functionName = clues.functionName ?? (home ? String(home.fn) : undefined);
  const isGuess = home?.isGuess && home.fn.module.definedFunctions().length > 1;
  const where = functionName === undefined ? "" : ` in ${clip(functionName)}`;
  const common = { rule: complaint.rule, check: "logged-failure", function: functionName };
  if (complaint === UNKNOWN_FAILURE) {
    const what = `${activity.pass === null ? "" : ` in ${activity.pass}`}${where.replace("in", "on")}`;
    return { ...common, message: describeFailure(failure.message, what), span: log.span(index) };
  }
  const notes = notesInLog(log, clues);
  // As in checking, the place of a finding is the use.
  const useAt = complaint.rule === "dominance" ? 2 : 1;
  const main = notes[Math.min(notes.length - 1, useAt)];
  const name = subject !== null && /^[%@]./.test(subject.name) ? subject.name : undefined;
  const sentence = `${during(activity.pass)}${clip(describeClue(subject))}${where} ${problem}`;
  const origin = ir === null || subject === null ? "" : `; ${originOf(subject, clues, ir)}`;
  return {
    ...common,
    message: `${sentence}${origin}${isGuess ? " (the function is a guess, from the names in the log)" : ""}`,
    ...main,
    related: [...notes.filter((note) => note !== main), ...(ir === null ? [] : notesInIr(clues, ir.location))],
    value: name && functionName && name.startsWith("%") ? `${functionName}:${name}` : name,
    ...(isGuess && { isGuess }),
  };
}

/** The message first, then each value that follows it. */
function notesInLog(log: Log, { failure, subject, others }: Clues): Note[] {
  const { deleted, printed, complaint, index } = failure;
  const roleOf = (clue: Clue): string =>
    deleted
      ? "this still uses it"
      : (complaint.shows?.[printed.indexOf(clue.printed as never)] ??
        (clue === subject ? "the value at fault" : "the verifier shows this too"));
  const place = (clue: Clue): Span => {
    const at = clue.printed?.index ?? index;
    const isUse = clue !== subject && clue.shape?.operands.includes(subject?.name ?? "");
    return log.span(at, isUse ? subject?.name : clue.printed?.text);
  };
  const shown = [...(subject?.printed ? [subject] : []), ...others];
  return [
    {
      span: log.span(index, failure.message),
      label: deleted ? "the value that is being deleted" : "LLVM's message",
    },
    ...shown.map((clue) => ({ span: place(clue), label: roleOf(clue) })),
  ];
}

function originOf(subject: Clue, clues: Clues, { file, location }: Surroundings): string {
  const { home, tieCount, fits } = location;
  if (clues.functionName !== null && home === null) return `${file} has no such function`;
  if (fits.length > 0) return `${tieCount} values in ${file} fit it equally well`;
  return isTelling(subject.name)
    ? `it is not in ${file}, so a pass made it`
    : `nothing in ${file} is like it, so a pass probably made it`;
}

/** The values of the input that the log's lines name, and the one that the value may be a copy of. */
function notesInIr(clues: Clues, { home }: Location): Note[] {
  const { subject, others } = clues;
  if (home === null || subject === null) return [];
  const { scope } = home;
  const name = clip(describeClue(subject));
  const original = scope.original(clues);
  const labelled = (names: readonly string[], label: string): Note[] =>
    [...new Set(names)].flatMap((one) => {
      const value = scope.named(one);
      return value === undefined ? [] : [{ span: value.span, label: `${describe(value)} ${label}` }];
    });
  return [
    ...labelled(subject.shape?.operands ?? [], `is what ${name} is built from`).slice(0, MAX_INGREDIENTS),
    ...labelled(
      others.map((other) => other.name),
      "is in the log too; here it is before the pass",
    ),
    ...(original ? [{ span: original.span, label: `a guess: ${name} was made from this` }] : []),
  ];
}
