import { describe } from "../ir/describe";
import { typedCommandIn } from "../logs/commands";
import { UNKNOWN_FAILURE } from "../logs/complaints";
import { describeFailure } from "../logs/failures";
import type { Lines } from "../logs/lines";
import type { Log } from "../logs/log";
import type { Fault, Note } from "../source/fault";
import type { Span } from "../source/source";
import { clip } from "../source/wording";
import { type Clue, type Clues, describeClue } from "./clues";
import type { Location } from "./locate";
import { isTelling } from "./printed-form";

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
  if (complaint.rule === UNKNOWN_FAILURE.rule && subject === null) {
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
    const isUse = clue !== subject && clue.form?.operands.includes(subject?.name ?? "");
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
  // A quote is often one function of a module.
  if (subject.name.startsWith("@")) return `${file} does not define it`;
  return isTelling(subject.name)
    ? `it is not in ${file}, so a pass made it`
    : `nothing in ${file} is like it, so a pass probably made it`;
}

/** The values of the input that the log's lines name, and the one that the value may be a copy of. */
function notesInIr(clues: Clues, { home }: Location): Note[] {
  const { subject, others } = clues;
  if (home === null || subject === null) return [];
  const { pool } = home;
  const name = clip(describeClue(subject));
  const original = pool.original(clues);
  const labelled = (names: readonly string[], label: string): Note[] =>
    [...new Set(names)].flatMap((one) => {
      const value = pool.named(one);
      return value === undefined ? [] : [{ span: value.span, label: `${describe(value)} ${label}` }];
    });
  return [
    ...labelled(subject.form?.operands ?? [], `is what ${name} is built from`).slice(0, MAX_INGREDIENTS),
    ...labelled(
      others.map((other) => other.name),
      "is in the log too; here it is before the pass",
    ),
    ...(original ? [{ span: original.span, label: `a guess: ${name} was made from this` }] : []),
  ];
}

/** How each compiler shows itself in a log, and how it writes the IR that it gives to LLVM's passes. */
// biome-ignore format: a table
const COMPILERS: readonly (readonly [RegExp, string])[] = [
  [/\brustc\b(?![/\\])|could not compile/, "run rustc again with --emit=llvm-ir -C no-prepopulate-passes -C codegen-units=1"],
  [/\bswift(?:c|-frontend)\b/, "run swiftc again with -emit-irgen"],
  [/\b(?:lib)?julia\b(?![/\\])/, "use @code_llvm optimize=false raw=true dump_module=true in Julia"],
  [/\bzig\b(?![/\\])/, "run zig again with --verbose-llvm-ir=FILE"],
  [/\bldc2\b/, "run ldc2 again with --output-ll -O0"],
  [/\bnumba\b/, "run Numba again with NUMBA_DUMP_LLVM=1"],
  [/(?:Program arguments: |^(?:\$ *)?)(?:\S*[/\\])?(?:opt|llc)(?:-\d+)?(?:\.exe)?(?:[: ]|$)/, "take the file that opt or llc was given, or what -print-on-crash -print-module-scope prints"],
  [/\bld\.lld\b|\blld-link\b/, "link again with --save-temps, and run llvm-dis on the preopt.bc file"],
  [/\bflang\b(?![/\\])/, "run flang again with -S -emit-llvm -O0"],
  [/\bclang\b/, "run clang again with -S -emit-llvm -Xclang -disable-llvm-passes -fno-discard-value-names"],
];
const ANY_COMPILER = new RegExp(COMPILERS.map(([sign]) => sign.source).join("|"));
const OWN_COMPILER =
  "have the compiler print its module before it verifies or optimizes it, as LLVMPrintModuleToFile does";
const MAX_EXAMINED_LENGTH = 500;

/** How to get the IR from the compiler that wrote a log. */
export function howToGetIr(lines: Lines): string {
  let best = COMPILERS.length;
  for (let index = 0; index < lines.length && best > 0; index++) {
    const line = lines.kind(index) === "other" ? lines.text(index).trim().slice(0, MAX_EXAMINED_LENGTH) : "";
    const text = typedCommandIn(line) ?? line;
    if (ANY_COMPILER.test(text))
      best = Math.min(
        best,
        COMPILERS.findIndex(([sign]) => sign.test(text)),
      );
  }
  const [, advice = OWN_COMPILER] = COMPILERS[best] ?? [];
  return `to find this in the IR, ${advice}; then run irlint triage REPORT FILE`;
}
