import type { Fault } from "../../source/fault";
import { resemblesEntity, resemblesInstruction, restOfLine } from "../advice/broken-lines";
import { explain } from "../advice/syntax-errors";
import { Token } from "../lexer/token";
import { Role } from "../lexer/words";
import { danglingMark } from "./bad-references";
import { type Parser, Slip } from "./parser";

export const TRUNCATED = {
  rule: "syntax",
  check: "cut-file",
  help: "it looks truncated; check that whatever wrote or copied it ran to the end",
} as const satisfies Partial<Fault>;

/** Whether the token starts a top-level entity that cannot be part of a function body. */
export function atGlobalEntity(p: Parser): boolean {
  const { token, word } = p;
  if (word.text === "target") return p.peek() === Token.Word;
  if (token === Token.Word) return word.role === Role.TopLevel && word.text !== "uselistorder";
  const isName = token === Token.Global || token === Token.Comdat || token === Token.SummaryId;
  return (isName || token === Token.MetadataId || token === Token.MetadataName) && p.peek() === Token.Equals;
}

/**
 * Reports the slip of the statement at `start`, and moves to the next line that `resumes` accepts.
 * Anything else that was thrown is thrown on.
 */
export function recover(p: Parser, error: unknown, start: number, resumes: (p: Parser) => boolean): void {
  if (!(error instanceof Slip)) throw error;
  const { end } = p;
  const explained = explain(p, error, start);
  forgetStatement(p, start, end);
  const lastLine = skipToStatement(p, start, resumes);
  const resumeAt = p.start;
  const hasOverrun = explained.span.start >= resumeAt;
  // A body that reaches the end of the text is cut off, whatever its last line holds.
  const isCutOff =
    p.at(Token.End) && (hasOverrun || (p.scope === null ? p.metadataIds.lacksTail() : !closesBody(p, lastLine)));
  p.isTruncated ||= isCutOff;
  const fault = hasOverrun || isCutOff ? unfinished(p, error, lastLine, isCutOff) : explained;
  p.faults.push(danglingMark(p, start, resumeAt) ?? fault);
  p.seek(resumeAt);
}

/** A slip makes the parser misread what follows it, so nothing else seen in the statement proves anything. */
function forgetStatement(p: Parser, start: number, end: number): void {
  const isInStatement = (place?: { readonly start: number }): boolean =>
    place !== undefined && place.start >= start && place.start <= end;
  for (const references of [p.globals.typeReferences, p.globals.references, p.scope?.references ?? []]) {
    while (isInStatement(references.at(-1))) references.pop();
  }
  while (isInStatement(p.faults.at(-1)?.span)) p.faults.pop();
  p.depth = 0;
}

/** Returns where the last line of the failed statement starts. */
function skipToStatement(p: Parser, start: number, resumes: (p: Parser) => boolean): number {
  let line = start;
  for (;;) {
    p.lostNames.noteLine(line);
    p.seek(p.endOfLine(line));
    if (p.at(Token.End) || resumes(p) || atBrokenStatement(p)) return line;
    line = p.start;
  }
}

/** Whether a line that cannot start a statement was still meant to, so that it has a fault of its own. */
function atBrokenStatement(p: Parser): boolean {
  const line = restOfLine(p, p.start);
  return p.scope === null ? p.source.isLineBreak(p.start - 1) && resemblesEntity(line) : resemblesInstruction(line);
}

/** Whether the line ends in the brace of a function that is written on it. */
export function closesBody(p: Parser, line: number): boolean {
  const resumeAt = p.start;
  let depth = 0;
  const lineEnd = p.endOfLine(line);
  for (p.seek(line); p.start < lineEnd; p.next())
    depth += Number(p.at(Token.OpenBrace)) - Number(p.at(Token.CloseBrace));
  p.seek(resumeAt);
  return depth < 0;
}

/** The parser ran into the next statement or the end of the text, so the fault is at the end of this one. */
function unfinished(p: Parser, { expected, start }: Slip, lastLine: number, isCutOff: boolean): Fault {
  const needed = start === p.start && expected !== null ? `${expected} should follow` : "more should follow";
  const lineEnd = p.endOfLine(lastLine);
  let span = p.span(lastLine, lineEnd);
  for (p.seek(lastLine); p.start < lineEnd; p.next()) span = p.span(p.start, Math.min(p.end, lineEnd));
  if (isCutOff) return { ...TRUNCATED, message: "the file ends in the middle of a statement", span, label: needed };
  return { rule: "syntax", check: "cut-line", message: `the line ends too soon: ${needed}`, span };
}
