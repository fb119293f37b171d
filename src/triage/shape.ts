import { Constant } from "../ir/constant";
import { GlobalValue } from "../ir/global";
import { Instruction } from "../ir/instruction";
import { NAME_PATTERN } from "../ir/name";
import type { Value } from "../ir/value";

/** An instruction, global or constant as text, in a form that survives being printed by another LLVM. */
export interface Shape {
  /** The name that it defines, with its sigil. */
  readonly result: string | null;
  /** The opcode comes first. Each named operand is a "%". */
  readonly words: readonly string[];
  /** The named operands and blocks, with their sigils, in the order of the text. */
  readonly operands: readonly string[];
}

/** The score of something that cannot be what the log shows. */
export const NO_FIT = Number.NEGATIVE_INFINITY;
export const BAD_REFERENCE = "<badref>";

const MAX_COMPARED_LENGTH = 4000;
const RESULT = new RegExp(String.raw`^\s*([%@]${NAME_PATTERN}|<badref>)\s*=`);
const TOKEN = new RegExp(String.raw`<badref>|[%@]${NAME_PATTERN}|[-\w.+]+`, "g");
/** Comments, attachments, and what LLVM's printer adds or passes infer. */
const INCIDENTAL =
  /("[^"]*")|;.*|, !.*|\balign \d+|#\d+|\b(?:(?:must|no)?tail|nuw|nsw|nusw|nneg|exact|disjoint|samesign|inbounds|noundef|nonnull)(?= )/g;
const TYPED_POINTER = new RegExp(String.raw`(?:\w+|%${NAME_PATTERN}|\[\d+ x \w+\])( addrspace\(\d+\))?\*+`, "g");
/** Numbers, and the names that instnamer and llvm-reduce give to values that had none. */
const ANONYMOUS = /^(?:<badref>|[%@]\d*|%(?:i|tmp|bb|arg)\d*)$/;

export function shapeOf(printed: string): Shape {
  const text = printed.slice(0, MAX_COMPARED_LENGTH);
  const [head = "", result = null] = RESULT.exec(text) ?? [];
  const tokens = untyped(text.slice(head.length).replace(INCIDENTAL, "$1")).match(TOKEN) ?? [];
  const isOperand = (token: string): boolean => /^[%@<]/.test(token);
  return { result, words: tokens.map((token) => (isOperand(token) ? "%" : token)), operands: tokens.filter(isOperand) };
}

/** Typed pointers count as `ptr`. */
export function untyped(text: string): string {
  return text.includes("*") ? text.replace(TYPED_POINTER, "ptr$1") : text;
}

export function textOf(value: Value): string {
  if (value instanceof Constant) return String(value);
  if (!(value instanceof Instruction || value instanceof GlobalValue)) return "";
  return value.source.text(value.start, Math.min(value.end, value.start + MAX_COMPARED_LENGTH));
}

/** `%x` or `@g`; "%" for what has no name. */
export function nameOf(value: Value): string {
  return `${value instanceof GlobalValue ? "@" : "%"}${value.name?.text ?? ""}`;
}

/** 1 for the same name, less for a copy's name, 0 if a name is missing, and negative for another name. */
export function nameScore(logged: string, written: string): number {
  if (logged === written && /^.\D/.test(logged)) return 1;
  if (ANONYMOUS.test(logged) || ANONYMOUS.test(written)) return 0;
  // Inlining, cloning and uniquing all add to the end of a name.
  const suffix = logged.startsWith(written) ? logged.slice(written.length) : "";
  return /^(?:\d+$|\d*\.)/.test(suffix) ? 0.5 : -0.5;
}

/** How well a shape in the module fits one in the log. Above zero is a fit. */
export function shapeScore(logged: Shape, written: Shape): number {
  if (logged.words[0] !== written.words[0]) return NO_FIT;
  const name = nameScore(logged.result ?? "%", written.result ?? "%");
  const overlap = overlapOf(logged.words, written.words);
  // The pass may have changed an operand or two before it failed, so a near shape still counts.
  if (overlap < 0.7 && name <= 0) return NO_FIT;
  const isAligned = logged.operands.length === written.operands.length;
  const operands = logged.operands.map((operand, index) =>
    isAligned
      ? nameScore(operand, written.operands[index])
      : Number(/^.\D/.test(operand) && written.operands.includes(operand)),
  );
  const operandScore = operands.reduce((sum, score) => sum + score, 0) / Math.max(1, operands.length);
  return (overlap === 1 ? 3 : overlap) + 4 * name + 2 * operandScore;
}

/** The share of words that two lists have in common, from 0 to 1. */
function overlapOf(first: readonly string[], second: readonly string[]): number {
  const unpaired = new Map<string, number>();
  for (const word of first) unpaired.set(word, (unpaired.get(word) ?? 0) + 1);
  const common = second.filter((word) => {
    const count = unpaired.get(word) ?? 0;
    unpaired.set(word, count - 1);
    return count > 0;
  });
  return (2 * common.length) / (first.length + second.length);
}
