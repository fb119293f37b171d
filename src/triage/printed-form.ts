import { unpaired } from "../dumps/changes";
import { Constant } from "../ir/constant";
import { GlobalValue } from "../ir/global";
import { Instruction } from "../ir/instruction";
import type { Value } from "../ir/value";
import { wordsOf } from "../source/wording";
import { isOperand, type Piece, piecesOf, withoutAttachments } from "../text/lexer/pieces";
import { depthChange, Token } from "../text/lexer/token";

/** An instruction, global or constant as text, without what differs when another LLVM prints it. */
export interface PrintedForm {
  /** The name that it defines, with its sigil. */
  readonly result: string | null;
  /** The opcode comes first. Each named operand is a "%". */
  readonly words: readonly string[];
  /** The named operands and blocks, with their sigils, in the order of the text. */
  readonly operands: readonly string[];
  /** Only its start is known. */
  readonly isCut?: boolean;
}

/** The score of something that cannot be what the log shows. */
export const NO_FIT = Number.NEGATIVE_INFINITY;
export const BAD_REFERENCE = "<badref>";

const MAX_COMPARED_LENGTH = 4000;
/** What LLVM's printer adds, or passes infer. */
const INCIDENTAL_WORDS = wordsOf(
  "tail musttail notail nuw nsw nusw nneg exact disjoint samesign inbounds noundef nonnull align",
);
/** Numbers, and the names that instnamer and llvm-reduce give to values that had none. */
const ANONYMOUS = /^(?:<badref>|[%@]\d*|%(?:i|tmp|bb|arg)\d*)$/;

export function formOf(printed: string): PrintedForm {
  const pieces = withoutAttachments(piecesOf(printed.slice(0, MAX_COMPARED_LENGTH)));
  const hasResult = pieces[1]?.token === Token.Equals && isOperand(pieces[0]);
  const kept = withOpaquePointers(pieces.slice(hasResult ? 2 : 0)).filter(
    ({ token, text }, at, all) =>
      token < Token.Ellipsis &&
      token !== Token.AttributeGroup &&
      !INCIDENTAL_WORDS.includes(text) &&
      all[at - 1]?.text !== "align",
  );
  return {
    result: hasResult ? pieces[0].text : null,
    words: kept.map((piece) => (isOperand(piece) ? "%" : piece.text)),
    operands: kept.filter(isOperand).map(({ text }) => text),
  };
}

/** Whether two texts spell one type. Typed pointers count as `ptr`. */
export function isSameType(first: string, second: string): boolean {
  const [one, other] = [first, second].map((type) =>
    withOpaquePointers(piecesOf(type))
      .map(({ text }) => text)
      .join(" "),
  );
  return one === other;
}

const PTR: Piece = { token: Token.Word, text: "ptr" };

/** Puts `ptr` for each pointee type and its `*`. */
function withOpaquePointers(pieces: readonly Piece[]): Piece[] {
  const kept: Piece[] = [];
  const dropItem = (): Piece | undefined => {
    let piece: Piece | undefined;
    for (let depth = 0; (piece === undefined || depth > 0) && kept.length > 0; ) {
      piece = kept.pop() as Piece;
      depth -= depthChange(piece.token);
    }
    return piece;
  };
  for (const piece of pieces) {
    if (piece.token !== Token.Star) {
      kept.push(piece);
      continue;
    }
    const space = kept.at(-4)?.text === "addrspace" ? kept.splice(-4) : [];
    // The parameters of a function type follow its result.
    if (dropItem()?.token === Token.OpenParen) dropItem();
    kept.push(PTR, ...space);
  }
  return kept;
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

/** Whether a name is one that a compiler or a person chose, and that stays while other values come and go. */
export function isTelling(name: string): boolean {
  return !ANONYMOUS.test(name);
}

/** Whether a name is another with something added, as inlining, cloning and uniquing do. */
export function isNamedAfter(name: string, original: string): boolean {
  return name.startsWith(original) && /^(?:\d+$|\d*\.)/.test(name.slice(original.length));
}

/** 1 for the same name, less for a copy's name, 0 if a name is missing, and negative for another name. */
export function nameScore(logged: string, written: string): number {
  if (logged === written && /^.\D/.test(logged)) return 1;
  if (!isTelling(logged) || !isTelling(written)) return 0;
  return isNamedAfter(logged, written) ? 0.5 : -0.5;
}

/** How well a form in the module fits one in the log. Above zero is a fit. */
export function formScore(logged: PrintedForm, whole: PrintedForm): number {
  const written = logged.isCut
    ? {
        ...whole,
        words: whole.words.slice(0, logged.words.length),
        operands: whole.operands.slice(0, logged.operands.length),
      }
    : whole;
  const name = nameScore(logged.result ?? "%", written.result ?? "%");
  // A pass that rewrites an instruction often hands its name on.
  if (logged.words[0] !== written.words[0]) return name === 1 && isTelling(logged.result ?? "%") ? 3 : NO_FIT;
  const overlap = overlapOf(logged.words, written.words);
  // The pass may have changed an operand or two before it failed, so a near form still counts.
  if (overlap < 0.7 && name <= 0) return NO_FIT;
  const isAligned = logged.operands.length === written.operands.length;
  const operands = logged.operands.map((operand, index) => {
    if (!isAligned) return Number(isTelling(operand) && written.operands.includes(operand));
    // Numbers shift as a pass runs, so one that agrees counts for little.
    return nameScore(operand, written.operands[index]) || Number(operand === written.operands[index]) / 16;
  });
  const operandScore = operands.reduce((sum, score) => sum + score, 0) / Math.max(1, operands.length);
  const hasSameNumber = name === 0 && logged.result !== null && logged.result === written.result;
  const isVerbatim = hasSameNumber && overlap === 1 && logged.operands.join() === written.operands.join();
  return (overlap === 1 ? 3 : overlap) + 4 * name + 2 * operandScore + (isVerbatim ? 3 : Number(hasSameNumber) / 8);
}

/** The share of words that two lists have in common, from 0 to 1. */
function overlapOf(first: readonly string[], second: readonly string[]): number {
  const common = second.length - unpaired(second, first, (word) => word).length;
  return (2 * common) / (first.length + second.length);
}
