import { checkSource } from "../lint/check-source";
import { type Diagnostic, toDiagnostic } from "../source/diagnostic";
import { Source } from "../source/source";
import { wrapBlocks } from "./blocks";
import type { Fragment, View } from "./fragments";
import { countLines } from "./sections";

/** What can be said of one view, or of the globals of a module. */
export interface Reading {
  readonly faults: readonly Diagnostic[];
  /** The first place that does not parse. The faults are then only those that no misreading can cause. */
  readonly unreadable: Diagnostic | null;
  /** The text stops before its end, which limits the faults in the same way. */
  readonly isCut: boolean;
}

const ATTRIBUTE_GROUP_USE = /^(?:define|declare) [^"\n]* (#\d+)\b/gm;

/**
 * Checks top-level entities. The readings are those of the views, and then that of everything else.
 * `isAtEnd` says that the dump, or the compiler, ends with them.
 */
export function judgeEntities(fragment: Fragment, file: string, isAtEnd: boolean): Reading[] {
  const { views, text, kind, firstLine } = fragment;
  const hasCutView = views.at(-1)?.extent === "cut";
  const source = new Source(file, text, firstLine);
  let diagnostics = check(source, kind !== "module" || hasCutView);
  const isCut = kind === "module" && !hasCutView && lacksEnd(fragment, diagnostics, isAtEnd);
  if (isCut) diagnostics = check(source, true);
  const found: Diagnostic[][] = [...views.map(() => []), []];
  let index = -1;
  let endLine = 0;
  for (const diagnostic of diagnostics) {
    while (index + 1 < views.length && views[index + 1].firstLine <= diagnostic.line) {
      index++;
      endLine = views[index].firstLine + countLines(views[index].text.trimEnd());
    }
    found[diagnostic.line <= endLine || views[index]?.extent === "cut" ? index : views.length].push(diagnostic);
  }
  const stopsInLine = isAtEnd && !text.endsWith("\n") && found[views.length].some(({ rule }) => rule === "syntax");
  return found.map((faults, at) =>
    readingOf(faults, at < views.length ? views[at].extent === "cut" : isCut || stopsInLine),
  );
}

/** LLVM prints every attribute group and metadata node that it uses, at the end. A pass cannot make one go missing. */
function lacksEnd({ text }: Fragment, diagnostics: readonly Diagnostic[], isAtEnd: boolean): boolean {
  if (diagnostics.some(({ rule, excerpt }) => rule === "undefined-value" && excerpt.marked.startsWith("!")))
    return true;
  if (!isAtEnd) return false;
  const groups = new Set(Array.from(text.matchAll(ATTRIBUTE_GROUP_USE), ([, group]) => group));
  for (const [, group] of text.matchAll(/^attributes (#\d+)/gm)) groups.delete(group);
  return groups.size > 0;
}

/** Checks a loop, or one side of a diff. */
export function judgeBlocks({ name, firstLine }: View, text: string, file: string, isAtEnd: boolean): Reading {
  const lines = text.split("\n");
  const wrapped = wrapBlocks(lines, firstLine);
  const faults = check(new Source(file, wrapped.text, firstLine), true)
    .filter(wrapped.isSound)
    .map(({ value, related, function: _, ...fault }) => ({
      ...fault,
      related: related.filter(({ line }) => line > firstLine && line < firstLine + lines.length),
      ...(name !== null && { function: name }),
      ...(value !== undefined && name !== null && { value: value.replace(/^@blocks:/, () => `${name}:`) }),
    }));
  // Blocks have no closing brace, so only what they lack shows a cut.
  const lastLine = firstLine + lines.findLastIndex((line) => /^\s*[^\s;]/.test(line));
  const isUnfinished = ({ rule, endLine }: Diagnostic): boolean =>
    (rule === "block-structure" || rule === "syntax") && endLine >= lastLine;
  return readingOf(faults, wrapped.lacksBlocks || (isAtEnd && faults.some(isUnfinished)));
}

/** No probe runs: between passes, hazards such as dead PHI cycles are routine, and a later pass clears them. */
function check(source: Source, incomplete: boolean): Diagnostic[] {
  return checkSource(source, { incomplete, isPrinted: true, probeLevel: () => "off" }).map(toDiagnostic);
}

/** LLVM itself marks a dangling use, so no missing or misread text can cause one. */
export function isBeyondDoubt({ rule }: Diagnostic): boolean {
  return rule === "dangling-use";
}

function readingOf(faults: readonly Diagnostic[], isCut: boolean): Reading {
  const unreadable = isCut ? null : (faults.find(({ rule }) => rule === "syntax") ?? null);
  return { faults: isCut || unreadable !== null ? faults.filter(isBeyondDoubt) : faults, unreadable, isCut };
}
