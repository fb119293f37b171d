import { type Diagnostic, toDiagnostic } from "../../ir/diagnostic";
import { Source } from "../../ir/source";
import { checkSource } from "../../lint/check-source";
import { wrapBlocks } from "./blocks";
import type { Fragment, View } from "./fragments";

/** What can be said of one view, or of the globals of a module. */
export interface Verdict {
  readonly faults: readonly Diagnostic[];
  /** The first place that does not parse. The faults are then only those that no misreading can cause. */
  readonly unreadable: Diagnostic | null;
}

/** Checks the entities of a section. The verdicts are those of its views, and then that of everything else. */
export function judgeEntities(fragment: Fragment & { bytes: Buffer }, file: string, firstLine: number): Verdict[] {
  const { views, bytes, kind } = fragment;
  const found: Diagnostic[][] = [...views.map(() => []), []];
  let index = -1;
  let endLine = 0;
  for (const diagnostic of check(new Source(file, bytes, firstLine), kind !== "module")) {
    while (index + 1 < views.length && views[index + 1].firstLine <= diagnostic.line) {
      index++;
      endLine = views[index].firstLine + views[index].text.split("\n").length - 1;
    }
    // LLVM numbers all the metadata that it prints, so a missing node means only that the text stops early.
    if (diagnostic.rule === "undefined-value" && diagnostic.message.startsWith("metadata")) continue;
    found[diagnostic.line < endLine || views[index]?.extent === "cut" ? index : views.length].push(diagnostic);
  }
  return found.map((faults, at) => verdictOf(faults, views[at]?.extent === "cut"));
}

/** Checks a loop, or one side of a diff. */
export function judgeBlocks({ name, firstLine }: View, text: string, file: string): Verdict {
  const lines = text.split("\n");
  const wrapped = wrapBlocks(lines, firstLine);
  const faults = check(new Source(file, wrapped.text, firstLine), true)
    .filter(wrapped.isSound)
    .map(({ value, related, ...fault }) => ({
      ...fault,
      related: related.filter(({ line }) => line > firstLine && line < firstLine + lines.length),
      ...(value !== undefined && name !== null && { value: value.replace(/^@blocks:/, () => `${name}:`) }),
    }));
  // Blocks have no closing brace, so a last one with no terminator may only have been cut off.
  const lastLine = firstLine + lines.findLastIndex((line) => /^\s*[^\s;]/.test(line));
  const isAtEnd = ({ rule, endLine }: Diagnostic): boolean => rule === "block-structure" && endLine >= lastLine;
  return verdictOf(faults, faults.some(isAtEnd));
}

/** No probe runs: between passes, hazards such as dead PHI cycles are routine, and a later pass clears them. */
function check(source: Source, incomplete: boolean): Diagnostic[] {
  return checkSource(source, { incomplete, probeLevel: () => "off" }).map(toDiagnostic);
}

/** LLVM itself marks a dangling use, so no missing or misread text can cause one. */
export function isBeyondDoubt({ rule }: Diagnostic): boolean {
  return rule === "dangling-use";
}

function verdictOf(faults: readonly Diagnostic[], isCut: boolean): Verdict {
  const unreadable = faults.find(({ rule }) => rule === "syntax") ?? null;
  const isDoubtful = isCut || unreadable !== null;
  return { faults: isDoubtful ? faults.filter(isBeyondDoubt) : faults, unreadable };
}
