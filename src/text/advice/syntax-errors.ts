import type { Fault } from "../../source/fault";
import { byteString } from "../../source/source";
import { clip, nearestWord } from "../../source/wording";
import { Byte } from "../lexer/lexer";
import { Token } from "../lexer/token";
import { OTHER_WORD, Role, WORDS } from "../lexer/words";
import type { Parser, Slip } from "../parser/parser";
import {
  adviceAt,
  Expected,
  isLoneWord,
  isPlainWord,
  lengthOfForeignWord,
  MAX_EXAMINED_BYTES,
  restOfLine,
  type Stop,
} from "./broken-lines";

/** The words among which to look for the one that was meant. */
const WORD_ROLES: Readonly<Record<string, Role | undefined>> = {
  [Expected.type]: Role.Type,
  [Expected.value]: Role.Value,
  [Expected.instruction]: Role.Opcode,
  [Expected.entity]: Role.TopLevel,
  [Expected.globalKind]: Role.Structure,
};
const NAMES: readonly string[] = [Expected.value, Expected.blockName, Expected.functionName];

/** Words a slip of the statement at `statement`. It moves the parser. */
export function explain(p: Parser, slip: Slip, statement: number): Fault {
  const { start, end, expected, message, help } = slip;
  if (expected === null) return { rule: "syntax", message, span: p.span(start, end), ...(help && { help }) };
  return openString(p, slip, statement) ?? skippedSlip(p, slip, statement) ?? unexpected(p, slip, statement);
}

function unexpected(
  p: Parser,
  { start, end: tokenEnd, expected }: Omit<Slip, "message" | "help">,
  statement: number,
): Fault {
  const before = byteString(p.bytes, Math.max(statement, start - MAX_EXAMINED_BYTES), start);
  const stop = { expected: expected ?? "", before, rest: restOfLine(p, start) };
  const end = Math.max(tokenEnd, start + lengthOfForeignWord(stop.rest));
  const text = clip(p.source.text(start, Math.min(end, start + stop.rest.length)));
  const found = start === end ? "the end of the line" : `'${text}'`;
  const help = adviceAt(stop) ?? (isPlainWord(text) ? adviceOnWord(text, stop) : null);
  return {
    rule: "syntax",
    message: `expected ${expected}, found ${found}`,
    span: p.span(start, end),
    ...(help && { help }),
  };
}

function adviceOnWord(text: string, { expected, before, rest }: Stop): string | null {
  const words = WORDS.filter(({ role }) => role === WORD_ROLES[expected]).map((word) => word.text);
  const near = nearestWord(text, words);
  // `unreachable` is the only instruction of one word.
  if (expected === Expected.instruction && before === "" && isLoneWord(rest) && near !== "unreachable") {
    return `a label ends in a colon, with no space before it: '${text}:'`;
  }
  if (near !== null) return `did you mean '${near}'?`;
  const wantsName = NAMES.includes(expected) && Number.isNaN(Number(text[0]));
  return wantsName ? "a local name starts with %, and a global one with @" : null;
}

/** A lost quote makes nonsense of the rest of its line, wherever the parser then stops. */
function openString(p: Parser, { start }: Slip, statement: number): Fault | null {
  const lineEnd = Math.min(p.endOfLine(start), p.limit);
  for (p.seek(statement); p.start < lineEnd; p.next()) {
    const quote = p.bytes[p.start] === Byte.Quote ? p.start : p.start + 1;
    if (!p.at(Token.Invalid) || p.bytes[quote] !== Byte.Quote) continue;
    if (p.bytes.subarray(quote + 1, p.end).includes(Byte.Quote))
      return {
        rule: "syntax",
        check: "nul-in-name",
        message: "a name cannot hold a NUL byte",
        span: p.span(p.start, p.end),
      };
    return {
      rule: "syntax",
      check: "unclosed-string",
      message: "a string on this line is never closed",
      span: p.span(quote, p.endOfLine(quote)),
      help: "a quote is missing; one inside a string is written \\22",
    };
  }
  return null;
}

/** A mistyped word is skipped as an attribute, and a name with no type is taken for one: the parser fails just after. */
function skippedSlip(p: Parser, { start, expected }: Slip, statement: number): Fault | null {
  const nameAsType = p.globals.typeReferences.at(-1);
  const tookName = nameAsType !== undefined && nameAsType.start >= statement && follows(p, nameAsType.start, start);
  const [next, wanted] = tookName ? [nameAsType.start, Expected.type] : [start, expected];
  if (p.skippedStart >= statement && WORD_ROLES[wanted ?? ""] !== undefined && follows(p, p.skippedStart, next)) {
    p.seek(p.skippedStart);
    const slip = unexpected(p, { start: p.start, end: p.end, expected: wanted }, statement);
    // A word that LLVM knows, before a missing type, is no slip.
    if (p.word === OTHER_WORD) return slip;
  }
  if (!tookName || expected !== Expected.value || p.scope === null) return null;
  return unexpected(p, { start: nameAsType.start, end: nameAsType.end, expected: wanted }, statement);
}

/** Whether the token at `second` comes right after the one at `first`. */
function follows(p: Parser, first: number, second: number): boolean {
  p.seek(first);
  p.next();
  return p.start === second;
}
