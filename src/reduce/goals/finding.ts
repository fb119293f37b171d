import { FILE_ARGUMENT } from "../../compiler/command";
import { gistOfFinding } from "../../compiler/judge";
import { litHeader } from "../../compiler/lit-test";
import { type ReadOptions, readArguments } from "../../ir/dialect";
import { lintSource } from "../../lint/lint-module";
import type { Diagnostic } from "../../source/diagnostic";
import { Source } from "../../source/source";
import type { Draft } from "../draft";
import type { Goal } from "../reducer";

/** Keeps one of irlint's own findings. */
export class FindingGoal implements Goal {
  readonly header: string;
  readonly functionName: string | undefined;
  readonly command: readonly string[];
  private readonly found = new WeakMap<Draft, Diagnostic>();

  constructor(
    readonly finding: Diagnostic,
    draft: Draft,
    private readonly options: ReadOptions,
  ) {
    const strictness = finding.severity === "warning" ? ["--max-warnings", "0"] : [];
    this.command = ["irlint", ...readArguments(options), ...strictness, FILE_ARGUMENT];
    this.header = litHeader(this.command, null, []);
    this.functionName = finding.function;
    this.found.set(draft, finding);
  }

  async holds(draft: Draft): Promise<boolean> {
    const same = this.findIn(new Source("", draft.bytes));
    if (same !== undefined) this.found.set(draft, same);
    return same !== undefined;
  }

  lines(draft: Draft): number[] {
    const finding = this.found.get(draft);
    return finding === undefined ? [] : [finding, ...finding.related].map(({ line }) => line);
  }

  findIn(source: Source): Diagnostic | undefined {
    const { finding } = this;
    const probes = finding.probe !== undefined;
    const { diagnostics } = lintSource(source, { ...this.options, probes, ignoreComments: true });
    return diagnostics.find((one) => keyOf(one) === keyOf(finding));
  }
}

/** Numbers and positions shift as a module shrinks, so only names tell two findings apart. */
function keyOf(finding: Diagnostic): string {
  const { probe, severity, value = "", function: owner = "" } = finding;
  const names = `${owner} ${value}`.replace(/[%@]\d+\b|%[^%]*#\d+$/g, "");
  return [probe, severity, gistOfFinding(finding), names].join();
}
