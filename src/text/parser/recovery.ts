import type { Fault } from "../../ir/fault";
import { clip, nearestWord } from "../../ir/wording";
import { Byte } from "../lexer";
import { Token } from "../token";
import { Role, WORDS } from "../words";
import { Failure, type Parser } from "./parser";

/** Whether the token starts a top-level entity that cannot be part of a function body. */
export function atGlobalEntity(p: Parser): boolean {
  const { token, word } = p;
  if (word.text === "target") return p.peek() === Token.Word;
  if (token === Token.Word) return word.role === Role.TopLevel && word.text !== "uselistorder";
  const isName = token === Token.Global || token === Token.Comdat || token === Token.SummaryId;
  return (isName || token === Token.MetadataId || token === Token.MetadataName) && p.peek() === Token.Equals;
}

/**
 * Reports the failure of the statement at `start`, and moves to the next line that `resumes` accepts.
 * Anything else that was thrown is thrown on.
 */
export function recover(p: Parser, error: unknown, start: number, resumes: (p: Parser) => boolean): void {
  if (!(error instanceof Failure)) throw error;
  const { typeReferences } = p.globals;
  const references = p.scope?.references ?? [];
  const fault = explain(p, error, start);
  // A slip makes the parser misread the names after it, so this statement's names prove nothing.
  while ((typeReferences.at(-1)?.start ?? -1) >= start) typeReferences.pop();
  while ((references.at(-1)?.start ?? -1) >= start) references.pop();
  while ((p.faults.at(-1)?.span.start ?? -1) >= start && p.faults.at(-1)?.rule === "type-mismatch") p.faults.pop();
  p.depth = 0;
  const lastLine = skipToStatement(p, start, resumes);
  if (error.start < p.start) {
    p.faults.push(fault);
    return;
  }
  const isCutOff = p.at(Token.End) && p.limit === p.bytes.length;
  p.isTruncated ||= isCutOff;
  p.faults.push(unfinished(p, error, lastLine, isCutOff));
}

/** Returns where the last line of the failed statement starts. */
function skipToStatement(p: Parser, start: number, resumes: (p: Parser) => boolean): number {
  let line = start;
  for (p.seek(p.endOfLine(line)); !p.at(Token.End) && !resumes(p); p.seek(p.endOfLine(line))) line = p.start;
  return line;
}

/** The parser ran into the next statement, so the fault is at the end of this one. */
function unfinished(p: Parser, { expected, start }: Failure, lastLine: number, isCutOff: boolean): Fault {
  const resumeAt = p.start;
  const lineEnd = p.endOfLine(lastLine);
  let last = p.span(lastLine, lineEnd);
  for (p.seek(lastLine); p.start < lineEnd; p.next()) last = p.span(p.start, Math.min(p.end, lineEnd));
  p.seek(resumeAt);
  const needed = start === resumeAt && expected !== null ? `${expected} should follow` : "more should follow";
  if (!isCutOff) return { rule: "syntax", message: "the line ends too soon", span: last, label: needed };
  return { ...TRUNCATED, message: "the file ends in the middle of a statement", span: last, label: needed };
}

export const TRUNCATED = {
  rule: "syntax",
  help: "it looks truncated; check that whatever wrote or copied it ran to the end",
} as const;

const WORD_ROLES: Readonly<Record<string, Role | undefined>> = {
  "a type": Role.Type,
  "a value": Role.Value,
  "an instruction": Role.Opcode,
  "a definition or declaration": Role.TopLevel,
};

export function explain(p: Parser, failure: Failure, statement: number): Fault {
  const { start, end, expected, message, help } = failure;
  const span = p.span(start, end);
  if (expected === null) return { rule: "syntax", message, span, ...(help && { help }) };
  const slip = skippedSlip(p, failure, statement);
  if (slip !== null) return slip;
  const text = clip(p.source.text(start, Math.min(end, start + 200)));
  const advice = adviceOn(text, expected);
  const isOpenString = p.bytes[start] === Byte.Quote && (p.bytes[end - 1] !== Byte.Quote || end === start + 1);
  const quoted = start === end ? "the end of the line" : `'${text.split(/[\r\n]/)[0]}'`;
  const found = isOpenString ? "a string that is never closed" : quoted;
  return { rule: "syntax", message: `expected ${expected}, found ${found}`, span, ...(advice && { help: advice }) };
}

/** A mistyped type or value is skipped as an attribute, and the parser fails just after it. */
function skippedSlip(p: Parser, { start, expected }: Failure, statement: number): Fault | null {
  const { skippedStart } = p;
  if (skippedStart < statement) return null;
  p.seek(skippedStart);
  const word = p.text();
  const span = p.span(p.start, p.end);
  p.next();
  // In `add i3x %a, %b`, the name after the slip is taken for a type.
  const tookNameForType = p.at(Token.Local) && p.globals.typeReferences.at(-1)?.start === p.start;
  const wanted = tookNameForType ? "a type" : expected;
  if ((p.start !== start && !tookNameForType) || (wanted !== "a type" && wanted !== "a value")) return null;
  const help = adviceOn(word, wanted);
  return { rule: "syntax", message: `expected ${wanted}, found '${clip(word)}'`, span, ...(help && { help }) };
}

function adviceOn(text: string, expected: string): string | null {
  if (/^[%@].*[^ -~]/.test(text))
    return `a name with characters outside ASCII needs quotes: ${text[0]}"${text.slice(1)}"`;
  if (/[“”‘’]/.test(text)) return 'this is a typographic quote; IR needs the plain one, "';
  const role = WORD_ROLES[expected];
  if (role === undefined || !/^\w+$/.test(text)) return null;
  const words = WORDS.filter((word) => word.role === role).map((word) => word.text);
  const near = nearestWord(text, words);
  return near === null ? null : `did you mean '${near}'?`;
}
