import { clip, plural } from "../source/wording";
import { crashOf } from "./crash";
import type { Failure } from "./failure";
import { type OutputKind, readOutput } from "./output";
import type { Run } from "./runner";

const SHOWN_BEFORE_DIFFERENCE = 60;

/** `refused` is an ordinary error exit: the command could not read the text, or does not support it. */
export type Verdict = Failure | "passed" | "refused";

/** `expected` is the canonical output that the run must give, or null if any will do. */
export function judge(run: Run, outputKind: OutputKind, expected: string | null): Verdict {
  const crash = crashOf(run);
  if (crash !== null) return crash;
  if (run.passedLimit !== null) {
    const waited = plural(run.seconds < 1 ? Number(run.seconds.toFixed(1)) : Math.round(run.seconds), "second");
    const detail =
      run.passedLimit === "time" ? `no end after ${waited}; it may be slow and not hung` : "endless output";
    return { kind: "hang", detail, message: null };
  }
  if (run.status !== 0) return "refused";
  const { error, canonical } = readOutput(run.output, outputKind);
  if (error !== null) {
    const detail = `${error.message} [${error.rule}]`;
    return {
      kind: "broken-output",
      detail,
      message: gistOfFinding(error),
      isUseAfterFree: error.rule === "dangling-use",
    };
  }
  if (expected === null) return "passed";
  const actual = canonical();
  if (actual === expected) return "passed";
  return { kind: "order-dependent", detail: firstDifference(expected, actual), message: null };
}

/** What a finding says, without the names, numbers and paths of one module. */
export function gistOfFinding({ rule, message }: { readonly rule: string; readonly message: string }): string {
  return `${rule} ${message.replace(/[%@]("[^"]*"|[-\w.$]+)|\d+/g, "").split(/[:,]/, 1)[0]}`;
}

export function firstDifference(expected: string, actual: string): string {
  if (expected.includes("\0")) return "the binary output differs";
  const [before, after] = [expected, actual].map((text) => [...text.split("\n"), "(the end)"]);
  const at = before.findIndex((line, index) => line !== after[index]);
  const [was, is] = [before[at], after[at]].map((line = "") => line.trim());
  // In a long line the difference could lie past the clip.
  const cut = Math.max(
    0,
    [...was].findIndex((character, column) => character !== is[column]) - SHOWN_BEFORE_DIFFERENCE,
  );
  const show = (line: string): string => `\`${cut > 0 ? "…" : ""}${clip(line.slice(cut))}\``;
  return `the output has ${show(is)} in place of ${show(was)}`;
}
