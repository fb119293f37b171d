import type { ReadOptions } from "../ir/dialect";
import type { Module } from "../ir/module";
import { countLines } from "../logs/lines";
import { verifyBodies } from "../rules/verify";
import { type Diagnostic, type Place, toDiagnostic } from "../source/diagnostic";
import type { Fault } from "../source/fault";
import { Source } from "../source/source";
import { withBodies } from "../text/bodies";
import { Byte } from "../text/lexer/lexer";
import { piecesOf } from "../text/lexer/pieces";
import { wrapBlocks } from "./blocks";
import type { Fragment, View } from "./fragments";
import { unwrapped } from "./wrapper";

/** What can be said of one view, or of the globals of a module. */
export interface Reading {
  readonly faults: readonly Diagnostic[];
  /** The first place that does not parse. The faults are then only those that no misreading can cause. */
  readonly unreadable: Diagnostic | null;
  /** The text stops before its end. The faults are then only those that no missing text can cause. */
  readonly isCut: boolean;
}

export interface DumpOptions extends Pick<ReadOptions, "llvm"> {
  readonly file: string;
}

interface Checked {
  readonly module: Module;
  readonly faults: readonly Fault[];
}

/**
 * Checks top-level entities. The readings are those of the views, and then that of everything else.
 * `isAtEnd` says that the dump, or the compiler, ends with them.
 */
export function judgeEntities(fragment: Fragment, { file, llvm }: DumpOptions, isAtEnd: boolean): Reading[] {
  const { views, text, kind, firstLine } = fragment;
  const hasCutView = views.at(-1)?.extent === "cut";
  const source = new Source(file, text, firstLine);
  const whole = check(source, llvm, kind !== "module" || hasCutView);
  const isCut = kind === "module" && !hasCutView && lacksEnd(whole, isAtEnd);
  const diagnostics = (isCut ? check(source, llvm, true) : whole).faults.map(toDiagnostic);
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
function lacksEnd({ module, faults }: Checked, isAtEnd: boolean): boolean {
  if (faults.some(({ rule, span }) => rule === "undefined-value" && span.source.bytes[span.start] === Byte.Bang))
    return true;
  const isMissing = (item: unknown): boolean => typeof item === "number" && !module.attributes.groups.has(item);
  return isAtEnd && module.functions().some(({ attributes }) => attributes.items().some(isMissing));
}

/** Checks a loop, or one side of a diff. */
export function judgeBlocks(
  { name, firstLine, isRegion }: View,
  text: string,
  { file, llvm }: DumpOptions,
  isAtEnd: boolean,
): Reading {
  const lines = text.split("\n");
  const wrapped = wrapBlocks(lines, firstLine);
  const isInBlocks = ({ line }: Place): boolean => line > firstLine && line < firstLine + lines.length;
  const faults = check(new Source(file, wrapped.text, firstLine), llvm, true)
    .faults.filter(wrapped.isSound)
    .map((fault) => unwrapped(toDiagnostic(fault), name))
    .map((fault) => ({ ...fault, related: fault.related.filter(isInBlocks) }));
  // Blocks have no closing brace, so only what they lack shows a cut.
  const lastLine = firstLine + lines.findLastIndex((line) => piecesOf(line).length > 0);
  const isUnfinished = ({ rule, endLine }: Diagnostic): boolean =>
    (rule === "block-structure" || rule === "syntax") && endLine >= lastLine;
  return readingOf(faults, (wrapped.lacksBlocks && !isRegion) || (isAtEnd && faults.some(isUnfinished)));
}

/** No probe runs: between passes, hazards such as dead PHI cycles are routine, and a later pass clears them. */
function check(source: Source, llvm: DumpOptions["llvm"], incomplete: boolean): Checked {
  return withBodies(source, { incomplete, llvm, isPrinted: true }, (bodies) => ({
    module: bodies.module,
    faults: verifyBodies(bodies),
  }));
}

/** LLVM itself marks a dangling use, so no missing or misread text can cause one. */
export function isBeyondDoubt({ rule }: Diagnostic): boolean {
  return rule === "dangling-use";
}

function readingOf(faults: readonly Diagnostic[], isCut: boolean): Reading {
  const unreadable = isCut ? null : (faults.find(({ rule }) => rule === "syntax") ?? null);
  return { faults: isCut || unreadable !== null ? faults.filter(isBeyondDoubt) : faults, unreadable, isCut };
}
