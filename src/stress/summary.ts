import { inert } from "../report/terminal-text";
import { groupBy } from "../source/group-by";
import { listOf, plural } from "../source/wording";
import type { Tally } from "./campaign";
import type { StressFinding } from "./findings";

/** What `--format json` prints. */
export interface StressReport {
  readonly findings: readonly StressFinding[];
  readonly skipped: readonly { readonly file: string; readonly reason: string }[];
  /** `files` counts the inputs that were tried, and `unreached` those for which there was no time. */
  readonly summary: Tally & { readonly files: number; readonly unreached: number };
}

export function sumOf(tallies: readonly Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((total, tally) => total + tally[key], 0);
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
  const lines = [
    ...groupBy(findings, ({ pass }) => pass)
      .flat()
      .flatMap(findingLines),
    [total, ...asides].join("; "),
  ];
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
