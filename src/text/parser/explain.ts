import type { Fault } from "../../source/fault";
import { byteString } from "../../source/source";
import { clip, nearestWord } from "../../source/wording";
import { Byte } from "../lexer/lexer";
import { Token } from "../lexer/token";
import { Role, WORDS } from "../lexer/words";
import type { Parser, Slip } from "./parser";

/** How much of a line or token is looked at, so that a flood of faults on long lines stays cheap. */
export const MAX_EXAMINED_BYTES = 400;

const WORD_ROLES: Readonly<Record<string, Role | undefined>> = {
  "a type": Role.Type,
  "a value": Role.Value,
  "an instruction": Role.Opcode,
  "a definition or declaration": Role.TopLevel,
  "'global', 'constant' or 'alias'": Role.Structure,
};

/** Common slips, each matched against what was expected, the statement so far and the rest of the line, joined by NULs. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/\0[^\0]*\0[%@][-\w$.]*[\x80-\xff]/, 'a name with characters outside ASCII needs quotes, as in %"größe"'],
  [/\0[^\0]*\0\S*\xe2\x80[\x98-\x9d]/, 'this is a typographic quote; IR needs the plain one, "'],
  [/\0[^\0]*\0(\/\/|#\s)/, "a comment starts with ';'"],
  [/\0[^\0]*\0[^ -~]\[[\d;]*m/, "this is a terminal's colour code; save the text without colours"],
  [/\0\0(\.\.\.|\xe2\x80\xa6)/, "part of the text seems to have been left out"],
  [/^an instruction\0\0return\b/, "did you mean 'ret'?"],
  [/^an instruction\0\0[-\w$.]+\s*=/, "the name of a result starts with %"],
  [/^'='\0%[-\w$.]+\0:/, "a label is defined without its %"],
  [
    /^an instruction\0%\S+\s*=\s*\0(i\d+ |ptr |[%@\d])/,
    "IR has no assignment; use the value itself where it is needed",
  ],
  [/^a definition or declaration\0\0\{/, "a function with a body starts with 'define', not 'declare'"],
  [/^a type\0[^\0]*\0(int|long|short|char|bool|u\d+)\b/, "an integer type is written by its width, as in i32"],
  [/^a type\0[^\0]*\0[-%\d]/, "an operand starts with its type, as in 'i32 %x' or 'label %next'"],
  [/^a value\0[^\0]*,\s*\0(i\d+|ptr|float|double)\b/, "the type is written only once, before the first operand"],
  [/^','\0[^\0]*\b(load|getelementptr) [^\0,]*\0[%@]/, "the element type comes first, as in 'load i32, ptr %p'"],
];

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
  // A word goes on through letters outside ASCII, though its token stops there.
  const wordEnd = start + (/^\w+[\xc3-\xdf][\w\x80-\xff]*/.exec(restOfLine(p, start))?.[0].length ?? 0);
  const end = Math.max(tokenEnd, wordEnd);
  const text = clip(p.source.text(start, Math.min(end, start + MAX_EXAMINED_BYTES)));
  const found = start === end ? "the end of the line" : `'${text.split(/[\r\n]/)[0]}'`;
  const before = byteString(p.bytes, Math.max(statement, start - MAX_EXAMINED_BYTES), start);
  const context = `${expected}\0${before}\0${restOfLine(p, start)}`;
  const help = ADVICE.find(([pattern]) => pattern.test(context))?.[1] ?? adviceOnWord(context, text, expected ?? "");
  return {
    rule: "syntax",
    message: `expected ${expected}, found ${found}`,
    span: p.span(start, end),
    ...(help && { help }),
  };
}

function restOfLine(p: Parser, start: number): string {
  return byteString(p.bytes, start, Math.min(p.endOfLine(start), start + MAX_EXAMINED_BYTES));
}

function adviceOnWord(context: string, text: string, expected: string): string | null {
  if (!/^\w+$/.test(text)) return null;
  const role = WORD_ROLES[expected];
  const words = WORDS.filter((word) => word.role === role).map((word) => word.text);
  const near = nearestWord(text, words);
  const isAlone = /\0\0[-\w$.]+\s*(:|;|$)/.test(context);
  // `unreachable` is the only instruction of one word.
  if (expected === "an instruction" && isAlone && near !== "unreachable") {
    return `a label ends in a colon, with no space before it: '${text}:'`;
  }
  if (near !== null) return `did you mean '${near}'?`;
  const wantsName = /^(a value|the name of a block|the function's name)$/.test(expected) && /^\D/.test(text);
  return wantsName ? "a local name starts with %, and a global one with @" : null;
}

/** A lost quote makes nonsense of the rest of its line, wherever the parser then stops. */
function openString(p: Parser, { start }: Slip, statement: number): Fault | null {
  const lineEnd = Math.min(p.endOfLine(start), p.limit);
  for (p.seek(statement); p.start < lineEnd; p.next()) {
    const quote = p.bytes[p.start] === Byte.Quote ? p.start : p.start + 1;
    if (!p.at(Token.Invalid) || p.bytes[quote] !== Byte.Quote) continue;
    return {
      rule: "syntax",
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
  const [next, wanted] = tookName ? [nameAsType.start, "a type"] : [start, expected];
  if (p.skippedStart >= statement && WORD_ROLES[wanted ?? ""] !== undefined && follows(p, p.skippedStart, next)) {
    p.seek(p.skippedStart);
    const slip = unexpected(p, { start: p.start, end: p.end, expected: wanted }, statement);
    // A flag before a missing type is no slip.
    if (slip.help !== undefined || !FLAG.test(p.text())) return slip;
  }
  if (!tookName || expected !== "a value" || p.scope === null) return null;
  return unexpected(p, { start: nameAsType.start, end: nameAsType.end, expected: wanted }, statement);
}

const FLAG =
  /^(n[su]w|exact|inbounds|volatile|atomic|fast|eq|ne|[suo][lg][te]|\w*cc|dso_local|\w*unnamed_addr|noundef)$/;

/** Whether the token at `second` comes right after the one at `first`. */
function follows(p: Parser, first: number, second: number): boolean {
  p.seek(first);
  p.next();
  return p.start === second;
}
