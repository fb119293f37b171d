// Guesses at what a line was meant to be. It has a syntax error, so its tokens cannot be trusted, and these read its bytes.
import { byteString } from "../../source/source";
import type { Lexer } from "../lexer/lexer";
import { expectedPunctuation, Token } from "../lexer/token";

/** How much of a line is looked at, so that a flood of faults on long lines stays cheap. */
export const MAX_EXAMINED_BYTES = 1000;

/** What the parser can say that it expected, where advice depends on it. */
export const Expected = {
  type: "a type",
  value: "a value",
  instruction: "an instruction",
  entity: "a definition or declaration",
  globalKind: "'global', 'constant' or 'alias'",
  blockName: "the name of a block",
  functionName: "the function's name",
  equals: expectedPunctuation(Token.Equals),
  comma: expectedPunctuation(Token.Comma),
} as const;

/** Where the parser stopped: what it expected, the statement so far, and the rest of the line. */
export interface Stop {
  readonly expected: string;
  readonly before: string;
  readonly rest: string;
}

const AT_START = /^$/;
const COMMON_SLIPS: readonly { expected?: string; before?: RegExp; rest: RegExp; advice: string }[] = [
  { rest: /^[%@][-\w$.]*[\x80-\xff]/, advice: 'a name with characters outside ASCII needs quotes, as in %"größe"' },
  { rest: /^\S*\xe2\x80[\x98-\x9d]/, advice: 'this is a typographic quote; IR needs the plain one, "' },
  {
    expected: Expected.value,
    rest: /^-?(inf|infinity|nan)\b/i,
    advice:
      "no integer has such a value; for a float or double, infinity is written 0x7FF0000000000000, its negative 0xFFF0000000000000, and NaN 0x7FF8000000000000",
  },
  {
    rest: /^(undefined\b|object Object\]|None\b|<nil>)/,
    advice:
      "the program that wrote this line printed a missing value here; LLVM's word for any value at all is 'poison'",
  },
  { before: /\d$/, rest: /^e[-+]?\d/i, advice: "a float needs a decimal point, as in 1.0e5" },
  { expected: Expected.value, rest: /^"/, advice: 'a string constant starts with c, as in c"text"' },
  { expected: Expected.type, rest: /^f(16|32|64)\b/, advice: "the float types are half, float and double" },
  {
    expected: Expected.type,
    before: /\b(global|constant) $/,
    rest: /^(private|internal|external|weak|common|linkonce)/,
    advice: "the linkage comes before 'global' or 'constant'",
  },
  { rest: /^(\/\/|#\s)/, advice: "a comment starts with ';'" },
  { rest: /^[^ -~]\[[\d;]*m/, advice: "this is a terminal's colour code; save the text without colours" },
  { before: AT_START, rest: /^(\.\.\.|\xe2\x80\xa6)/, advice: "part of the text seems to have been left out" },
  { expected: Expected.instruction, before: AT_START, rest: /^return\b/, advice: "did you mean 'ret'?" },
  {
    expected: Expected.instruction,
    before: AT_START,
    rest: /^[-\w$.]+\s*=/,
    advice: "the name of a result starts with %",
  },
  { expected: Expected.equals, before: /^%[-\w$.]+$/, rest: /^:/, advice: "a label is defined without its %" },
  {
    expected: Expected.instruction,
    before: /^%\S+\s*=\s*$/,
    rest: /^(i\d+ |ptr |[%@\d])/,
    advice: "IR has no assignment; use the value itself where it is needed",
  },
  {
    expected: Expected.entity,
    before: AT_START,
    rest: /^\{/,
    advice: "a function with a body starts with 'define', not 'declare'",
  },
  {
    expected: Expected.type,
    rest: /^(int|long|short|char|bool|u\d+)\b/,
    advice: "an integer type is written by its width, as in i32",
  },
  {
    expected: Expected.type,
    rest: /^[-%\d]/,
    advice: "an operand starts with its type, as in 'i32 %x' or 'label %next'",
  },
  {
    expected: Expected.value,
    before: /,\s*$/,
    rest: /^(i\d+|ptr|float|double)\b/,
    advice: "the type is written only once, before the first operand",
  },
  {
    expected: Expected.comma,
    before: /\b(load|getelementptr) [^,]*$/,
    rest: /^[%@]/,
    advice: "the element type comes first, as in 'load i32, ptr %p'",
  },
];

export function adviceAt(stop: Stop): string | undefined {
  return COMMON_SLIPS.find(
    ({ expected = stop.expected, before, rest }) =>
      expected === stop.expected && rest.test(stop.rest) && (before?.test(stop.before) ?? true),
  )?.advice;
}

const C_ESCAPES: Readonly<Record<string, string>> = { n: "0A", t: "09", r: "0D", 0: "00" };

/** Advice on the first escape of C in a string, which IR reads as two bytes; null if there is none. */
export function foreignEscape(string: string): string | null {
  const [, letter] = /\\([ntr]|0(?![\da-f]))/i.exec(string.replaceAll("\\\\", "")) ?? [];
  return letter in C_ESCAPES ? `\\${letter} is no escape in IR; write \\${C_ESCAPES[letter]}` : null;
}

export function restOfLine(lexer: Lexer, start: number): string {
  return byteString(lexer.bytes, start, Math.min(lexer.endOfLine(start), start + MAX_EXAMINED_BYTES));
}

/** The length of a word that goes on through letters outside ASCII, where its token stops; 0 for any other text. */
export function lengthOfForeignWord(line: string): number {
  return /^\w+[\xc3-\xdf][\w\x80-\xff]*/.exec(line)?.[0].length ?? 0;
}

export function isPlainWord(text: string): boolean {
  return /^\w+$/.test(text);
}

export function isLoneWord(line: string): boolean {
  return /^[-\w$.]+\s*(:|;|$)/.test(line);
}

export function hasOperands(line: string): boolean {
  return /^[^\s:]+\s+[^\s:;]/.test(line);
}

export function resemblesInstruction(line: string): boolean {
  return /^(\S+ += +[a-z]|%[-\w$.]+ +[a-z]+ +[a-z]|(?!to |catch |filter |unwind |label |ptr |i\d)[a-z]+ +(i\d+|ptr|void|label) )/.test(
    line,
  );
}

export function resemblesEntity(line: string): boolean {
  return /^(\S+ += .*\b(global|constant) |[a-z]+ [^=;]*@[^\s(]+\(.*\{|!\d+ +(!|distinct))/.test(line);
}

const NAME = String.raw`"[^"]*"?|[-\w$.]+`;
/** The first name of a line, whatever is wrong with its sigil. */
const FIRST_NAME = new RegExp(String.raw`^[^-\w."]*(${NAME})`);
/** The name before a line's `=`, whatever stands in front of it. */
const ASSIGNED_NAME = new RegExp(String.raw`^[^=]*[%@!](${NAME})\s*=`);
/** A function's name, if the line is its header: the first global, or failing that what comes before a bracket. */
const FUNCTION_NAME = new RegExp(String.raw`@\s*(${NAME})|(?<![-\w$.])([-\w$.]+)"?\(`, "g");

/** The names that the line may have been meant to define. */
export function* definedNames(line: string, mayBeHeader: boolean): Iterable<string> {
  yield FIRST_NAME.exec(line)?.[1] ?? "";
  yield ASSIGNED_NAME.exec(line)?.[1] ?? "";
  if (!mayBeHeader || /^\S+\s*=/.test(line)) return;
  for (const [, global, word] of line.matchAll(FUNCTION_NAME)) {
    yield global ?? word;
    if (global !== undefined) return;
  }
}
