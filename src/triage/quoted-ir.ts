import type { LoggedFailure } from "../logs/failures";
import { readHeader } from "../logs/header";
import { isUnfinished, type LineKind } from "../logs/line-kinds";
import type { Transcript } from "../logs/transcript";
import { Source } from "../source/source";
import { piecesOf } from "../text/lexer/pieces";
import { Token } from "../text/lexer/token";

/** The function around blocks that are quoted without one. No report has this name. */
export const UNNAMED_FUNCTION = "@irlint.blocks";
export const UNNAMED_BLOCK = "%irlint.first";
/** Dots inside a line stand for what is left out, unless they end the type of a variadic function. */
const INNER_GAP = /(?:[ (]\.\.\.|…)(?!\) ?[@%*])/;
/** What a reporter adds to point at a line. */
const REMARK = /\s(?:<[-=]{1,20}[\s<]|\/\/ |←)[^"]*$/;

/** IR that a report quotes, made into a module that has the report's line numbers. */
export interface QuotedIr {
  readonly source: Source;
  readonly lastLine: number;
  /** Lines of a function are left out, so what seems to be missing from it may be there. */
  readonly isPartial: boolean;
}

/** After this many lines of other text, a body that was never closed has ended. */
const MAX_STRAY_LINES = 2;
const IN_BODY: readonly LineKind[] = ["instruction", "label", "operand", "rest", "comment", "blank"];

/** The modules in a report, in order. A name that is defined again starts a new one. */
export function quotedIr(transcript: Transcript, failures: readonly LoggedFailure[]): QuotedIr[] {
  const kinds = transcript.lines.map(({ kind }) => kind);
  for (const { index, end } of failures) kinds.fill("fence", index, end);
  return new Gatherer(transcript, kinds).gather();
}

class Gatherer {
  private readonly found: QuotedIr[] = [];
  /** The module in hand, by index of line. */
  private texts = new Map<number, string>();
  private names = new Set<string>();
  private hasFunction = false;
  private isPartial = false;

  constructor(
    private readonly transcript: Transcript,
    private readonly kinds: readonly LineKind[],
  ) {}

  gather(): QuotedIr[] {
    for (let index = 0; index < this.kinds.length; ) {
      const kind = this.kinds[index];
      const text = this.text(index);
      if (kind === "define") index = this.takeFunction(index);
      else if (kind === "entity") index = this.takeEntity(index);
      else if (kind === "instruction" || kind === "label") index = this.takeBlocks(index);
      else if (index++ >= 0 && (text.startsWith("; ModuleID") || readHeader(text) !== null)) this.finish();
    }
    this.finish();
    return this.found;
  }

  private text(index: number): string {
    return this.transcript.lines[index].text.replace(REMARK, "");
  }

  private define(index: number): void {
    const pieces = piecesOf(this.text(index).slice(0, 2000));
    const named = pieces[1]?.token === Token.Equals ? pieces[0] : pieces.find(({ token }) => token === Token.Global);
    const name = named?.text ?? `${pieces[0]?.text} ${pieces[1]?.text}`;
    if (this.names.has(name) && name !== "module asm") this.finish();
    this.names.add(name);
    this.texts.set(index, this.text(index));
  }

  private takeEntity(index: number): number {
    if (this.text(index).trimStart().startsWith("<")) return index + 1;
    this.define(index);
    let next = index + 1;
    for (let text = this.text(index); next < this.kinds.length; next++) {
      const kind = this.kinds[next];
      const isOpen = (): boolean => isUnfinished(text) || text.split("{").length > text.split("}").length;
      if (kind !== "rest" && kind !== "operand" && !((kind === "other" || kind === "close") && isOpen())) break;
      this.texts.set(next, this.text(next));
      text = `${text.slice(-4000)} ${this.text(next)}`;
    }
    return next;
  }

  private takeFunction(index: number): number {
    this.define(index);
    this.hasFunction = true;
    this.isPartial ||= /\{\s*(?:\.\.\.|…)/.test(this.text(index));
    return /\}\s*$/.test(this.text(index)) ? index + 1 : this.takeBody(index + 1, MAX_STRAY_LINES);
  }

  private takeBlocks(index: number): number {
    let [end, count] = [index, 0];
    for (; IN_BODY.includes(this.kinds[end]) || this.kinds[end] === "gap"; end++)
      count += Number(this.kinds[end] === "instruction");
    if (count < 2) return end;
    this.finish();
    this.texts.set(
      index - 1,
      `define void ${UNNAMED_FUNCTION}() {${this.kinds[index] === "label" ? "" : ` ${UNNAMED_BLOCK.slice(1)}:`}`,
    );
    const next = this.takeBody(index, 0);
    this.hasFunction = this.isPartial = true;
    this.finish();
    return next;
  }

  /** Takes lines up to the closing brace, or puts one after the last of them. Returns the index after that. */
  private takeBody(from: number, allowedStrays: number): number {
    const { kinds, texts } = this;
    let last = from - 1;
    let isInComment = false;
    for (let [index, strays] = [from, 0]; index < kinds.length && strays <= allowedStrays; index++) {
      const [kind, text] = [kinds[index], this.text(index)];
      if (kind === "close") {
        texts.set(index, text);
        return index + 1;
      }
      if (kind === "fence" || kind === "define" || kind === "entity") break;
      // A list of predecessors may have been wrapped out of its comment.
      isInComment = /; preds\b/.test(text) || (isInComment && /^\s*(?:= )?(?:%\S+\s*)+$/.test(text));
      const hasGap = kind === "instruction" && INNER_GAP.test(text) && !text.includes("musttail");
      this.isPartial ||= hasGap;
      if (IN_BODY.includes(kind) && !hasGap && !(isInComment && kind !== "label" && kind !== "comment"))
        texts.set(index, text);
      if (kind === "gap" || (kind === "other" && !isInComment)) this.isPartial = true;
      if (kind === "other") strays++;
      else if (kind === "instruction" || kind === "rest" || kind === "operand") [last, strays] = [index, 0];
    }
    for (let index = last + 1; texts.delete(index) || kinds[index] === "gap"; index++);
    texts.set(last, `${texts.get(last)?.replace(/;[^"]*$/, "")} }`);
    this.isPartial = true;
    return last + 1;
  }

  private finish(): void {
    const indexes = [...this.texts.keys()];
    const [first, last] = [indexes[0], indexes[indexes.length - 1]];
    if (this.hasFunction || [...this.names].some((name) => name.startsWith("@"))) {
      const text = Array.from({ length: last - first + 1 }, (_, at) => this.texts.get(first + at) ?? "").join("\n");
      const source = new Source(this.transcript.file, text, first + 1);
      this.found.push({ source, lastLine: last + 1, isPartial: this.isPartial });
    }
    Object.assign(this, { texts: new Map(), names: new Set(), hasFunction: false, isPartial: false });
  }
}
