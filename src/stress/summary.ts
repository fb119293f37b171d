import type { Failure, FailureKind } from "../compiler/failure";
import type { Command } from "../invocation/programs";
import { inert } from "../source/terminal-text";
import { listOf, plural } from "../source/wording";

/** Of `findings.json`. */
export const REPORT_VERSION = 1;

/** The kinds that stress finds, the worst first. */
export const STRESS_KINDS: readonly FailureKind[] = [
  "wrong-code",
  "broken-output",
  "crash",
  "hang",
  "nondeterministic",
  "order-dependent",
];

export interface StressFinding {
  readonly kind: FailureKind;
  readonly variation: string;
  readonly file: string;
  /** The path of a test that fails in the same way. */
  readonly reproducer: string;
  readonly detail: string;
  /** The guilty pass, if it is known. */
  readonly pass: string | null;
  /** The command under which the reproducer fails. */
  readonly command: Command;
  /** What an LLVM tool says of itself. */
  readonly version: string | null;
  /** The functions on the stack, innermost first. */
  readonly backtrace: readonly string[];
  /** What was changed, after shrinking. */
  readonly edits: readonly string[];
  /** Other inputs that fail for the same cause. */
  readonly alsoIn: readonly string[];
  /** An earlier run left it in the folder. */
  readonly isKnown: boolean;
  /** This run has met it. */
  readonly isSeen: boolean;
  /** The command that stress was given. */
  readonly given: Command;
  /** The failure before and after reduction, by which a later run knows it. */
  readonly signs: readonly Failure[];
}

/** What became of the variations of one input. */
export interface TrialTally {
  /** The variations that the command took, and then passed or failed. */
  tried: number;
  /** The variations that the command could not read. */
  refused: number;
  /** The variations that irlint found broken, so that the command never saw them. */
  discarded: number;
  /** The variations that failed, but not every time. */
  unrepeatable: number;
}

/** What `--format json` prints, and `findings.json` holds. */
export interface StressReport {
  readonly version: typeof REPORT_VERSION;
  readonly findings: readonly StressFinding[];
  readonly skipped: readonly { readonly file: string; readonly reason: string }[];
  /** `files` counts the inputs that were tried, and `unreached` those for which there was no time. */
  readonly summary: TrialTally & { readonly files: number; readonly unreached: number };
}

export function sumOf(tallies: readonly TrialTally[]): TrialTally {
  const sum = (key: keyof TrialTally): number => tallies.reduce((total, tally) => total + tally[key], 0);
  return {
    tried: sum("tried"),
    refused: sum("refused"),
    discarded: sum("discarded"),
    unrepeatable: sum("unrepeatable"),
  };
}

export function reportText({ findings, skipped, summary }: StressReport): string {
  const [fresh, known] = [false, true].map((wanted) => findings.filter(({ isKnown }) => isKnown === wanted));
  const again = known.filter(({ isSeen }) => isSeen);
  const asides = [
    [known.length, `${again.length} of ${plural(known.length, "known finding")} met again`],
    [skipped.length, `${plural(skipped.length, "file")} skipped`],
    [summary.unreached, `${plural(summary.unreached, "file")} not reached`],
    [summary.refused, `${summary.refused} more refused by the command`],
    [summary.discarded, `${summary.discarded} discarded as invalid`],
    [summary.unrepeatable, `${plural(summary.unrepeatable, "failure")} did not repeat`],
  ].flatMap(([count, text]) => (count === 0 ? [] : [text]));
  const total = `${plural(fresh.length, known.length > 0 ? "new finding" : "finding")} in ${plural(summary.tried, "variation")} of ${plural(summary.files, "file")}`;
  const lines = [
    ...fresh.flatMap(findingLines),
    ...again.map((one) => `known: ${headlineOf(one)}`),
    [total, ...asides].join("; "),
  ];
  return lines.map((line) => `${inert(line)}\n`).join("");
}

export function headlineOf({ kind, pass, detail, reproducer }: StressFinding): string {
  return `${kind}${pass === null ? "" : ` in ${pass}`}: ${detail} (${reproducer})`;
}

/** New findings first, each group with its worst first. */
export function worstFirst(findings: readonly StressFinding[]): StressFinding[] {
  const rankOf = ({ isKnown, kind }: StressFinding): number =>
    STRESS_KINDS.indexOf(kind) + (isKnown ? STRESS_KINDS.length : 0);
  return findings.toSorted(
    (first, second) => rankOf(first) - rankOf(second) || (first.pass ?? "").localeCompare(second.pass ?? "", "en"),
  );
}

function findingLines({ file, kind, detail, pass, variation, edits, alsoIn, reproducer }: StressFinding): string[] {
  return [
    `${file}: ${kind}: ${detail}`,
    ...(pass === null ? [] : [`  pass:       ${pass}`]),
    `  variation:  ${variation}${edits.length === 0 ? "" : ` (${listOf(edits)})`}`,
    ...(alsoIn.length === 0 ? [] : [`  also in:    ${listOf(alsoIn)}`]),
    `  reproducer: ${reproducer}`,
    "",
  ];
}
