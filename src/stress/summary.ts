import type { FailureKind } from "../compiler/failure";
import type { Command } from "../invocation/programs";
import { groupBy } from "../source/group-by";
import { inert } from "../source/terminal-text";
import { listOf, plural } from "../source/wording";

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

/** What `--format json` prints. */
export interface StressReport {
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
  const asides = [
    [skipped.length, `${plural(skipped.length, "file")} skipped`],
    [summary.unreached, `${plural(summary.unreached, "file")} not reached`],
    [summary.refused, `${summary.refused} more refused by the command`],
    [summary.discarded, `${summary.discarded} discarded as invalid`],
    [summary.unrepeatable, `${plural(summary.unrepeatable, "failure")} did not repeat`],
  ].flatMap(([count, text]) => (count === 0 ? [] : [text]));
  const total = `${plural(findings.length, "finding")} in ${plural(summary.tried, "variation")} of ${plural(summary.files, "file")}`;
  const byPass = groupBy(findings, ({ pass }) => pass).flat();
  const lines = [...byPass.flatMap(findingLines), [total, ...asides].join("; ")];
  return lines.map((line) => `${inert(line)}\n`).join("");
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
